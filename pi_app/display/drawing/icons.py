"""The screen's small drawings, as SVG shapes on a sheet of 100 by 100."""

import math
from collections.abc import Container

from pi_app.display.drawing.palette import (
    CORAL,
    GLASS,
    HANDSET_BUTTONS,
    HONEY,
    INK,
    MIST,
    PAPER,
    WHITE,
)


def path(outline: str, fill: str = "none", edge: str = INK, width: float = 4) -> str:
    """An SVG path element, for `Canvas.icon`. `outline` is its path data."""
    stroke = f' stroke="{edge}" stroke-width="{width}"' if width else ""
    return f'<path d="{outline}" fill="{fill}"{stroke}/>'


def ring(x: float, y: float, rx: float, ry: float | None = None) -> str:
    """The path data of a circle or an ellipse, by its centre."""
    arc = f"a{rx} {ry or rx} 0 1 0"
    return f"M{x - rx} {y} {arc} {2 * rx} 0 {arc} {-2 * rx} 0Z"


def polar(degrees: float, reach: float, x: float = 50, y: float = 50) -> tuple[float, float]:
    """The point at this angle, clockwise from straight up."""
    angle = math.radians(degrees)
    return round(x + reach * math.sin(angle), 2), round(y - reach * math.cos(angle), 2)


def spiky(points: int, outer: float, inner: float, x: float = 50, y: float = 50) -> str:
    """The path data of a star with this many points."""
    corners = (polar(180 * i / points, inner if i % 2 else outer, x, y) for i in range(2 * points))
    return "M" + " L".join(f"{across} {down}" for across, down in corners) + "Z"


def turned(shapes: str, degrees: float) -> str:
    """The shapes turned clockwise about the middle of the 100 by 100 sheet."""
    return f'<g transform="rotate({degrees:.1f} 50 50)">{shapes}</g>'


#: The rooms' signs for `Canvas.icon`, in sailing order: sun, drop, heart, leaf.
ROOM_SIGNS = (
    path(spiky(10, 46, 31), "#ffb020", width=5) + path(ring(50, 50, 21), "#ffe680", width=5),
    path("M50 7 C62 28 80 44 80 63 a30 30 0 0 1 -60 0 C20 44 38 28 50 7Z", "#2f7fe8", width=5),
    path("M50 88 C-14 46 22 -6 50 30 C78 -6 114 46 50 88Z", "#f0508f", width=5),
    path("M20 80 C4 36 42 14 86 14 C88 58 66 94 20 80Z", "#2fae5f", width=5)
    + path("M10 90 L60 40", width=5),
)

#: A triangle that points right, for `Canvas.icon`.
POINTER = path("M22 14 L84 50 L22 86Z", HONEY, width=8)
STAR = path(spiky(5, 47, 23, y=54), HONEY, width=0)
NO_STAR = path(ring(50, 54, 15), "#8d84c4", width=0)
CROSS = "".join(
    path("M22 22 L78 78 M78 22 L22 78", edge=colour, width=width)
    for colour, width in ((WHITE, 24), ("#d92f26", 13))
)
#: A tick on a disc, for `Canvas.icon`.
TICK = path(ring(50, 50, 45), HONEY, width=7) + path("M29 52 L44 67 L72 35", width=11)
CAUTION = path("M50 10 L94 88 H6Z", PAPER, width=7) + path("M50 38 V60 M50 75 v0.5", width=10)
CROWN = path("M14 80 L6 28 L32 48 L50 16 L68 48 L94 28 L86 80Z", HONEY, width=5)

_BUZZER = path("M20 68 a30 27 0 0 1 60 0Z", CORAL) + path("M10 68 H90 V88 H10Z", PAPER)
_KNOB = path(ring(50, 58, 28), PAPER) + path("M50 58 V40", width=7)
GESTURES = {
    "press": _BUZZER + path("M50 10 V26 M20 20 L29 32 M80 20 L71 32", edge=HONEY, width=7),
    "hold": _BUZZER + path("M24 22 h0.5 M50 22 h0.5 M76 22 h0.5", edge=HONEY, width=15),
    "turn": _KNOB
    + path("M12 42 A42 42 0 0 1 80 28", edge=HONEY, width=7)
    + path("M94 46 L72 38 L90 22Z", HONEY, width=0),
    "click": _KNOB + path("M50 6 V18 M18 16 L27 26 M82 16 L73 26", edge=CORAL, width=8),
}
PAD = (
    path("M28 26 H72 Q90 26 96 66 Q96 84 80 78 L66 66 H34 L20 78 Q4 84 4 66 Q10 26 28 26Z", PAPER)
    + path("M20 47 H40 M30 37 V57", width=7)
    + path("M65 52 h0.5 M76 42 h0.5", width=11)
)


def handset(places: Container[int]) -> str:
    """A Buzz! handset's four small buttons. Those at these places are large, and in colour."""
    bars = (
        path(f"M20 {17 + 22 * place} H80", edge=colour, width=19)
        if place in places
        else path(f"M36 {17 + 22 * place} H64", edge="#8d84c4", width=7)
        for place, colour in enumerate(HANDSET_BUTTONS)
    )
    return path(
        "M18 2 H82 Q96 2 96 16 V84 Q96 98 82 98 H18 Q4 98 4 84 V16 Q4 2 18 2Z", INK
    ) + "".join(bars)


_PIPS = ("4", "26", "246", "0268", "02468", "023568")  # places in a 3 x 3 square


def die(pips: int) -> str:
    face = '<rect x="4" y="{}" width="92" height="90" rx="20" fill="{}"/>'
    spots = (divmod(int(place), 3) for place in _PIPS[pips - 1])
    return (
        face.format(9, MIST)
        + face.format(2, WHITE)
        + "".join(path(ring(26 + 24 * x, 23 + 24 * y, 8.5), INK, width=0) for y, x in spots)
    )


def dial(share: float, colour: str) -> str:
    """A ring, filled clockwise from the top."""
    shapes = path(ring(50, 50, 43), edge=GLASS, width=12)
    if share >= 1:
        return shapes + path(ring(50, 50, 43), edge=colour, width=12)
    if share > 0:
        x, y = polar(360 * share, 43)
        shapes += path(f"M50 7 A43 43 0 {int(share > 0.5)} 1 {x} {y}", edge=colour, width=12)
    return shapes
