"""Turns a board's pitches into pixels, and draws the shapes that are placed by their middles."""

from typing import NamedTuple

from wiring.guide.svg import Anchor, Point, tag


class Frame(NamedTuple):
    left: float  # of the holes at x = 0
    top: float  # of those at y = 0
    pitch: float
    last_x: int
    is_mirrored: bool = False

    def at(self, x: float, y: float) -> Point:
        across = self.last_x - x if self.is_mirrored else x
        return self.left + across * self.pitch, self.top + y * self.pitch


def text(at: Point, words: object, anchor: Anchor = "middle", **style: object) -> str:
    """Centred on `at` from top to bottom."""
    x, y = at
    return tag("text", str(words), x=x, y=y + 4.8, text_anchor=anchor, **style)


def box(centre: Point, width: float, height: float, **style: object) -> str:
    x, y = centre[0] - width / 2, centre[1] - height / 2
    return tag("rect", x=x, y=y, width=width, height=height, **style)


def midway(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
