"""Finds a picture, sound or voice clip by name: the family's, a game's own, or a shared one."""

import copy
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from pi_app.content import voice
from pi_app.content.catalogue import PICTURES, catalogue, shared_names
from pi_app.content.family_folder import FamilyFolder
from pi_app.content.game_assets import GameAssets
from pi_app.content.wording import Versions, versions_of
from pi_app.views.words import OwnName, pieces_of
from wiring.config import ENGLISH
from wiring.errors import Refusal

if TYPE_CHECKING:
    from PIL.Image import Image

    from pi_app.content.language import Language
    from pi_app.content.languages import Languages


class Gallery:
    """The shared pictures, with those in the family's `folder`.

    `assets` gives each game's own folder, by the game's name. The gallery that a game is handed
    looks in that folder first. Given a path, it reads the family's folder, and raises `Refusal`
    for a bad one. The cabinet's gallery has what could be read, and lists the rest in `problems`.
    """

    def __init__(
        self,
        folder: FamilyFolder | Path | str | None = None,
        assets: Mapping[str, Path] | None = None,
    ) -> None:
        self.family = folder if isinstance(folder, FamilyFolder) else FamilyFolder(folder)
        self.folder = self.family.path  #: The family's folder, or None if there is none.
        #: The family's pictures, by name. Each has a `label`, a `path` and a `digest` of its file.
        self.photos = self.family.photos
        #: Why each file in the family's folder could not be read.
        self.problems: Sequence[str] = self.family.problems
        self._assets = {game: GameAssets(path) for game, path in (assets or {}).items()}
        self._game = ""
        #: Its language's code. A painter's gallery is in the view's, and a step's in English.
        self.language = ENGLISH
        self._language: Language | None = None
        self._english = self
        self._translated: Gallery | None = None  # kept by `_english` alone
        self._by_game: dict[str, Gallery] = {"": self}
        self._voice_of = cache(self._opened)  # asked only for clips, so it reads no catalogue
        if self.problems and self.family is not folder:
            raise Refusal("\n".join(self.problems))

    @property
    def files(self) -> Sequence[Path]:
        """The files in the family's folder that are no pictures, as it was when it was read."""
        return self.family.other_files

    def read_text(self, path: Path, *, max_bytes: int) -> str:
        """One of `files`, or a `Refusal`. It stays the same, in the screen's process too."""
        return self.family.text_of(path, max_bytes)

    def for_game(self, game: str) -> "Gallery":
        """The gallery as the named game sees it. An empty name gives the cabinet's own."""
        if game not in self._by_game:
            gallery = copy.copy(self)
            gallery._game = game
            self._by_game[game] = gallery
        return self._by_game[game]

    def in_language(self, code: str) -> "Gallery":
        """The same gallery, with its words and clips in another language.

        Only the latest language is kept, besides English. One that is not installed is English.
        """
        if code == self.language:
            return self
        english = self._english
        if code == ENGLISH:
            return english.for_game(self._game)
        other = english._translated
        if other is None or other.language != code:
            other = copy.copy(english)
            other.language, other._by_game, other._translated = code, {"": other}, None
            other._language = self._opened(code)
            english._translated = other
        return other.for_game(self._game)

    @property
    def languages(self) -> "Languages":
        """Those that are installed."""
        from pi_app.content.languages import Languages

        return Languages(self.family, {game: each.folder for game, each in self._assets.items()})

    @property
    def language_problems(self) -> Sequence[str]:
        """What is wrong with this language's catalogues. Each names its file."""
        return self._language.problems if self._language else ()

    def translate(self, words: str) -> str:
        """The words in this gallery's language, or in English where it lacks them."""
        return self._language.translate(words, self._game) if self._language else str(words)

    def full_name(self, name: str) -> str:
        """A name by which every game's gallery finds this picture: `game/name` for a game's own."""
        is_shared = name in self and not self._owner_of(name)
        return name if is_shared or "/" in name else f"{self._game}/{name}"

    def __contains__(self, name: str) -> bool:
        return name in self.photos or bool(self._owner_of(name)) or name in shared_names()

    def label(self, name: str) -> str:
        """What a child calls the picture. An unknown name stands for itself."""
        if name in self.photos:
            return self.photos[name].label
        if owner := self._owner_of(name):
            return owner.label(_short(name))
        return catalogue()[name].label if name in shared_names() else name

    def colour(self, name: str) -> Path:
        """The picture's file: a square SVG or PNG, which lasts as long as this gallery."""
        if name in self.photos:
            return self.photos[name].square()
        if owner := self._owner_of(name):
            return owner.pictures[_short(name)]
        return PICTURES / f"colour/{name}.svg"

    def outline(self, name: str, size: int) -> "Image":
        """Lit lines on black, in mode "1". The image is shared, so do not draw on it.

        An unknown name gives a crossed box. Raises `OSError` for a file that can't be read.
        """
        from pi_app.content.outlines import crossed_box, drawn_outline, traced_outline

        owner = self._owner_of(name)
        if owner and _short(name) in owner.outlines:
            return drawn_outline(owner.outlines[_short(name)], size)
        if owner or name in self.photos:
            return traced_outline(self.colour(name), size)
        if name in shared_names():
            return drawn_outline(PICTURES / "outline" / f"{name}.png", size)
        return crossed_box(size)

    @property
    def sounds(self) -> Mapping[str, Path]:
        """The game's own sound effects, by name."""
        return self._assets[self._game].sounds if self._game in self._assets else {}

    @property
    def music(self) -> Mapping[str, Path]:
        """The game's own music, by name."""
        return self._assets[self._game].music if self._game in self._assets else {}

    def clip(self, phrase: str) -> Path | None:
        """An English recording: the family's, the game's own, a shared one, or another game's."""
        name = voice.clip_name(phrase)
        own = self._assets[self._game].clips if self._game in self._assets else {}
        return (
            voice.family_clips(self.family.clip_folders).get(name)
            or own.get(name)
            or voice.shared_clip(phrase)
            or next((a.clips[name] for a in self._assets.values() if name in a.clips), None)
        )

    def clips(self, words: str) -> list[Path]:
        """The recordings that say a sentence in this gallery's language, piece by piece."""
        if isinstance(words, OwnName):
            own = None if words.context == ENGLISH else self._voice_of(words.context)
            clip = own.clip(words, self._game) if own else self.clip(words)
            return [clip] if clip else []
        if self._language:
            return self._language.clips(words, self._game, self.clip)
        return [clip for piece in pieces_of(words) if (clip := self.clip(piece))]

    def versions(self, phrase: str) -> Versions:
        """The phrase's versions for other controls: the game's own, or shared ones."""
        own = [self._assets[self._game].folder] if self._game in self._assets else []
        return versions_of(phrase, own)

    def translated_pieces(self) -> Iterator[str]:
        """All that a clip might be named after in the other languages, read one at a time."""
        for code in self.languages.codes()[1:]:
            yield from self._opened(code).pieces()

    def _opened(self, code: str) -> "Language":
        from pi_app.content.language import Language

        return Language(code, self.languages)

    def _owner_of(self, name: str) -> GameAssets | None:
        game, _, short = name.rpartition("/")
        assets = self._assets.get(game or self._game)
        return assets if assets and short in assets.pictures else None


def _short(name: str) -> str:
    return name.rpartition("/")[2]
