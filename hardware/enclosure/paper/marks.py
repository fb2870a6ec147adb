"""Lines and labels on a plane, with y upwards."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from wiring.guide.svg import Anchor

Point = tuple[float, float]


class Stroke(NamedTuple):
    colour: str
    width: float
    dashes: tuple[float, ...] = ()


# They differ in their dashes too, for a printer with no colour.
CUT = Stroke("#000000", 0.4)
SCORE = Stroke("#0b5cad", 0.4, (3, 1.5))
CREASE = Stroke("#b3261e", 0.4, (4, 1.2, 0.6, 1.2))
GUIDE = Stroke("#777777", 0.25, (0.6, 1))
FINE = Stroke("#555555", 0.2)


class Line(NamedTuple):
    points: Sequence[Point]
    stroke: Stroke = CUT
    is_closed: bool = False
    fill: str = "none"


class Label(NamedTuple):
    at: Point  # on its baseline
    text: str
    size: float = 3.2
    anchor: Anchor = "middle"
    angle: float = 0


Mark = Line | Label


def rectangle(width: float, height: float, x: float = 0, y: float = 0) -> list[Point]:
    """Anticlockwise, about its middle."""
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    return [(x + across * width / 2, y + up * height / 2) for across, up in corners]


def circle(diameter: float, x: float = 0, y: float = 0) -> list[Point]:
    return [place((diameter / 2, 0), x, y, angle) for angle in range(0, 360, 5)]


def place(point: Point, x: float, y: float, angle: float = 0) -> Point:
    """The point, turned anticlockwise about the origin and then moved."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return x + point[0] * cos - point[1] * sin, y + point[0] * sin + point[1] * cos


def placed(points: Iterable[Point], x: float, y: float, angle: float = 0) -> list[Point]:
    return [place(point, x, y, angle) for point in points]


def moved(marks: Iterable[Mark], x: float, y: float, angle: float = 0) -> list[Mark]:
    return [
        mark._replace(points=placed(mark.points, x, y, angle))
        if isinstance(mark, Line)
        else mark._replace(at=place(mark.at, x, y, angle), angle=mark.angle + angle)
        for mark in marks
    ]


def bounds(points: Iterable[Point]) -> tuple[float, float, float, float]:
    """Left, bottom, right and top."""
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)
