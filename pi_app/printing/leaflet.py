"""The look of the pages that are read rather than cut."""

from pi_app.content.sketch import INK
from pi_app.printing.layout import AREA_WIDTH, Box
from pi_app.printing.palette import Hue
from pi_app.printing.pen import Pen

BODY = 3.7


def paint_title(pen: Pen, title: str, strapline: str, hue: Hue) -> None:
    pen.box(hue.pale, Box(0, 0, AREA_WIDTH, 26), 5)
    pen.text(title, 7, 10, 10, hue.dark, "left")
    pen.text(strapline, 7, 20, 4.2, align="left", bold=False)


def paint_section(pen: Pen, heading: str, words: str, column: Box, colour: str = INK) -> float:
    """A heading over its paragraphs, from the top of a column. Returns where the next goes."""
    pen.text(heading, column.x, column.y + 2.5, 4.8, colour, "left")
    y = column.y + 6.2
    for paragraph in words.split("\n"):
        y = pen.paragraph(paragraph, column.x, y, column.width, BODY) + 1
    return y + 3
