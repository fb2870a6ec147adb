"""Turns SVG into PDF operators, once for each drawing however often it is used."""

import re
from functools import cache
from io import BytesIO
from typing import NamedTuple

from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import Drawing
from reportlab.pdfgen.canvas import Canvas
from svglib.svglib import svg2rlg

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
def vector_of(svg: str) -> Vector:
    drawing = svg2rlg(BytesIO(svg.encode()))
    if drawing is None:
        raise ValueError(f"this is not an SVG picture: {svg[:40]!r}")
    scratch = Canvas(BytesIO())
    renderPDF.draw(drawing, scratch, 0, 0)
    return Vector(drawing, _FONT_CHOICE.sub("", scratch.getCurrentPageContent()))
