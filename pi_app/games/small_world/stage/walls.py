"""A room's wall, and the places of its boards and scenes on it."""

from functools import lru_cache

from pygame import Surface

from pi_app.games.small_world.rules.world import ROOMS
from pi_app.plugin import Target
from pi_app.plugin.content import SKETCH_HEIGHT, SKETCH_WIDTH
from pi_app.plugin.screen import Box, Canvas, Size, path, turned

RIM, _HINGE, _CORNER = 12, 6, 22  # around the scenes, between a board's two, between boards
CANAL, RADIUS = 60, 28  # the water's height; the room's corners
_ROUNDING = path("M0 0 H100 A100 100 0 0 0 0 100Z", "{}", width=0)


def height_for(width: float) -> float:
    scene_width = (width - 2 * (RIM + _HINGE) - _CORNER) / 4
    return scene_width * SKETCH_HEIGHT / SKETCH_WIDTH + 2 * RIM + CANAL


def stacked_width_for(height: float) -> float:
    """With one board's scenes over the other's."""
    scene_height = (height - 2 * RIM - _CORNER - CANAL) / 2
    return 2 * scene_height * SKETCH_WIDTH / SKETCH_HEIGHT + _HINGE + 2 * RIM


def halves_of(room: Box) -> tuple[Box, Box]:
    """Each board's place."""
    inside = room.cut_bottom(CANAL)[1].inset(RIM)
    if inside.h > inside.w:
        return inside.cut_top((inside.h - _CORNER) / 2, _CORNER)
    return inside.cut_left((inside.w - _CORNER) / 2, _CORNER)


def cells_of(half: Box, width: float = 1) -> tuple[Box, Box]:
    """Each scene's place, on a board that has turned to this share of its width."""
    narrowed = Box.around(half.centre, half.w * width, half.h)
    return narrowed.cut_left((half.w - _HINGE) * width / 2, _HINGE * width)


def draw_wall(canvas: Canvas[Target], box: Box, colour: str) -> None:
    """Its middle is opaque strips, since blending so large a panel would slow every glide."""
    box, count = box.cut_bottom(RADIUS)[1], 12
    for end in (box.cut_left(3 * RADIUS)[0], box.cut_right(3 * RADIUS)[0]):
        canvas.panel(end._replace(h=end.h + RADIUS), colour, RADIUS)
    middle = Box.around(box.centre, box.w - 3 * RADIUS, box.h)
    strip = _filled((canvas.px(middle.w / count) + 2, canvas.px(box.h)), colour)
    for index in range(count):
        canvas.put(strip, middle.at((index + 0.5) / count, 0.5))


@lru_cache(maxsize=len(ROOMS))
def _filled(size: Size, colour: str) -> Surface:
    surface = Surface(size).convert()
    surface.fill(colour)
    return surface


def round_off(canvas: Canvas[Target], cell: Box, wall: str) -> None:
    """Scenes are opaque, so the wall covers their corners."""
    side = cell.w / 24
    inner = cell.inset(side / 2 - 1 / canvas.scale)
    for corner, shapes in zip(((0, 0), (1, 0), (1, 1), (0, 1)), _roundings(wall), strict=True):
        canvas.icon(shapes, Box.around(inner.at(*corner), side))


@lru_cache(maxsize=len(ROOMS))
def _roundings(wall: str) -> list[str]:
    return [turned(_ROUNDING.format(wall), degrees) for degrees in range(0, 360, 90)]
