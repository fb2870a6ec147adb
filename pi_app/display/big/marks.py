"""Draws the rings and crosses that point out an object."""

from pi_app.display.drawing import icons
from pi_app.display.drawing.box import Box
from pi_app.display.drawing.canvas import Canvas
from pi_app.display.drawing.icons import path, ring
from pi_app.display.drawing.palette import HONEY, INK, PAPER, WHITE
from pi_app.views.pointer import Target

_CIRCLE = ring(50, 50, 43.5)
_FOUND = path(_CIRCLE, edge=INK, width=13) + path(_CIRCLE, edge=HONEY, width=7.5)
_REVEALED = path(_CIRCLE, edge=WHITE, width=11) + "".join(
    icons.turned(path("M42.4 6.7 A44 44 0 0 1 57.6 6.7", edge="#b0129a", width=7), degrees)
    for degrees in range(0, 360, 36)
)


def ring_found(canvas: Canvas[Target], around: Box, count: int | None = None) -> None:
    """Draw a solid ring round a box, with a number if `count` is given."""
    around = _roomy(around)
    canvas.icon(_FOUND, around)
    if count is not None:
        x, y = around.at(0.8, 0.2)
        badge = Box.around((x, max(y, 26)), 44)
        canvas.disc(badge, INK, WHITE, 3)
        canvas.write(str(count), badge.scaled(0.7), colour=WHITE)


def ring_revealed(canvas: Canvas[Target], around: Box) -> None:
    """Draw a dashed ring round a box."""
    canvas.icon(_REVEALED, _roomy(around))


def spotlight(canvas: Canvas[Target], around: Box, picture: str) -> None:
    """Draw a picture on a pale disc, to stand out from a dimmed board."""
    canvas.disc(_roomy(around).scaled(0.9), PAPER)
    canvas.picture(picture, _roomy(around).scaled(0.74))


def cross_out(canvas: Canvas[Target], around: Box) -> None:
    """Draw a red cross in the middle of a box."""
    canvas.icon(icons.CROSS, Box.around(around.centre, 72))


def _roomy(around: Box) -> Box:
    return Box.around(around.centre, max(76, around.h * 1.02))
