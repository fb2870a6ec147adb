"""Draws the Small World table from above."""

import math
from collections.abc import Sequence

from pi_app.display.drawing import icons, surfaces
from pi_app.display.drawing.box import Box, Point
from pi_app.display.drawing.canvas import Canvas
from pi_app.display.drawing.icons import path, polar, ring, turned
from pi_app.display.drawing.palette import CORAL, HONEY, INK, PAPER, ROOMS, WATER, WHITE
from pi_app.games.small_world.rules.world import WATERWAY
from pi_app.games.small_world.stage.tower import draw_hour
from pi_app.views.pointer import OnBoard, Target
from pi_app.views.view import BoardPlan

_WATER_REACH = 42
_BOARD_REACH = 23
_SPACE_DEGREES = 360 / len(WATERWAY)
_GREY = "#b4b4bd"


def _floor(reach: float) -> str:
    left, right = polar(-45, reach), polar(45, reach)
    wedge = f"M50 50 L{left[0]} {left[1]} A{reach} {reach} 0 0 1 {right[0]} {right[1]}Z"
    return "".join(turned(path(wedge, fill, width=0), 90 * i) for i, fill in enumerate(ROOMS))


def _bearing(space: float) -> float:
    return (space + 0.5) * _SPACE_DEGREES - 45


_ARROW = path(f"M49.4 {48.4 - _WATER_REACH} l1.4 1.6 l-1.4 1.6", edge="#2a7fa8", width=0.9)
_ROOMS_ALONE = _floor(49) + path(ring(50, 50, 49), edge=PAPER, width=1.5)
_WITH_WATERWAY = (
    _ROOMS_ALONE
    + path(ring(50, 50, _WATER_REACH), edge=WHITE, width=11.5)
    + path(ring(50, 50, _WATER_REACH), edge=WATER, width=10)
    + "".join(turned(_ARROW, _bearing(space + 0.5)) for space in range(len(WATERWAY)))
)


def draw_board_plan(canvas: Canvas[Target], box: Box, plan: BoardPlan) -> None:
    """The boards alone, as in box play, where the waterway is the family's own."""
    box = box.fitted()
    canvas.icon(_ROOMS_ALONE, box)
    _draw_rooms(canvas, box.scaled(1.3), (0, 0, 0, 0), plan)
    canvas.disc(box.scaled(0.2), CORAL, INK, box.h / 90)


def draw_table(
    canvas: Canvas[Target],
    box: Box,
    *,
    angles: Sequence[float],
    boats: Sequence[tuple[float, str]],
    room: int,
    hour: int,
    plan: BoardPlan | None,
) -> None:
    """The whole table. Each boat is its space, between two as it sails, with its animal."""
    box = box.fitted()
    canvas.icon(_WITH_WATERWAY, box)
    canvas.icon(_outline_of(room), box.scaled(1.06))
    for index, space in enumerate(WATERWAY):
        stop = Box.around(_point(box, _bearing(index), _WATER_REACH), box.h * 0.088)
        canvas.disc(stop, _GREY if space.is_grey else WHITE)
        canvas.write(str(space.draw), stop.scaled(0.85), colour=INK)
    _draw_rooms(canvas, box, angles, plan)
    canvas.disc(box.scaled(0.235), HONEY, INK, box.h / 110)
    draw_hour(canvas, box.scaled(0.2), hour)
    for index, (at, animal) in enumerate(boats):
        boat = Box.around(_point(box, _bearing(at), _WATER_REACH), box.h * 0.2)
        if sum(math.isclose(at, other) for other, _ in boats) > 1:
            boat = boat.moved(boat.w * (index - 0.5) * 0.6, 0)
        sailor = boat.part(0.12, -0.08, 0.76, 0.76)
        canvas.disc(sailor, PAPER, INK, box.h / 130)
        if animal:
            canvas.picture(animal, sailor.scaled(0.95))
        canvas.icon(icons.BOAT, boat.moved(0, boat.h * 0.04))


def _point(box: Box, degrees: float, reach: float) -> Point:
    x, y = polar(degrees, reach)
    return box.at(x / 100, y / 100)


def _outline_of(room: int) -> str:
    left, right = polar(-45, 48), polar(45, 48)
    arc = f"M{left[0]} {left[1]} A48 48 0 0 1 {right[0]} {right[1]}"
    return turned(path(arc, edge=HONEY, width=3), 90 * (room - 1))


def _draw_rooms(
    canvas: Canvas[Target], box: Box, angles: Sequence[float], plan: BoardPlan | None
) -> None:
    for index, sign in enumerate(icons.ROOM_SIGNS):
        canvas.icon(sign, Box.around(_point(box, 90 * index, 26), box.h * 0.13))
    for board, angle in enumerate(angles, start=1):
        bearing = 90 * board - 45
        centre = _point(box, bearing, _BOARD_REACH)
        _draw_plank(canvas, Box.around(centre, box.h * 0.28), bearing + angle)
        badge = Box.around(centre, box.h * 0.115)
        if plan:
            badge = badge.scaled(1.3)
            canvas.spot(badge.scaled(1.6), OnBoard(board))
        draw_badge(canvas, badge, board, plan)


def _draw_plank(canvas: Canvas[Target], box: Box, degrees: float) -> None:
    shapes = turned(path("M42 6 h16 V94 h-16Z", PAPER), degrees % 180)
    size = canvas.size_of(box)
    if degrees % 90 == 45:
        canvas.put(surfaces.icon(shapes, size), box.centre)
    else:  # a passing angle would only crowd the cache
        canvas.put(surfaces.rasterised(surfaces.document(shapes, 100, 100), size), box.centre)


def draw_badge(canvas: Canvas[Target], box: Box, board: int, plan: BoardPlan | None) -> None:
    """A board's number: ringed under the knob, dark with a tick once it is chosen."""
    is_marked = plan is not None and board in plan.marked
    if plan and board == plan.cursor:
        canvas.disc(box.scaled(1.45), HONEY, INK, box.h / 14)
    canvas.disc(box, INK if is_marked else WHITE, INK, box.h / 14)
    canvas.write(str(board), box.scaled(0.78), colour=WHITE if is_marked else INK)
    if is_marked:
        canvas.icon(icons.TICK, Box.around(box.at(0.98, 0.05), box.h * 0.62))
