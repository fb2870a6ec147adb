"""A rectangle that is cut up to lay a screen out."""

import math
from typing import NamedTuple

Point = tuple[float, float]  #: An x and a y, in canvas units.


class Box(NamedTuple):
    """A rectangle on the big screen, in canvas units from the top left."""

    x: float  #: Its left edge.
    y: float  #: Its top edge.
    w: float  #: Its width.
    h: float  #: Its height.

    @classmethod
    def around(cls, centre: Point, w: float, h: float | None = None) -> "Box":
        """The box of this size about a point. Without `h` it is square."""
        h = w if h is None else h
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def centre(self) -> Point:
        """The middle point."""
        return self.x + self.w / 2, self.y + self.h / 2

    def at(self, across: float, down: float) -> Point:
        """The point at these fractions of the width and height."""
        return self.x + self.w * across, self.y + self.h * down

    def part(self, x: float, y: float, w: float, h: float) -> "Box":
        """A box inside this one, in fractions of it."""
        return Box(*self.at(x, y), self.w * w, self.h * h)

    def inset(self, by: float) -> "Box":
        """The box with each edge moved inwards."""
        return Box.around(self.centre, self.w - 2 * by, self.h - 2 * by)

    def scaled(self, by: float) -> "Box":
        """The box scaled about its centre."""
        return Box.around(self.centre, self.w * by, self.h * by)

    def moved(self, right: float, down: float) -> "Box":
        """The box shifted right and down."""
        return Box(self.x + right, self.y + down, self.w, self.h)

    def fitted(self, aspect: float = 1, tallest: float = math.inf) -> "Box":
        """The largest centred box whose width over its height is `aspect`."""
        h = min(self.h, self.w / aspect, tallest)
        return Box.around(self.centre, h * aspect, h)

    # Each cut gives the piece, then what is left.

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """A strip off the top, and what is left below the gap."""
        x, y, w, whole = self
        return Box(x, y, w, h), Box(x, y + h + gap, w, whole - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """A strip off the bottom, and what is left above the gap."""
        return self.cut_top(self.h - h - gap, gap)[::-1]

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        """A strip off the left, and what is left beyond the gap."""
        x, y, whole, h = self
        return Box(x, y, w, h), Box(x + w + gap, y, whole - w - gap, h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        """A strip off the right, and what is left before the gap."""
        return self.cut_left(self.w - w - gap, gap)[::-1]

    def cells(self, count: int, columns: int, w: float, h: float, gap: float) -> list["Box"]:
        """Boxes of one size in reading order, each row centred."""
        middle_x, middle_y = self.centre
        rows = math.ceil(count / columns)
        cells = []
        for index in range(count):
            row, column = divmod(index, columns)
            in_row = min(columns, count - row * columns)
            x = middle_x + (column - (in_row - 1) / 2) * (w + gap)
            y = middle_y + (row - (rows - 1) / 2) * (h + gap)
            cells.append(Box.around((x, y), w, h))
        return cells

    def grid(self, count: int, aspect: float, gap: float, tallest: float = math.inf) -> list["Box"]:
        """As many boxes of one shape, as large as they can be, in as few rows as that allows."""

        def height(rows: int) -> float:
            columns = math.ceil(count / rows)
            across = (self.w - gap * (columns - 1)) / columns
            return min(across / aspect, (self.h - gap * (rows - 1)) / rows, tallest)

        rows = max(range(1, count + 1), key=height)
        return self.cells(count, math.ceil(count / rows), height(rows) * aspect, height(rows), gap)
