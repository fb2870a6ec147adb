"""Draws flat shapes and simple solids, with notes beside them. Draw far things first."""

import math
import textwrap
from collections.abc import Iterable, Sequence

from hardware.enclosure.paper import svg
from hardware.enclosure.paper.marks import Label, Line, Mark, Point, Stroke, bounds, circle, place

Point3 = tuple[float, float, float]

EDGE = Stroke("#3b2f22", 1.1)
DASHED = Stroke("#3b2f22", 1.1, (5, 4))
_LEADER = Stroke("#0b5cad", 1.2)
_WIDTH, _HEIGHT, _NOTES_WIDTH, _MARGIN = 720, 400, 215, 18
_TEXT, _LEADING, _LETTERS = 16, 19, 25


class Sketch:
    """Seen from `turn` degrees right of the front and `tilt` up. By default, it is flat."""

    def __init__(self, turn: float = 0, tilt: float = 90) -> None:
        self._turn, self._tilt = turn, math.radians(tilt)
        self._marks: list[Mark] = []
        self._notes: list[tuple[Point, str]] = []

    def face(self, points: Iterable[Point3], fill: str, stroke: Stroke = EDGE) -> None:
        self._marks.append(Line([self._seen(point) for point in points], stroke, True, fill))

    def flat(self, ring: Iterable[Point], fill: str, z: float = 0, stroke: Stroke = EDGE) -> None:
        self.face(((x, y, z) for x, y in ring), fill, stroke)

    def line(self, points: Iterable[Point3], stroke: Stroke = EDGE) -> None:
        self._marks.append(Line([self._seen(point) for point in points], stroke))

    def walls(
        self, ring: Sequence[Point], low: float, high: float, fill: str, *, near: bool = True
    ) -> None:
        """The near or the far walls on a convex, anticlockwise ring."""
        is_round = len(ring) > 12
        for a, b in zip(ring, (*ring[1:], ring[0]), strict=True):
            run = (self._seen((*b, 0))[0] - self._seen((*a, 0))[0]) / math.dist(a, b)
            if (run > 0) == near:
                shade = _shaded(fill, (0.72 if near else 0.55) + 0.2 * abs(run))
                corners = [(*a, low), (*b, low), (*b, high), (*a, high)]
                self.face(corners, shade, Stroke(shade, 1) if is_round else EDGE)

    def tube(self, ring: Sequence[Point], low: float, high: float, fill: str) -> None:
        self.walls(ring, low, high, fill, near=False)
        self.walls(ring, low, high, fill)

    def solid(self, ring: Sequence[Point], low: float, high: float, fill: str) -> None:
        self.walls(ring, low, high, fill)
        self.flat(ring, fill, high)

    def word(self, at: Point3, text: str) -> None:
        self._marks.append(Label(self._seen(at), text, 14))

    def note(self, at: Point3, text: str) -> None:
        self._notes.append((self._seen(at), text))

    def as_svg(self, title: str) -> str:
        points = [p for m in self._marks for p in (m.points if isinstance(m, Line) else [m.at])]
        left, bottom, right, top = bounds(points)
        room = _WIDTH - _NOTES_WIDTH
        scale = min((room - 2 * _MARGIN) / (right - left), (_HEIGHT - 2 * _MARGIN) / (top - bottom))

        def fitted(point: Point) -> Point:
            x, y = point[0] - (left + right) / 2, point[1] - (bottom + top) / 2
            return room / 2 + scale * x, _HEIGHT / 2 + scale * y

        marks: list[Mark] = [
            mark._replace(points=[fitted(point) for point in mark.points])
            if isinstance(mark, Line)
            else mark._replace(at=(fitted(mark.at)[0], fitted(mark.at)[1] - 5))
            for mark in self._marks
        ]
        for row, (at, text) in enumerate(sorted(self._notes, key=lambda note: -note[0][1])):
            y, lines = _HEIGHT * (1 - (row + 0.5) / len(self._notes)), textwrap.wrap(text, _LETTERS)
            marks.append(Line([fitted(at), (room - 8, y), (room, y)], _LEADER))
            marks.append(Line(circle(5, *fitted(at))[::6], _LEADER, True, _LEADER.colour))
            for index, words in enumerate(lines):
                level = y - 5 + _LEADING * ((len(lines) - 1) / 2 - index)
                marks.append(Label((room + 5, level), words, _TEXT, "start"))
        return svg.document(title, (_WIDTH, _HEIGHT), "", svg.elements(marks))

    def _seen(self, point: Point3) -> Point:
        across, away = place(point[:2], 0, 0, -self._turn)
        return across, away * math.sin(self._tilt) + point[2] * math.cos(self._tilt)


def _shaded(colour: str, light: float) -> str:
    return "#" + bytes(round(part * light) for part in bytes.fromhex(colour[1:])).hex()
