"""Small drawings that any game's pages may use."""

from pi_app.content.sketch import INK, Sketch
from pi_app.printing.palette import HUES, WHITE

SIGN_LINE = 4  #: The width of a sign's outline.


def arrowhead(s: Sketch, x: float, y: float, angle: float) -> None:
    """Add an arrowhead to a sketch. At an angle of 0 it points right."""
    with s.at(x, y, 1, angle):
        s.shape(INK, "M-3 -10 L13 0 L-3 10", 2)


def star(s: Sketch) -> None:
    """A yellow star, for `Pen.art`."""
    path = "M0 -44 L13 -15 L45 -11 L21 10 L28 42 L0 26 L-28 42 L-21 10 L-45 -11 L-13 -15"
    s.shape(HUES["yellow"].bright, path, SIGN_LINE)


def arrow(s: Sketch) -> None:
    """An arrow that points left, for `Pen.art`."""
    s.shape(WHITE, "M-44 0 L-4 -34 V-14 H42 V14 H-4 V34", 5)
