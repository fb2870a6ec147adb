"""Tidies the names that people type."""

import unicodedata


def key_of(words: str) -> str:
    """The words without case, accents or punctuation, joined by hyphens. Kits depend on it."""
    letters = unicodedata.normalize("NFKD", words.casefold())
    kept = (letter for letter in letters if letter not in "'’" and not _is_accent(letter))
    return "-".join("".join(letter if _is_written(letter) else " " for letter in kept).split())


def one_line(words: str) -> str:
    """The words as they may be shown: singly spaced, with no control characters."""
    spaced = " ".join(unicodedata.normalize("NFC", words).split())
    return "".join(filter(str.isprintable, spaced))


def _is_accent(letter: str) -> bool:
    return "\u0300" <= letter <= "\u036f"


def _is_written(letter: str) -> bool:
    # Marks count, since many scripts write their vowels with them.
    return unicodedata.category(letter)[0] in "LMN"
