"""Panels that meet in finger joints."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np
import shapely
from shapely import LineString, Polygon

from hardware.enclosure.laser.shapes import one_piece, placed, rectangle

Vector = tuple[float, float, float]

_EAST, _WEST, _NORTH, _SOUTH, _UP = (1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1)
_LONGEST_FINGER = 40.0


@dataclass(frozen=True)
class Panel:
    """A piece at its finished size, seen from its scored face. Its thickness lies behind that."""

    name: str
    shape: Polygon
    origin: Vector = (0, 0, 0)  # where the shape's (0, 0) is in the assembly
    across: Vector = _EAST
    up: Vector = _NORTH
    marks: tuple[LineString, ...] = ()
    label: str = ""  # scored on it, for the steps to name it by

    def behind(self, depth: float) -> Vector:
        """The origin of a panel that lies this far behind it."""
        x, y, z = self.origin - depth * np.cross(self.across, self.up)
        return x, y, z

    def pierced(self, holes: Iterable[Polygon]) -> "Panel":
        return replace(self, shape=_without(self.shape, holes))

    def scored(self, marks: Iterable[LineString]) -> "Panel":
        return replace(self, marks=(*self.marks, *marks))

    def moved(self, x: float, y: float, angle: float = 0) -> "Panel":
        """The panel, moved within its own plane."""
        marks = tuple(placed(mark, x, y, angle) for mark in self.marks)
        return replace(self, shape=placed(self.shape, x, y, angle), marks=marks)


def finger_box(side: float, height: float, sheet: float) -> dict[str, Panel]:
    """A square box of these outer sizes. Walls are scored outside; floor and top, from above."""
    half, middle = side / 2, height / 2
    lid = _jointed(side, side, sheet, owns_sides=True, owns_ends=True)
    face = _jointed(side, height, sheet, owns_sides=True, owns_ends=False)
    flank = _jointed(side, height, sheet, owns_sides=False, owns_ends=False)
    panels = (
        Panel("top", lid, (0, 0, height)),
        Panel("floor", lid, (0, 0, sheet)),
        Panel("front", face, (0, -half, middle), _EAST, _UP),
        Panel("back", face, (0, half, middle), _WEST, _UP),
        Panel("left", flank, (-half, 0, middle), _SOUTH, _UP),
        Panel("right", flank, (half, 0, middle), _NORTH, _UP),
    )
    return {panel.name: panel for panel in panels}


def upright(name: str, shape: Polygon, origin: Vector) -> Panel:
    """A panel that stands like the right wall."""
    return Panel(name, shape, origin, _NORTH, _UP)


def notches(length: float, sheet: float, *, is_owner: bool) -> Iterator[tuple[float, float]]:
    """The middle and length of each gap along an edge. Its owner keeps both ends of it."""
    span = length - 2 * sheet
    count = max(3, int(span / _LONGEST_FINGER) | 1)
    finger = span / count
    for index in range(is_owner, count, 2):
        middle = (index - count // 2) * finger
        if index in (0, count - 1):
            outwards = sheet if index else -sheet
            yield middle + outwards, finger + 2 * sheet
        else:
            yield middle, finger


def _jointed(
    width: float, height: float, sheet: float, *, owns_sides: bool, owns_ends: bool
) -> Polygon:
    gaps = []
    for sign in (-1, 1):
        for x, length in notches(width, sheet, is_owner=owns_ends):
            gaps.append(rectangle(length, 2 * sheet, x, sign * height / 2))
        for y, length in notches(height, sheet, is_owner=owns_sides):
            gaps.append(rectangle(2 * sheet, length, sign * width / 2, y))
    return _without(rectangle(width, height), gaps)


def _without(shape: Polygon, holes: Iterable[Polygon]) -> Polygon:
    return one_piece(shape.difference(shapely.union_all(list(holes))))
