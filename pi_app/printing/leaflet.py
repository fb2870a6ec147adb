"""Paints titles and sections on the pages that are read rather than cut."""

from collections.abc import Sequence

from pi_app.content.gallery import Gallery
from pi_app.content.sketch import INK
from pi_app.printing import lettering
from pi_app.printing.geometry import AREA_WIDTH, Box
from pi_app.printing.lettering import Translated
from pi_app.printing.palette import Hue
from pi_app.printing.pen import Art, Pen

BODY_SIZE = 3.7  #: The size of a paragraph's type.
SECTION_GAP = 4  #: The space under a section.
_HEADING_HEIGHT = 6.2
_TITLE_WIDTH, _BESIDE_SIGN = 168, 147

Prose = str | Sequence[str]  # paragraphs: in a list, or with newlines between them
Section = tuple[str, Prose]  # a heading and its words


def paint_title(pen: Pen, title: str, strapline: str, hue: Hue, sign: Art | None = None) -> float:
    """A band across the top of a page: 26 mm deep, unless its words wrap. Returns its depth.

    The sign at its right is left out if that saves a line.
    """

    def overflows(width: float) -> tuple[float, float]:
        return pen.overflow(title, 10, width), pen.overflow(strapline, 4.2, width, bold=False)

    has_sign = sign and overflows(_BESIDE_SIGN) == overflows(_TITLE_WIDTH)
    width = _BESIDE_SIGN if has_sign else _TITLE_WIDTH
    upper, lower = overflows(width)
    depth = 26 + upper + lower
    pen.box(hue.pale, Box(0, 0, AREA_WIDTH, depth), 5)
    pen.text(title, 7, 10 + upper / 2, 10, hue.dark, "left", width=width)
    pen.text(strapline, 7, 20 + upper + lower / 2, 4.2, align="left", bold=False, width=width)
    if sign and has_sign:
        pen.art(sign, 165.5, depth / 2, 19.5)
    return depth


def paint_section(pen: Pen, heading: str, words: Prose, column: Box, colour: str = INK) -> float:
    """A heading over its paragraphs, from the top of a column. Returns where the next goes."""
    extra = pen.overflow(heading, 4.8, column.width)
    pen.text(heading, column.x, column.y + 2.5 + extra / 2, 4.8, colour, "left", width=column.width)
    y = column.y + _HEADING_HEIGHT + extra
    for message in [words] if isinstance(words, str) else words:
        for paragraph in map(Translated, pen.translate(message).split("\n")):
            y = pen.paragraph(paragraph, column.x, y, column.width, BODY_SIZE) + 1
    return y + SECTION_GAP - 1


def paint_pair(pen: Pen, left: Section, right: Section) -> float:
    """Two sections side by side, from y = 0. Returns where the next goes."""
    return max(
        paint_section(pen, *section, Box(x, 0, 86, 0)) for x, section in ((0, left), (94, right))
    )


def run_on(gallery: Gallery, *sentences: str) -> str:
    """Whole sentences as one paragraph, each translated by itself."""
    return Translated(" ".join(lettering.translated(each, gallery) for each in sentences if each))
