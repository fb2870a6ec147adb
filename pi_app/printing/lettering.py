"""Measures words in the kit's fonts."""

import unicodedata
from functools import cache, partial

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from pi_app.assets import BOLD_FONT, REGULAR_FONT
from pi_app.content.gallery import Gallery
from pi_app.content.wrapping import balanced, filled

LEADING = 1.25


class Translated(str):
    """Words that are in the kit's language already, and must not be looked up again."""

    __slots__ = ()


def translated(words: str, gallery: Gallery) -> Translated:
    """The words in the gallery's language, ready for the fonts, which lack the narrow space."""
    if isinstance(words, Translated):
        return words
    return Translated(gallery.translate(words).replace("\u202f", "\u00a0"))


@cache
def font(*, bold: bool) -> TTFont:
    path = BOLD_FONT if bold else REGULAR_FONT
    loaded = TTFont(path.stem, path)
    pdfmetrics.registerFont(loaded)
    return loaded


def width_of(words: str, size: float, *, bold: bool) -> float:
    return font(bold=bold).stringWidth(words, size)


def unprintable(words: str) -> bool:
    """Whether the fonts lack a letter of these words, or would set them the wrong way round."""
    known = font(bold=True).face.charToGlyph
    return any(
        ord(letter) not in known or unicodedata.bidirectional(letter) == "R"
        for letter in "".join(words.split())
    )


def wrapped(words: str, size: float, width: float) -> list[str]:
    """The lines of a paragraph."""
    return filled(words, partial(width_of, size=size, bold=False), width)


def lines_of(words: str, size: float, width: float, *, bold: bool) -> list[str]:
    """A few words in even lines. If they fit on one, they are left as they are."""
    measure = partial(width_of, size=size, bold=bold)
    return [words] if measure(words) <= width else balanced(words, measure, width)


def loosened(words: str, size: float, width: float) -> str:
    """Bold words, with leave to break after a hyphen in any that is too wide for a line."""
    return " ".join(
        word.replace("-", "- ") if width_of(word, size, bold=True) > width else word
        for word in words.split(" ")
    )


def fitted(words: str, size: float, width: float, height: float) -> tuple[list[str], float]:
    """Bold lines and their size: `size`, or as much less as it takes to fit them in."""
    if not (width >= 0 and height > 0):
        raise ValueError(f"{words!r} can't fit in a box of {width:g} by {height:g} mm")
    while True:
        lines = balanced(words, partial(width_of, size=size, bold=True), width)
        widest = max(width_of(line, size, bold=True) for line in lines)
        if widest <= width and len(lines) * size * LEADING <= height:
            return lines, size
        size *= 0.96
