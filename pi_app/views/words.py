"""Marks the words that players see and hear, so that they can be translated at the last moment."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Self

from hardware.faults import Brief

#: What to say, in order: whole sentences, or lone names, numbers and labels.
Speech = Sequence[str]
Value = str | int | float

LARGEST_SPOKEN_NUMBER = 99  #: Every number from 0 to this has a clip.
PLACEHOLDER = r"\{(\w+)\}"  # a bare name: no attribute, index or format


class Text(str):
    """An English sentence that remembers its message and values, and so can be translated.

    Make one with `shown` or `spoken`. Any method of `str`, `+` or an f-string loses the marking. A
    plain `str` is looked up in the catalogue as it stands.
    """

    message: str  #: The English as it was written, with its placeholders.
    plural: str  #: The English for a count other than 1, or "".
    context: str  #: What tells it from another message with the same English.
    values: Mapping[str, Value]  #: What goes in each placeholder.

    def __new__(
        cls,
        message: str,
        plural: str = "",
        context: str = "",
        values: Mapping[str, Value] | None = None,
    ) -> Self:
        values = {name: marked(value) for name, value in values.items()} if values else {}
        if plural and not isinstance(values.get("count"), int):
            raise TypeError(f"{message!r} has a plural, so it needs a whole number as `count`")
        text = super().__new__(cls, cls.finish(fill(_form(message, plural, values), values)))
        text.message, text.plural, text.context, text.values = message, plural, context, values
        return text

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (self.message, self.plural, self.context, self.values)

    @property
    def template(self) -> str:
        """The English form for this count, with its placeholders."""
        return _form(self.message, self.plural, self.values)

    @staticmethod
    def finish(sentence: str) -> str:
        """The last touch to the filled sentence, in any language."""
        return sentence


class _Capitalised(Text):
    @staticmethod
    def finish(sentence: str) -> str:
        # Spanish may open with ¿ or ¡.
        return re.sub(r"\w", lambda first: first[0].title(), sentence, count=1)


class OwnName(Text):
    """A language's name for itself, which is never translated. Its `context` is the code."""


class OwnWords(Text):
    """A family's words, in whatever language they wrote. Only their catalogue translates them."""


def marked(value: object) -> Value:
    """A value as a `Text` keeps it: of a kind that can be pickled to the screen's process."""
    if type(value) is str or type(value) is int or type(value) is float or isinstance(value, Text):
        return value
    if isinstance(value, Brief):
        return Text(value.message, value.plural, values=value.values)
    return int(value) if isinstance(value, int) else str(value)


def shown(message: str, plural: str = "", /, *, context: str = "", **values: Value) -> Text:
    """Mark words that are only shown: `shown("{count} card", "{count} cards", count=n)`.

    `count` chooses the form, and a plural without it raises `TypeError`. A value is a number, or
    words that are translated in their turn. If the words around it would have to agree with it, as
    with a colour, write one message for each value. `context` tells apart two meanings of the same
    English. A `# Translators:` comment on the line before explains a short message.
    """
    if plural or values:
        return Text(message, plural, context, values)
    return message if isinstance(message, Text) and not context else _constant(message, context)


def spoken(message: str, plural: str = "", /, *, context: str = "", **values: Value) -> Text:
    """Like `shown`, for words that are said too: `spoken("Find the {thing}.", thing=label)`.

    The sentence is cut at its placeholders, and each piece and each value has a clip.
    """
    return shown(message, plural, context=context, **values)


def capitalised(words: str) -> Text:
    """The words with a capital letter first, in any language: for a label that starts a line."""
    return _Capitalised("{words}", values={"words": words})


def plain(words: object) -> str:
    """An `enc_hook` for msgspec, which takes no subclass of `str`. A `Text` is kept as English."""
    if not isinstance(words, Text | Brief):
        raise TypeError(f"Encoding objects of type {type(words).__name__} is unsupported")
    return str(words)


def cut(template: str, values: Mapping[str, Value]) -> Iterator[tuple[str, Value | None]]:
    """Each run of the template's own words, with the value that follows it, if any."""
    start = 0
    for found in re.finditer(PLACEHOLDER, template) if values else ():
        if found[1] in values:
            yield template[start : found.start()], values[found[1]]
            start = found.end()
    yield template[start:], None


def fill(template: str, values: Mapping[str, Value]) -> str:
    """The template with its values put in. A value's own braces stay as they are."""
    if not values:
        return template
    parts = list(_split(template))
    for at in range(1, len(parts), 2):
        parts[at] = str(values[parts[at]]) if parts[at] in values else f"{{{parts[at]}}}"
    return "".join(parts)


def pieces_of(words: Value) -> Iterator[str]:
    """The pieces in which the words are said in English, each with a clip of its own."""
    if not isinstance(words, Text):
        yield str(words)
        return
    if isinstance(words, OwnWords):
        yield words
        return
    for run, value in cut(words.template, words.values):
        if is_sayable(run):
            yield run.strip()
        if value is not None:
            yield from pieces_of(value)


def is_sayable(run: str) -> bool:
    """Whether it is more than spaces and punctuation."""
    return any(map(str.isalnum, run))


def _form(message: str, plural: str, values: Mapping[str, Value]) -> str:
    return plural if plural and values["count"] != 1 else message


# A step's view is made between a press and its lamp, so these two are cached.
@lru_cache(maxsize=256)
def _constant(message: str, context: str) -> Text:
    return Text(message, context=context)


@lru_cache(maxsize=256)
def _split(template: str) -> tuple[str, ...]:
    """Runs of words, with a placeholder's name between each two."""
    return tuple(re.split(PLACEHOLDER, template))
