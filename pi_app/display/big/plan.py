"""Draws the cabinet's four rooms and scene boards from above."""

from collections.abc import Sequence

from pi_app.display.drawing import icons, surfaces
from pi_app.display.drawing.box import Box, Point
from pi_app.display.drawing.canvas import Canvas
from pi_app.display.drawing.icons import path, polar, ring, turned
from pi_app.display.drawing.palette import CORAL, HONEY, INK, PAPER, ROOM_COLOURS, WHITE
from pi_app.views.pointer import OnBoard, Target
from pi_app.views.view import BoardPlan

_BOARD_REACH = 23


def _floor(reach: float) -> str:
    left, right = polar(-45, reach), polar(45, reach)
    wedge = f"M50 50 L{left[0]} {left[1]} A{reach} {reach} 0 0 1 {right[0]} {right[1]}Z"
    return "".join(
        turned(path(wedge, fill, width=0), 90 * i) for i, fill in enumerate(ROOM_COLOURS)
    )


#: The cabinet's four rooms from above, for `Canvas.icon`.
FLOOR = _floor(49) + path(ring(50, 50, 49), edge=PAPER, width=1.5)


def draw_board_plan(canvas: Canvas[Target], box: Box, plan: BoardPlan) -> None:
    """The rooms and boards alone."""
    box = box.fitted()
    canvas.icon(FLOOR, box)
    draw_boards(canvas, box.scaled(1.3), (0, 0, 0, 0), plan)
    canvas.disc(box.scaled(0.2), CORAL, INK, box.h / 90)


def point_at(box: Box, degrees: float, reach: float) -> Point:
    """The point of the plan at a bearing, `reach` percent of its width from the middle."""
    x, y = polar(degrees, reach)
    return box.at(x / 100, y / 100)


def draw_boards(
    canvas: Canvas[Target], box: Box, angles: Sequence[float], plan: BoardPlan | None
) -> None:
    """Draw the rooms' signs, and each board turned by its angle in degrees."""
    for index, sign in enumerate(icons.ROOM_SIGNS):
        canvas.icon(sign, Box.around(point_at(box, 90 * index, 26), box.h * 0.13))
    for board, angle in enumerate(angles, start=1):
        bearing = 90 * board - 45
        centre = point_at(box, bearing, _BOARD_REACH)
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
    """Draw a board's number: ringed at the plan's cursor, and ticked if it is marked."""
    is_marked = plan is not None and board in plan.marked
    if plan and board == plan.cursor:
        canvas.disc(box.scaled(1.45), HONEY, INK, box.h / 14)
    canvas.disc(box, INK if is_marked else WHITE, INK, box.h / 14)
    canvas.write(str(board), box.scaled(0.78), colour=WHITE if is_marked else INK)
    if is_marked:
        canvas.icon(icons.TICK, Box.around(box.at(0.98, 0.05), box.h * 0.62))
