"""One entry of a catalogue: English words, with what a translator needs to know about them."""

from collections.abc import Iterable
from typing import NamedTuple

Key = tuple[str, str]  # a message's context and English words


class Message(NamedTuple):
    """A game's `phrases` may list one in place of a `str`, to say more about it."""

    text: str  #: The English.
    comments: tuple[str, ...] = ()  #: Notes for translators.
    is_spoken: bool = True  #: Whether it needs a clip.
    plural: str = ""  #: The English for a count other than 1, or "".
    context: str = ""  #: What tells it from another message with the same English.
    files: tuple[str, ...] = ()  #: Where it is written.

    @property
    def key(self) -> Key:
        """What a catalogue finds it by."""
        return self.context, self.text

    @property
    def has_words(self) -> bool:
        """A number has nothing to translate, though it needs a clip."""
        return any(map(str.isalpha, self.text))


def merged(messages: Iterable[Message]) -> dict[Key, Message]:
    """Each message once, in the order met, with all that its uses say about it."""
    by_key: dict[Key, Message] = {}
    for message in messages:
        known = by_key.get(message.key, message)
        by_key[message.key] = known._replace(
            comments=tuple(dict.fromkeys((*known.comments, *message.comments))),
            is_spoken=known.is_spoken or message.is_spoken,
            plural=known.plural or message.plural,
            files=tuple(dict.fromkeys((*known.files, *message.files))),
        )
    return by_key
