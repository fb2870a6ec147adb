"""Gathers the messages of the cabinet, of the installed games and of the family's folder."""

from collections.abc import Container, Iterable, Iterator, Mapping

from pi_app.content.gallery import Gallery
from pi_app.content.language import OWN_CONTEXT
from pi_app.content.message import Key, Message
from pi_app.content.wording import wording_mistakes
from pi_app.engine.errors import naming_failures
from pi_app.engine.folder_readers import listing_of
from pi_app.engine.game import AnyGame
from pi_app.engine.messages import messages_of, shared_messages
from pi_app.views.words import OwnWords

_OWN = "From your own folder. Leave it empty if it is in this language already."
_OWN_TOO = "From your own folder, but one of our messages too. To keep your words, copy them here."
# Where the words that players meet first are written. Faults and printed pages come later.
_FIRST_MET = (
    "pi_app/content/languages.py",
    "pi_app/shell/lobby/",
    "pi_app/views/",
    "pi_app/engine/",
    "pi_app/shell/",
)


def messages_by_game(games: Iterable[AnyGame]) -> dict[str, list[Message]]:
    """The shared ones come first, under an empty name. Raises `GameFailure`."""
    messages = {"": sorted(shared_messages().values(), key=_urgency)}
    for game in games:
        with naming_failures(game.name):
            messages[game.name] = list(messages_of(game).values())
    return messages


def mistakes_in_wording(
    games: Mapping[str, AnyGame], messages: Mapping[str, list[Message]]
) -> Iterator[str]:
    """What is wrong in the `wording.toml` of each game in `messages`."""
    for name, own in messages.items():
        if name and (folder := games[name].assets):
            phrases = {form for each in (*messages[""], *own) for form in (each.text, each.plural)}
            yield from wording_mistakes(folder, phrases)


def _urgency(message: Message) -> int:
    is_there = (any(file.startswith(place) for file in message.files) for place in _FIRST_MET)
    return [*is_there, True].index(True)


def family_messages(
    games: Iterable[AnyGame], gallery: Gallery, ours: Container[Key]
) -> Iterator[Message]:
    """The labels of the family's pictures, and what the games read there, such as tasks."""
    phrases: list[str] = [photo.label for photo in gallery.photos.values()]
    for game in games:
        with naming_failures(game.name):
            phrases += listing_of(game, gallery).phrases
    for phrase in phrases:
        if isinstance(phrase, OwnWords) and ("", phrase) in ours:
            yield Message(str(phrase), (_OWN_TOO,), context=OWN_CONTEXT)
        else:
            yield Message(str(phrase), (_OWN,))
