"""One object while it is being packed: its hull's place and size, and how it overlaps another.

Two hulls overlap by the least of their overlaps in the 24 directions, and finding that is most of
the work of packing. It is nearly always in the same direction as last time. To make sure, all 24
are estimated at once, as the lanes of one long integer, and only close rivals are worked out.
"""

import math
from collections.abc import Iterable, Iterator
from operator import lshift

from pi_app.games.pictureka.tiles.shapes import DIRECTIONS, STEPS, UNIT, shape_of

GAP = 1_200  # that objects try to keep

_HALF_GAP = GAP // 2
_HALF_TURN = STEPS // 2
_LANE_BITS = 30  # room for five faces' widths in thousandths, and a sign


def _lanes(numbers: Iterable[int]) -> int:
    """One integer with a lane for each direction. Sums and multiples act on every lane."""
    return sum(map(lshift, numbers, range(0, STEPS * _LANE_BITS, _LANE_BITS)))


_ONES = _lanes([1] * STEPS)
_SIGNS = _ONES << _LANE_BITS - 1
_UNITS = UNIT * _ONES
# Leaves a lane's sign set if its estimate, which lacks the gap and two roundings, may be as small.
_RIVAL_MARGIN = math.ceil(2 ** (_LANE_BITS - 1) / UNIT) + 2 - GAP
_ACROSS, _DOWN = map(_lanes, zip(*DIRECTIONS, strict=True))


class Piece:
    """Lengths are whole numbers. A `step` is one of the `DIRECTIONS`."""

    def __init__(self, picture: str, steps: int, x: int, y: int, wish: int) -> None:
        self.picture = picture
        self.steps = steps
        self.wish = wish  # the mean width that it would like
        self.x, self.y = x, y
        self._shape = shape = shape_of(picture, steps)
        self._back_shape = shape[_HALF_TURN:] + shape[:_HALF_TURN]
        self._lanes, self._back_lanes = _lanes(shape), _lanes(self._back_shape)
        self._shape_width = sum(shape) // _HALF_TURN
        # The most that it will ever reach across plus down, towards any corner.
        self.slant = (max(shape[3::6]) * wish // self._shape_width + _HALF_GAP) * 10 // 7
        self._least_steps: dict[Piece, int] = {}  # of each overlap, when it was last measured
        self.resize(wish // 2)

    def resize(self, width: int) -> None:
        shape, size = self._shape, width * UNIT // self._shape_width
        self.width, self.size = width, size
        # How far its hull reaches from its centre.
        self.right = shape[0] * size // UNIT
        self.down = shape[6] * size // UNIT
        self.left = shape[12] * size // UNIT
        self.up = shape[18] * size // UNIT

    def move(self, step: int, distance: int) -> None:
        across, down = DIRECTIONS[step]
        self.x += across * distance // UNIT
        self.y += down * distance // UNIT

    def front(self, step: int) -> int:
        """How far it extends in a direction from the face's top left, with half of the gap."""
        across, down = DIRECTIONS[step]
        return (self.x * across + self.y * down + self._shape[step] * self.size) // UNIT + _HALF_GAP

    def overlap(self, other: "Piece") -> tuple[int, int]:
        """How deep it is in the other, and the first direction in which it is least so.

        If they are apart, that is a depth of 0 or less, and any direction that parts them.
        """
        step = self._least_steps.get(other)
        if step is None:
            bearing = math.atan2(other.y - self.y, other.x - self.x)  # only a first guess
            step = self._least_steps[other] = round(bearing / math.tau * STEPS) % STEPS
        depth = self._depth(other, step)
        if depth > 0:
            estimates = (
                (self.x - other.x) * _ACROSS
                + (self.y - other.y) * _DOWN
                + self.size * self._lanes
                + other.size * other._back_lanes
            )
            rivals = ((depth + _RIVAL_MARGIN) * _UNITS - estimates) & _SIGNS
            if rivals.bit_count() > 1:
                depth, step = min((self._depth(other, step), step) for step in _steps_in(rivals))
                self._least_steps[other] = step
        return depth, step

    def push_apart(self, other: "Piece", step: int, depth: int) -> None:
        """Each goes two thirds of the depth, so that they part with a little to spare."""
        across, down = DIRECTIONS[step]
        back, on = -2 * depth // 3, 2 * depth // 3
        self.x += across * back // UNIT
        self.y += down * back // UNIT
        other.x += across * on // UNIT
        other.y += down * on // UNIT

    def _depth(self, other: "Piece", step: int) -> int:
        """Its front, and the other's in the opposite direction."""
        across, down = DIRECTIONS[step]
        front = self._shape[step] * self.size + self.x * across + self.y * down
        back = other._back_shape[step] * other.size - other.x * across - other.y * down
        return front // UNIT + back // UNIT + GAP


def _steps_in(signs: int) -> Iterator[int]:
    """The lanes whose top bit is set."""
    while signs:
        length = signs.bit_length()
        yield length // _LANE_BITS - 1
        signs ^= 1 << length - 1
