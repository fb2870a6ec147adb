"""Draws the Small World table from above, with its waterway and boats."""

import math
from collections.abc import Sequence
from functools import cache

from pi_app.games.small_world.rules.world import Space
from pi_app.games.small_world.stage.tower import draw_hour
from pi_app.plugin import BoardPlan, Target
from pi_app.plugin.screen import (
    CORAL,
    FLOOR,
    HONEY,
    INK,
    PAPER,
    WATER,
    WHITE,
    Box,
    Canvas,
    draw_boards,
    path,
    point_at,
    polar,
    ring,
    still,
    turned,
)

_WATER_REACH = 42
_GREY = "#b4b4bd"


_BOAT = path("M5 52 H95 Q88 86 66 86 H34 Q12 86 5 52Z", CORAL, width=5)
_ARROW = path(f"M49.4 {48.4 - _WATER_REACH} l1.4 1.6 l-1.4 1.6", edge="#2a7fa8", width=0.9)


def draw_table(
    canvas: Canvas[Target],
    box: Box,
    *,
    waterway: Sequence[Space],
    angles: Sequence[float],
    boats: Sequence[tuple[float, str]],
    room: int,
    hour: int,
    plan: BoardPlan | None,
) -> None:
    """The whole table. Each boat is its space, between two as it sails, with its animal."""
    box = box.fitted()
    _draw_floor(canvas, box, waterway, room)
    _draw_boards_and_tower(canvas, box, angles, plan, hour)
    for index, (at, animal) in enumerate(boats):
        boat = Box.around(point_at(box, _bearing(at, len(waterway)), _WATER_REACH), box.h * 0.2)
        if sum(math.isclose(at, other) for other, _ in boats) > 1:
            boat = boat.moved(boat.w * (index - 0.5) * 0.6, 0)
        sailor = boat.part(0.12, -0.08, 0.76, 0.76)
        canvas.disc(sailor, PAPER, INK, box.h / 130)
        if animal:
            canvas.picture(animal, sailor.scaled(0.95))
        canvas.icon(_BOAT, boat.moved(0, boat.h * 0.04))


@still
def _draw_floor(canvas: Canvas[Target], box: Box, waterway: Sequence[Space], room: int) -> None:
    canvas.icon(_floor_with(len(waterway)), box)
    canvas.icon(_outline_of(room), box.scaled(1.06))
    for index, space in enumerate(waterway):
        stop = Box.around(point_at(box, _bearing(index, len(waterway)), _WATER_REACH), box.h * 0.11)
        canvas.disc(stop, _GREY if space.is_grey else WHITE)
        canvas.write(str(space.draw), stop.scaled(0.85), colour=INK)


@still
def _draw_boards_and_tower(
    canvas: Canvas[Target], box: Box, angles: Sequence[float], plan: BoardPlan | None, hour: int
) -> None:
    draw_boards(canvas, box, angles, plan)
    canvas.disc(box.scaled(0.235), HONEY, INK, box.h / 110)
    draw_hour(canvas, box.scaled(0.2), hour)


def _bearing(space: float, spaces: int) -> float:
    return (space + 0.5) * 360 / spaces - 45


@cache
def _floor_with(spaces: int) -> str:
    return (
        FLOOR
        + path(ring(50, 50, _WATER_REACH), edge=WHITE, width=11.5)
        + path(ring(50, 50, _WATER_REACH), edge=WATER, width=10)
        + "".join(turned(_ARROW, _bearing(space + 0.5, spaces)) for space in range(spaces))
    )


def _outline_of(room: int) -> str:
    left, right = polar(-45, 48), polar(45, 48)
    arc = f"M{left[0]} {left[1]} A48 48 0 0 1 {right[0]} {right[1]}"
    return turned(path(arc, edge=HONEY, width=3), 90 * (room - 1))
