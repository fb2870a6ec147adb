"""Packs objects onto a face: they swell and jostle until it is full, then settle apart.

Printed kits depend on every step, so the arithmetic is in whole numbers.
"""

import itertools
from collections.abc import Sequence
from operator import add

from pi_app.games.pictureka.tiles.density import Density
from pi_app.games.pictureka.tiles.shapes import (
    DIRECTIONS,
    STEP_DEGREES,
    STEPS,
    UNIT,
    measured_shapes,
    shape_of,
)
from pi_app.plugin.content import Placed
from pi_app.plugin.rules import Chance

FACE = 100_000
MARGIN = 1_800
CORNER = 7_000  # cut off along each edge, for a rounded tile
LABEL_CORNER = 15_000  # the top left one holds a printed tile's number

_GAP = 1_200  # that objects try to keep
_SLACK = 500  # how much of it they may give up
_SWELLING_ROUNDS = 60
_HALF_TURN = STEPS // 2

# The limit of the face in a direction, clockwise from the right.
_WALLS = {
    0: FACE - MARGIN,
    3: (2 * FACE - CORNER) * 707 // UNIT,
    6: FACE - MARGIN,
    9: (FACE - CORNER) * 707 // UNIT,
    12: -MARGIN,
    15: -LABEL_CORNER * 707 // UNIT,
    18: -MARGIN,
    21: (FACE - CORNER) * 707 // UNIT,
}


class _Piece:
    def __init__(self, picture: str, steps: int, x: int, y: int, wish: int) -> None:
        self.picture = picture
        self.steps = steps
        self.wish = wish  # the mean width that it would like
        self._x, self._y = x, y
        self._shape = shape_of(picture, steps)
        self._shape_width = sum(self._shape) // _HALF_TURN
        self.width = 0
        self.resize(wish // 2)

    def resize(self, width: int) -> None:
        if width == self.width:
            return
        self.width = width
        self._size = size = width * UNIT // self._shape_width
        self._reaches = [
            (across, down, reach * size + _GAP // 2 * UNIT)
            for reach, (across, down) in zip(self._shape, DIRECTIONS, strict=True)
        ]
        self._measure()

    def move(self, step: int, distance: int) -> None:
        across, down = DIRECTIONS[step]
        self._x += across * distance // UNIT
        self._y += down * distance // UNIT
        self._measure()

    def placed(self) -> Placed:
        angle = self.steps * STEP_DEGREES
        return Placed(self.picture, self._x / FACE, self._y / FACE, self._size / FACE, angle)

    def _measure(self) -> None:
        """How far it extends in each direction, and in the opposite one, gap included."""
        x, y = self._x, self._y
        self.front = [
            (x * across + y * down + reach) // UNIT for across, down, reach in self._reaches
        ]
        self.back = self.front[_HALF_TURN:] + self.front[:_HALF_TURN]


def pack(pictures: Sequence[str], density: Density, chance: Chance) -> tuple[Placed, ...]:
    pieces = _scatter(pictures, density, chance)
    smallest = density.smallest * FACE // 1000
    for _ in range(_SWELLING_ROUNDS):
        squeezed = _jostle(pieces)
        for piece in pieces:
            if piece.width < smallest or piece not in squeezed:
                piece.resize(min(piece.width * 104 // 100, piece.wish))
            else:
                piece.resize(max(piece.width * 99 // 100, smallest))
    for rounds in itertools.count():
        if not any(_depth(*pair) > _SLACK for pair in _touching(pieces)) and _are_inside(pieces):
            break
        # A jam that will not clear may take the smallest objects under their size, so that it ends.
        floor = smallest if rounds < 200 else 0
        for piece in _jostle(pieces):
            piece.resize(max(piece.width * 99 // 100, floor))
    return tuple(piece.placed() for piece in pieces)


def _scatter(pictures: Sequence[str], density: Density, chance: Chance) -> list[_Piece]:
    """Starts each object in its own cell. A few wish to be large; most lean only a little."""
    side = next(side for side in itertools.count(1) if side * side >= len(pictures))
    cell = FACE // side
    cells = chance.shuffled(itertools.product(range(side), repeat=2))
    smallest, spread = density.smallest, density.largest - density.smallest
    # A family's photos rank highest, since a face is hard to know when it is small.
    ranking = sorted(chance.shuffled(pictures), key=lambda name: name not in measured_shapes())
    pieces = []
    for rank, picture in enumerate(ranking):
        x, y = (index * cell + chance.below(cell) for index in cells[rank])
        wish = smallest + spread * (rank + 1) ** 2 // len(pictures) ** 2
        steps = chance.below(STEPS) if chance.below(5) == 0 else (chance.below(7) - 3) % STEPS
        pieces.append(_Piece(picture, steps, x, y, wish * FACE // 1000))
    return pieces


def _jostle(pieces: Sequence[_Piece]) -> set[_Piece]:
    """Push overlapping pieces apart. Returns those that overlapped by more than the slack."""
    squeezed = set()
    for one, other in _touching(pieces):
        depths = list(map(add, one.front, other.back))
        depth = min(depths)
        if depth > 0:
            step = depths.index(depth)
            one.move(step, -depth * 2 // 3)
            other.move(step, depth * 2 // 3)
        if depth > _SLACK:
            squeezed |= {one, other}
    for piece in pieces:
        for step, limit in _WALLS.items():
            if piece.front[step] > limit:
                piece.move(step, limit - piece.front[step])
    return squeezed


def _touching(pieces: Sequence[_Piece]) -> list[tuple[_Piece, _Piece]]:
    """The pairs whose upright bounding boxes meet."""
    boxes = [(p, -p.back[0], p.front[0], -p.back[6], p.front[6]) for p in pieces]
    return [
        (one, other)
        for index, (one, left, right, top, bottom) in enumerate(boxes, start=1)
        for other, its_left, its_right, its_top, its_bottom in boxes[index:]
        if its_left < right and left < its_right and its_top < bottom and top < its_bottom
    ]


def _depth(one: _Piece, other: _Piece) -> int:
    return min(front + back for front, back in zip(one.front, other.back, strict=True))


def _are_inside(pieces: Sequence[_Piece]) -> bool:
    return all(
        piece.front[step] <= limit + _SLACK for piece in pieces for step, limit in _WALLS.items()
    )
