"""Tidies the names that people type."""

import unicodedata
from functools import lru_cache


def key_of(words: str) -> str:
    """The words without case, accents or punctuation, joined by hyphens. Kits depend on it."""
    letters = unicodedata.normalize("NFKD", words.casefold())
    return "-".join("".join(map(_kept, letters)).split())


def one_line(words: str) -> str:
    """The words as they may be shown: singly spaced, with no control characters."""
    spaced = " ".join(unicodedata.normalize("NFC", words).split())
    return "".join(filter(str.isprintable, spaced))


@lru_cache(maxsize=256)
def _kept(letter: str) -> str:
    """Nothing of an apostrophe or an accent, and a space for what is not written in a word."""
    if letter in "'’" or "\u0300" <= letter <= "\u036f":
        return ""
    # Marks count, since many scripts write their vowels with them.
    return letter if unicodedata.category(letter)[0] in "LMN" else " "
