"""Splits a panel that is larger than the laser's bed into dovetailed pieces.

The dovetails line the pieces up. Plates, glued over each seam on the unscored face, stiffen it.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import shapely
from shapely import LineString, Polygon

from hardware.enclosure.laser.joinery import Panel
from hardware.enclosure.laser.shapes import one_piece

Span = tuple[float, float]

_TAIL_DEPTH, _TAIL_NECK, _TAIL_HEAD, _TAIL_PITCH = 8.0, 14.0, 20.0, 48.0
_HOLE_MARGIN = 5.0  # of wood between a dovetail and a hole
_FINGER_MARGIN = 4.0  # or a seam would leave a splinter of a finger
_PLATE_MARGIN = 3.0  # plates are placed by eye
_SHORTEST_PLATE = 24.0
_NARROWEST_CROSSED = 64.0  # a piece with a seam along its end needs room for a tail and a plate
_MOST_BARE = 0.6  # of a seam, with no plate behind it
_STEP = 2
_FAR = 1e4


class Split(NamedTuple):
    pieces: list[Panel]
    plates: list[Panel]

    @property
    def panels(self) -> list[Panel]:
        """All that is cut."""
        return [*self.pieces, *self.plates]


class Splicing(NamedTuple):
    """Where a panel's plates may go."""

    width: float
    inset: float  # from the panel's edges
    keep_clear: Sequence[Polygon] = ()  # besides its holes


class NoSeam(Exception):
    """The panel's holes leave no room for the seams that it needs."""


def split(panel: Panel, room: Span, sheet: float, splicing: Splicing) -> Split:
    """The fewest pieces that each fit `room`. The panel is its own one piece, if it fits."""
    layouts = []
    for across, up in (room, room[::-1]):
        xs, ys = (_seams(panel.shape, *way, splicing) for way in ((0, across), (1, up)))
        if xs is not None and ys is not None:
            layouts.append((xs, ys))
    if not layouts:
        raise NoSeam(panel.name)
    xs, ys = min(layouts, key=lambda seams: (len(seams[0]) + 1) * (len(seams[1]) + 1))
    if not xs and not ys:
        return Split([panel], [])
    columns, rows = _bands(panel.shape, 0, xs, ys), _bands(panel.shape, 1, ys, xs)
    pieces = [_piece(panel, column & row) for row in rows for column in columns]
    behind = Panel("plate", panel.shape, panel.behind(sheet), panel.across, panel.up)
    outlines = _plates(panel.shape, (xs, ys), max(room), splicing)
    return Split(pieces, [replace(behind, shape=outline) for outline in outlines])


def _extent(shape: Polygon, axis: int) -> Span:
    return shape.bounds[axis], shape.bounds[axis + 2]


def _holes(shape: Polygon) -> list[Polygon]:
    return [Polygon(ring) for ring in shape.interiors]


def _seams(shape: Polygon, axis: int, room: float, splicing: Splicing) -> list[float] | None:
    """Where to cut across an axis: as seldom as can be, then where plates cover the most."""
    low, high = _extent(shape, axis)
    if high - low <= room:
        return []
    holes = _holes(shape)
    reach = _TAIL_DEPTH / 2
    barred = [(_extent(hole, axis), reach + _HOLE_MARGIN) for hole in holes]
    barred += [((p[axis] + reach,) * 2, _FINGER_MARGIN) for p in shape.exterior.coords]
    start, end = _extent(shape, 1 - axis)
    is_strip = end - start < 2 * _NARROWEST_CROSSED
    narrowest = splicing.inset + splicing.width / 2 if is_strip else _NARROWEST_CROSSED
    obstacles = [each.bounds for each in (*holes, *splicing.keep_clear)]

    # For each place, the best seams that end there: their count, their cost, and where they are.
    best: dict[float, tuple[int, float, list[float]]] = {low: (0, 0, [])}
    for at in (*range(math.ceil(low), math.floor(high - narrowest), _STEP), high):
        bare = 0.0
        if at != high:
            if any(first - margin < at < last + margin for (first, last), margin in barred):
                continue
            covered = sum(b - a for a, b in _coverable(shape, axis, at, obstacles, splicing))
            bare = 1 - covered / (end - start - 2 * splicing.inset)
            if bare > (1e-6 if is_strip else _MOST_BARE):
                continue
        ways = [
            (count + 1, cost + bare + ((at - last) / room) ** 2, [*seams, at])
            for last, (count, cost, seams) in best.items()
            if narrowest <= at - last <= room - reach * ((last != low) + (at != high))
        ]
        if ways:
            best[at] = min(ways)
    return best[high][2][:-1] if high in best else None


def _coverable(
    shape: Polygon, axis: int, at: float, obstacles: Iterable[Sequence[float]], splicing: Splicing
) -> Iterator[Span]:
    """The stretches of a seam that a plate can cover. Each obstacle is given by its bounds."""
    reach = splicing.width / 2 + _PLATE_MARGIN
    start, end = _extent(shape, 1 - axis)
    start, end = start + splicing.inset, end - splicing.inset
    blocked = sorted(
        (box[1 - axis] - _PLATE_MARGIN, box[3 - axis] + _PLATE_MARGIN)
        for box in obstacles
        if box[axis] - reach < at < box[axis + 2] + reach
    )
    for first, last in (*blocked, (end, end)):
        if min(first, end) - start >= _SHORTEST_PLATE:
            yield start, min(first, end)
        start = max(start, last)


def _plates(
    shape: Polygon, seams: tuple[list[float], list[float]], longest: float, splicing: Splicing
) -> list[Polygon]:
    plates: list[Polygon] = []
    half = splicing.width / 2
    for axis, places in enumerate(seams):
        obstacles = [each.bounds for each in (*_holes(shape), *splicing.keep_clear, *plates)]
        for at in places:
            for start, end in _coverable(shape, axis, at, obstacles, splicing):
                count = math.ceil((end - start) / longest)
                ends = (start + (end - start) * index / count for index in range(count + 1))
                plates += [
                    _polygon(axis, [(at - half, a), (at + half, a), (at + half, b), (at - half, b)])
                    for a, b in pairwise(ends)
                ]
    return plates


def _bands(shape: Polygon, axis: int, seams: list[float], crossing: list[float]) -> list[Polygon]:
    """The regions between one seam and the next."""
    start, end = _extent(shape, 1 - axis)
    tails = []
    for first, last in pairwise([start, *crossing, end]):
        count = max(1, round((last - first) / _TAIL_PITCH))
        tails += [first + (last - first) * (index + 0.5) / count for index in range(count)]
    edges = [_dovetailed(at, tails) for at in (-_FAR, *seams, _FAR)]
    return [_polygon(axis, [*one, *reversed(other)]) for one, other in pairwise(edges)]


def _dovetailed(at: float, tails: list[float]) -> list[Span]:
    root, tip, neck, head = at - _TAIL_DEPTH / 2, at + _TAIL_DEPTH / 2, _TAIL_NECK, _TAIL_HEAD
    corners = ((root, -neck / 2), (tip, -head / 2), (tip, head / 2), (root, neck / 2))
    return [(root, -_FAR), *((x, tail + y) for tail in tails for x, y in corners), (root, _FAR)]


def _polygon(axis: int, points: list[Span]) -> Polygon:
    return Polygon([point[::-1] for point in points] if axis else points)


def _piece(panel: Panel, region: shapely.Geometry) -> Panel:
    shape = one_piece(panel.shape & region)
    strokes = shapely.get_parts(shapely.intersection(list(panel.marks), region))
    marks = tuple(each for each in strokes if isinstance(each, LineString) and each.length > 0.2)
    return replace(panel, shape=shape, marks=marks)
