"""Lines and labels on a plane, with y upwards, and their SVG."""

import math
from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from wiring.guide.svg import SAME_WIDTH_FONTS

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
    anchor: str = "middle"  # or "start" or "end"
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


def moved(marks: Iterable[Mark], x: float, y: float, angle: float = 0) -> list[Mark]:
    return [
        mark._replace(points=[place(point, x, y, angle) for point in mark.points])
        if isinstance(mark, Line)
        else mark._replace(at=place(mark.at, x, y, angle), angle=mark.angle + angle)
        for mark in marks
    ]


def bounds(points: Iterable[Point]) -> tuple[float, float, float, float]:
    """Left, bottom, right and top."""
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def svg_document(width: float, height: float, unit: str, title: str, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}{unit}" '
        f'height="{height:g}{unit}" viewBox="0 {-height:g} {width:g} {height:g}" '
        f'font-family="{SAME_WIDTH_FONTS}" stroke-linejoin="round">\n'
        f"<title>{escape(title)}</title>\n"
        f'<rect y="{-height:g}" width="{width:g}" height="{height:g}" fill="#fff"/>\n'
        f"{body}</svg>\n"
    )


def svg_elements(marks: Iterable[Mark]) -> str:
    return "".join(_line(mark) if isinstance(mark, Line) else _label(mark) for mark in marks)


def _line(line: Line) -> str:
    colour, width, dashes = line.stroke
    points = " ".join(f"{x:.2f},{-y:.2f}" for x, y in line.points)
    dashing = f' stroke-dasharray="{" ".join(map(str, dashes))}"' if dashes else ""
    return (
        f'<{"polygon" if line.is_closed else "polyline"} points="{points}" fill="{line.fill}" '
        f'stroke="{colour}" stroke-width="{width:g}"{dashing}/>\n'
    )


def _label(label: Label) -> str:
    x, y = label.at
    return (
        f'<text transform="translate({x:.2f} {-y:.2f}) rotate({-label.angle:g})" '
        f'font-size="{label.size:g}" text-anchor="{label.anchor}">{escape(label.text)}</text>\n'
    )
