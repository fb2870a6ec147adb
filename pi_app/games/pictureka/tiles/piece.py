"""One object while it is being packed: its hull's place and size, and how it overlaps another.

Two hulls overlap by the least of their overlaps in the 24 directions, and finding that is most of
the work of packing. So all 24 are estimated at once, as the lanes of one long integer, and only
those that might be the least are worked out exactly.
"""

from collections.abc import Iterable, Iterator

from pi_app.games.pictureka.tiles.shapes import DIRECTIONS, STEPS, UNIT, shape_of

GAP = 1_200  # that objects try to keep

_PADDING = GAP // 2 * UNIT
_HALF_TURN = STEPS // 2
_LANE_BITS = 30  # a lane holds up to five faces' widths, in thousandths, and a sign


def _lanes(numbers: Iterable[int]) -> int:
    """One integer with a lane for each direction. Sums and multiples act on every lane."""
    return sum(number << _LANE_BITS * step for step, number in enumerate(numbers))


_ACROSS, _DOWN = map(_lanes, zip(*DIRECTIONS, strict=True))
_ONES = _lanes([1] * STEPS)
_SIGNS = _ONES << _LANE_BITS - 1


class Piece:
    """Lengths are whole numbers. A `step` is an index of `DIRECTIONS`."""

    def __init__(self, picture: str, steps: int, x: int, y: int, wish: int) -> None:
        self.picture = picture
        self.steps = steps
        self.wish = wish  # the mean width that it would like
        self.x, self.y = x, y
        self._shape = shape_of(picture, steps)
        self._back_shape = self._shape[_HALF_TURN:] + self._shape[:_HALF_TURN]
        self._shape_lanes, self._back_lanes = _lanes(self._shape), _lanes(self._back_shape)
        self._shape_width = sum(self._shape) // _HALF_TURN
        self._least_steps: dict[Piece, int] = {}  # of each overlap, when it was last measured
        self.resize(wish // 2)

    def resize(self, width: int) -> None:
        self.width = width
        self.size = width * UNIT // self._shape_width

    def move(self, step: int, distance: int) -> None:
        across, down = DIRECTIONS[step]
        self.x += across * distance // UNIT
        self.y += down * distance // UNIT

    def front(self, step: int) -> int:
        """How far it extends in a direction, with its half of the gap."""
        across, down = DIRECTIONS[step]
        return (self.x * across + self.y * down + self._shape[step] * self.size + _PADDING) // UNIT

    def box(self) -> tuple[int, int, int, int]:
        """Its left, right, top and bottom."""
        return -self.front(12), self.front(0), -self.front(18), self.front(6)

    def overlap(self, other: "Piece") -> tuple[int, int]:
        """How deep it is in the other, and the first direction in which it is least so.

        If they are apart, that is a depth of 0 or less, and any direction that parts them.
        """
        step = self._least_steps.get(other, 0)
        depth = self._depth(other, step)
        if depth > 0:
            # An estimate lacks the padding, and two roundings down.
            estimates = (
                (self.x - other.x) * _ACROSS
                + (self.y - other.y) * _DOWN
                + self.size * self._shape_lanes
                + other.size * other._back_lanes
            )
            rivals = (_SIGNS + (depth + 2 - GAP) * UNIT * _ONES - estimates) & _SIGNS
            if rivals.bit_count() > 1:
                depth, step = min((self._depth(other, step), step) for step in _steps_in(rivals))
                self._least_steps[other] = step
        return depth, step

    def _depth(self, other: "Piece", step: int) -> int:
        return self.front(step) + other.front(step - _HALF_TURN)


def _steps_in(signs: int) -> Iterator[int]:
    """The lanes whose top bit is set."""
    while signs:
        length = signs.bit_length()
        yield length // _LANE_BITS - 1
        signs ^= 1 << length - 1
