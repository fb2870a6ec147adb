"""Turns SVG into PDF operators, once for each drawing however often it is used."""

import re
from functools import cache
from io import BytesIO
from typing import NamedTuple

from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import Drawing
from reportlab.pdfgen.canvas import Canvas
from svglib.svglib import svg2rlg

from pi_app.printing.low_ink import LARGE_AREA, pale_large_shapes

# The renderer picks a font even for a drawing with no text.
_FONT_CHOICE = re.compile(r"^BT /F\d+ [\d.]+ Tf [\d.]+ TL ET\n", re.MULTILINE)


class Vector(NamedTuple):
    drawing: Drawing
    operators: str

    def draw_on(self, canvas: Canvas) -> None:
        # A slash names a resource of one document, such as an opacity, so can't be copied.
        if "/" in self.operators:
            renderPDF.draw(self.drawing, canvas, 0, 0)
        else:
            canvas.addLiteral(self.operators)


@cache
def vector_of(svg: str | bytes, low_ink_width: float = 0) -> Vector:
    """With a `low_ink_width`, shapes that are large when it is printed that wide are paled."""
    drawing = svg2rlg(BytesIO(svg.encode() if isinstance(svg, str) else svg))
    if drawing is None:
        raise ValueError(f"this is not an SVG picture: {svg[:40]!r}")
    if low_ink_width:
        pale_large_shapes(drawing, LARGE_AREA * (drawing.width / low_ink_width) ** 2)
    scratch = Canvas(BytesIO())
    renderPDF.draw(drawing, scratch, 0, 0)
    return Vector(drawing, _FONT_CHOICE.sub("", scratch.getCurrentPageContent()))
