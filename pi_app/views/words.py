"""Marks the words that the cabinet says aloud."""

from collections.abc import Sequence

Speech = Sequence[str]  # phrases in a row, each with a clip of its own

LARGEST_SPOKEN_NUMBER = 99


def spoken(phrase: str) -> str:
    """Return the phrase unchanged. The call marks it for `scripts/make_voice.py` to render."""
    return phrase
