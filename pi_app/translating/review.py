"""Finds what a language lacks or has wrong, as the cabinet would read it. Babel is not needed."""

import re
from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from pi_app.content.gallery import Gallery
from pi_app.content.language import Language
from pi_app.content.message import Key, Message
from pi_app.content.unused_files import judge_of_names, unused_in_language
from pi_app.content.voice import clip_name
from pi_app.engine.phrases import forms_of, pieces_in
from pi_app.views.words import PLACEHOLDER


class MissingWords(Struct):
    game: str  # empty for the cabinet's own
    context: str
    message: str
    spoken: bool


class MissingClip(Struct):
    game: str
    file: str
    words: str


class Review(Struct):
    words: list[MissingWords]
    clips: list[MissingClip]
    problems: list[str]
    unused: dict[str, str] = {}  # from `unused_clips`


def review(
    messages: Mapping[str, Sequence[Message]], gallery: Gallery, language: Language | None
) -> Review:
    """`messages` has each game's by its name, after the shared ones. None is English."""
    words: dict[Key, MissingWords] = {}
    clips: list[MissingClip] = []
    problems = language.problems if language else []
    for game, own in messages.items():
        for message in own:
            forms = sorted(forms_of(message, language, game))
            problems += filter(None, (omission(message, form) for form in forms))
            if not forms:
                words.setdefault(message.key, MissingWords(game, *message.key, message.is_spoken))
        shared = {clip.file for clip in clips if not clip.game}
        lacking = _missing_clips(own, game, gallery, language)
        clips += (clip for clip in lacking if clip.file not in shared)
    return Review(list(words.values()), clips, list(dict.fromkeys(problems)))


def unused_clips(
    messages: Mapping[str, Sequence[Message]], gallery: Gallery, language: Language
) -> dict[str, str]:
    """Why each of the language's files in the family's folder is never played, by its path."""

    def phrases() -> Iterator[str]:
        for game, own in messages.items():
            yield from pieces_in(own, language, game)
            yield from pieces_in(own, None, game)  # what is not translated may be recorded too

    theirs = (each for each in gallery.languages.sources(language.code) if each.is_familys)
    why_unsaid = judge_of_names(phrases())
    return {
        str(path): reason
        for source in theirs
        for path, reason in unused_in_language(source.folder, why_unsaid)
    }


def _missing_clips(
    messages: Sequence[Message], game: str, gallery: Gallery, language: Language | None
) -> Iterator[MissingClip]:
    pieces = {clip_name(piece): piece for piece in sorted(pieces_in(messages, language, game))}
    numbers = sorted(filter(str.isdecimal, pieces), key=int)
    for name in (*sorted(pieces.keys() - numbers), *numbers):
        piece = pieces[name]
        if not (language.clip(piece, game) if language else gallery.for_game(game).clip(piece)):
            yield MissingClip(game, f"{name}.opus", piece.lstrip(",.:; "))


def omission(message: Message, form: str) -> str:
    """What a translation leaves out, if anything. A plural's form may spell its count out."""
    wanted = set(re.findall(PLACEHOLDER, message.text))
    if message.plural:
        wanted = (wanted & set(re.findall(PLACEHOLDER, message.plural))) - {"count"}
    absent = ", ".join(
        f"{{{name}}}" for name in sorted(wanted - set(re.findall(PLACEHOLDER, form)))
    )
    return f"{form!r} leaves out {absent}, which {message.text!r} has." if absent else ""
