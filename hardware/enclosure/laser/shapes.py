"""Flat shapes, each placed by its middle."""

import math
from collections.abc import Iterator
from typing import TypeVar

import shapely
from shapely import Polygon, affinity
from shapely.geometry.base import BaseGeometry
from shapely.geometry.polygon import orient

Shape = TypeVar("Shape", bound=BaseGeometry)
Points = list[tuple[float, float]]

_ROUNDNESS = 0.03  # how far a circle's corners may stand out


def rectangle(width: float, height: float, x: float = 0, y: float = 0) -> Polygon:
    return shapely.box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def circle(diameter: float, x: float = 0, y: float = 0) -> Polygon:
    """A polygon whose sides touch the true circle, so a hole is never too small."""
    radius = diameter / 2
    sides = 4 * math.ceil(math.pi / math.acos(radius / (radius + _ROUNDNESS)) / 4)
    reach = radius / math.cos(math.pi / sides)
    angles = (math.tau * (corner + 0.5) / sides for corner in range(sides))
    return Polygon([(x + reach * math.cos(a), y + reach * math.sin(a)) for a in angles])


def hull(*shapes: Polygon) -> Polygon:
    return one_piece(shapely.GeometryCollection(shapes).convex_hull)


def slot(width: float, height: float, x: float = 0, y: float = 0) -> Polygon:
    """A rectangle with round ends."""
    end = min(width, height)
    across, up = (width - end) / 2, (height - end) / 2
    return hull(circle(end, x - across, y - up), circle(end, x + across, y + up))


def grown(shape: Polygon, by: float) -> Polygon:
    return one_piece(shape.buffer(by, join_style="mitre"))


def placed(shape: Shape, x: float, y: float, angle: float = 0) -> Shape:
    """The shape, turned anticlockwise about the origin and then moved."""
    return affinity.translate(affinity.rotate(shape, angle, origin=(0, 0)), x, y)


def one_piece(shape: BaseGeometry) -> Polygon:
    if not isinstance(shape, Polygon):
        raise ValueError(f"a {shape.geom_type} is not one piece")
    return shape


def rings(shape: BaseGeometry) -> Iterator[Points]:
    """Each piece's holes, clockwise, then its outline, anticlockwise."""
    for piece in shapely.get_parts(shape):
        oriented = orient(piece)
        for ring in (*oriented.interiors, oriented.exterior):
            yield [(point[0], point[1]) for point in ring.coords][:-1]
