"""One object while it is being packed: its hull's place and size, and how it overlaps another.

Two hulls overlap by the least of their overlaps in the 24 directions, and finding that is most of
the work of packing. It is nearly always in the same direction as last time. To make sure, all 24
are estimated at once, as the lanes of one long integer, and only close rivals are worked out.
"""

from collections.abc import Iterable, Iterator
from operator import lshift

from pi_app.games.pictureka.tiles.shapes import DIRECTIONS, STEPS, UNIT, shape_of

GAP = 1_200  # that objects try to keep

_HALF_GAP = GAP // 2
_HALF_TURN = STEPS // 2
_LANE_BITS = 30  # room for five faces' widths in thousandths, and a sign
_LANE_SIGN = 1 << _LANE_BITS - 1


def _lanes(numbers: Iterable[int]) -> int:
    """One integer with a lane for each direction. Sums and multiples act on every lane."""
    return sum(map(lshift, numbers, range(0, STEPS * _LANE_BITS, _LANE_BITS)))


_ONES = _lanes([1] * STEPS)
_SIGNS = _LANE_SIGN * _ONES
_ACROSS, _DOWN = map(_lanes, zip(*DIRECTIONS, strict=True))


class Piece:
    """Lengths are whole numbers, and take in its half of the gap. A `step` is a direction."""

    def __init__(self, picture: str, steps: int, x: int, y: int, wish: int) -> None:
        self.picture = picture
        self.steps = steps
        self.wish = wish  # the mean width that it would like
        self.x, self.y = x, y
        self._shape = shape = shape_of(picture, steps)
        self._back_shape = shape[_HALF_TURN:] + shape[:_HALF_TURN]
        self._lanes, self._back_lanes = _lanes(shape), _lanes(self._back_shape)
        self._shape_width = sum(shape) // _HALF_TURN
        self._longest = max(shape)
        self._least_steps: dict[Piece, int] = {}  # of each overlap, when it was last measured
        self.width = 0
        self.resize(wish // 2)

    def resize(self, width: int) -> None:
        if width == self.width:
            return
        shape, size = self._shape, width * UNIT // self._shape_width
        self.width, self.size = width, size
        # How far it reaches from its centre.
        self.right = shape[0] * size // UNIT + _HALF_GAP
        self.down = shape[6] * size // UNIT + _HALF_GAP
        self.left = shape[12] * size // UNIT + _HALF_GAP
        self.up = shape[18] * size // UNIT + _HALF_GAP
        self.radius = self._longest * size // UNIT + _HALF_GAP

    def move(self, step: int, distance: int) -> None:
        across, down = DIRECTIONS[step]
        self.x += across * distance // UNIT
        self.y += down * distance // UNIT

    def front(self, step: int) -> int:
        """How far it extends in a direction, from the face's top left corner."""
        across, down = DIRECTIONS[step]
        return (self.x * across + self.y * down + self._shape[step] * self.size) // UNIT + _HALF_GAP

    def overlap(self, other: "Piece") -> tuple[int, int]:
        """How deep it is in the other, and the first direction in which it is least so.

        If they are apart, that is a depth of 0 or less, and any direction that parts them.
        """
        step = self._least_steps.get(other, 0)
        depth = self._depth(other, step)
        if depth > 0:
            estimates = (
                (self.x - other.x) * _ACROSS
                + (self.y - other.y) * _DOWN
                + self.size * self._lanes
                + other.size * other._back_lanes
            )
            bound = (depth + (2 - GAP)) * UNIT  # an estimate lacks two roundings, and the gap
            rivals = ((_LANE_SIGN + bound) * _ONES - estimates) & _SIGNS
            if rivals.bit_count() > 1:
                depth, step = min((self._depth(other, step), step) for step in _steps_in(rivals))
                self._least_steps[other] = step
        return depth, step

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
