"""The `Problem` that a config check reports, and helpers to word it."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from wiring.user_text import printable

_MAX_SHOWN_CHARACTERS = 40


class Problem(NamedTuple):
    key: str  # "buzzers.pins"; empty where a line can't be read at all
    text: str  # the cause, then the remedy
    line: int | None = None  # left out: the line of the key, or of a related key
    related: tuple[str, ...] = ()  # the other settings that the verdict rests on
    needs_pin: bool = False  # the remedy is another pin, picked once every claim is known


def shown(value: object) -> str:
    """A value as TOML would write it, cut short, with nothing in it that a terminal obeys."""
    return excerpt(json.dumps(value, ensure_ascii=False, default=str))


def excerpt(text: str) -> str:
    if len(text) > _MAX_SHOWN_CHARACTERS:
        text = text[:_MAX_SHOWN_CHARACTERS] + "..."
    return printable(text)


def either(options: Iterable[str]) -> str:
    *others, last = options
    return f"{', '.join(others)} or {last}" if others else last
