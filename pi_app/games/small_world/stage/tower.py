"""Draws the clock tower, whose face goes from 1 to sunset, stars and moon."""

from pi_app.games.small_world.rules.world import MOON, STARS, SUNSET
from pi_app.plugin import Target
from pi_app.plugin.screen import (
    CORAL,
    GLASS,
    HONEY,
    INK,
    MIST,
    PAPER,
    WHITE,
    Box,
    Canvas,
    path,
    ring,
    spiky,
)

ASPECT = 0.6

_BUILDING = (
    path("M30 13 V2 l11 3.5 l-11 3.5", HONEY, HONEY, 1.2)
    + path("M8 36 H52 V99 H8Z", PAPER, width=1.4)
    + path("M30 11 Q37 28 57 36 H3 Q23 28 30 11Z", CORAL, width=1.4)
    + path("M23 99 V91 a7 7 0 0 1 14 0 V99Z", "#6db6ff", width=1.4)
    + path(ring(30, 59, 21), HONEY, width=1.4)
)
_EVENING = {
    SUNSET: path(ring(50, 50, 48), "#ff9457", width=0)
    + path(spiky(12, 40, 28, y=58), "#ffe680", width=0)
    + path(ring(50, 58, 23), HONEY, width=3)
    + path("M3.5 62 H96.5 A48 48 0 0 1 3.5 62Z", "#3f6fd8", width=0)
    + path("M30 73 H70 M40 84 H60", edge="#ffe680", width=4),
    STARS: path(ring(50, 50, 48), "#2f3aa0", width=0)
    + "".join(
        path(spiky(5, reach, reach / 2.1, x, y), HONEY, width=0)
        for x, y, reach in ((38, 42, 25), (72, 42, 13), (58, 72, 16))
    ),
    MOON: path(ring(50, 50, 48), "#15123a", width=0)
    + path("M56 15 A35 35 0 1 0 82 64 A29 29 0 0 1 56 15Z", "#ffe680", width=0)
    + path("M25 50 q6 7 13 1 M38 70 q7 5 13 1", width=3)
    + path("M62 32 h13 l-13 14 h13", edge=WHITE, width=4),
}


def draw_tower(
    canvas: Canvas[Target], box: Box, clock: int, ends_at: int, wide_aspect: float
) -> None:
    """In a box as wide as `wide_aspect`, the day's hours stand beside it."""
    if box.w >= box.h * (wide_aspect - 0.01):
        box, beside = box.fitted(wide_aspect).cut_left(box.h * ASPECT, box.h * 0.1)
        draw_day(canvas, beside.part(0, 0.2, 1, 0.8), clock, ends_at, columns=4)
    box = box.fitted(ASPECT)
    canvas.icon(_BUILDING, box, ASPECT)
    draw_hour(canvas, Box.around(box.at(0.5, 0.59), box.h * 0.37), clock)


def draw_hour(
    canvas: Canvas[Target], box: Box, hour: int, face: str = WHITE, ink: str = INK
) -> None:
    if hour in _EVENING:
        canvas.icon(_EVENING[hour], box)
    else:
        canvas.disc(box.scaled(0.96), face)
        canvas.write(str(hour), box.scaled(0.78), colour=ink)


def draw_day(canvas: Canvas[Target], box: Box, clock: int, ends_at: int, columns: int) -> None:
    """Every hour of this game, with those gone by filled in."""
    side = min(box.h, box.w / columns / 1.22)
    for hour, cell in enumerate(box.cells(ends_at, columns, side, side, side / 4.5), start=1):
        canvas.disc(cell.inset(-side / 24), GLASS)
        if hour == clock:
            canvas.disc(cell.inset(-side / 9), HONEY)
        draw_hour(canvas, cell, hour, *((WHITE, INK) if hour <= clock else (GLASS, MIST)))
