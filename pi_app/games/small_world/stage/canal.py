"""Draws the water in front of the scenes, and a team's boat with its animals aboard."""

import math
from collections.abc import Sequence
from functools import lru_cache

from pi_app.games.small_world.rules.world import STARS
from pi_app.games.small_world.stage.sky import LIGHTS
from pi_app.plugin import Target
from pi_app.plugin.screen import CORAL, HONEY, INK, PAPER, WHITE, Box, Canvas, Point, path, ring

TEAM_COLOURS = (CORAL, "#a879f0")

_SEAT = 62  # each animal's length of hull, on a sheet 100 tall
_ENDS = 116  # the stern's and the bow's together
_WAKE = path("M96 50 q-22 -26 -44 0 t-44 0 M88 82 q-16 -20 -32 0 t-32 0", edge=WHITE, width=9)
_LILY = path(ring(50, 58, 44, 20), "#58bf72", "#2f8f52", 4) + path(
    "M50 58 Q22 52 26 28 Q40 32 43 40 Q42 24 50 14 Q58 24 57 40 Q60 32 74 28 Q78 52 50 58Z",
    "#ffd3e6",
    "#e0679c",
    3,
)


def draw_water(canvas: Canvas[Target], box: Box, hour: int, radius: float) -> None:
    """With waves along its top, and its lower corners rounded."""
    aspect = box.w / box.h
    canvas.icon(_water(round(100 * aspect), hour, round(100 * radius / box.h)), box, aspect)


def draw_lily(canvas: Canvas[Target], centre: Point, size: float) -> None:
    canvas.icon(_LILY, Box.around(centre, size))


def boat_aspect(seats: int) -> float:
    return (_ENDS + _SEAT * max(1, seats)) / 100


def draw_boat(
    canvas: Canvas[Target],
    box: Box,
    team: int,
    animals: Sequence[str],
    hour: int,
    *,
    heading: int = 0,
    rocking: float = 0,
) -> None:
    """It faces right. `heading` puts a wake behind it, and it is level at each whole `rocking`."""
    aspect = boat_aspect(len(animals))
    box = box.fitted(aspect)
    unit, swell = box.h / 100, math.sin(math.tau * (rocking % 1))
    if heading > 0:
        canvas.icon(_WAKE, Box.around((box.x - 12 * unit, box.y + 80 * unit), 50 * unit))
    for seat, animal in enumerate(animals):
        x = box.x + (_ENDS / 2 + _SEAT * (seat + 0.5)) * unit
        y = box.y + (37 + 4 * swell * (-1) ** seat) * unit
        canvas.picture(animal, Box.around((x, y), 84 * unit))
    hull = _hull(round(100 * aspect), TEAM_COLOURS[team - 1], is_lit=hour >= STARS)
    canvas.icon(hull, box.moved(0, 2 * swell * unit), aspect)


@lru_cache(maxsize=8)
def _water(width: int, hour: int, radius: int) -> str:
    count = max(1, round(width / 130))
    wave = width / count
    crests = f" q{wave / 2:.2f} 26 {wave:.2f} 0" * count
    corner = f"a{radius} {radius} 0 0 1"
    bed = f"V{100 - radius} {corner} {-radius} {radius} H{radius} {corner} {-radius} {-radius}Z"
    ripples = "".join(
        f"M{wave * (index + 0.3):.1f} {48 + 26 * (index % 3 % 2)} q14 9 28 0 q14 9 28 0"
        for index in range(0, count, 2)
    )
    return (
        path(f"M0 4{crests} {bed}", LIGHTS[hour].water, width=0)
        + path(f"M0 4{crests}", edge=WHITE, width=6)
        + path(ripples, edge="#e4f6ff", width=3.5)
    )


@lru_cache(maxsize=8)
def _hull(length: int, colour: str, *, is_lit: bool) -> str:
    bow = length - 4
    glow = path(ring(bow - 22, 24, 22), "#fff3b8", width=0).replace("/>", ' fill-opacity="0.55"/>')
    return (
        path("M26 58 V6", width=4)
        + path("M26 6 L3 17 L26 28Z", HONEY, width=3)
        + (glow if is_lit else "")
        + path(f"M{bow - 22} 58 V30", width=4)
        + path(ring(bow - 22, 24, 10), "#ffe680" if is_lit else PAPER, width=3)
        + path(
            f"M4 48 Q24 64 56 64 H{bow - 52} Q{bow - 20} 64 {bow} 44 "
            f"Q{bow - 6} 96 {bow - 52} 96 H50 Q8 96 4 48Z",
            colour,
            INK,
            4,
        )
        + "".join(path(ring(x, 80, 5), PAPER, width=0) for x in range(48, bow - 36, 26))
    )
