"""Hangs bunting over the scoreboard."""

from pi_app.display.drawing.box import Box
from pi_app.display.drawing.canvas import Canvas, Spot
from pi_app.display.drawing.icons import path
from pi_app.display.drawing.palette import CORAL, MIST, ROOM_COLOURS

_ASPECT = 5.5  # of one swag
_COLOURS = (*ROOM_COLOURS, CORAL)


def _sag(x: float) -> float:
    share = x / (100 * _ASPECT)
    return 2 + 150 * share * (1 - share)


_SWAG = "".join(
    path(f"M{x - 30} {_sag(x - 30)} L{x + 30} {_sag(x + 30)} L{x} {_sag(x) + 56}Z", fill, width=0)
    for x, fill in zip(range(75, 550, 100), _COLOURS, strict=True)
) + path(f"M0 2 Q{50 * _ASPECT} 77 {100 * _ASPECT} 2", edge=MIST)


def draw_bunting(canvas: Canvas[Spot], strip: Box) -> None:
    count = round(strip.w / strip.h / _ASPECT)
    width = strip.w / count
    for swag in strip.cells(count, count, width, width / _ASPECT, 0):
        canvas.icon(_SWAG, swag, _ASPECT)
