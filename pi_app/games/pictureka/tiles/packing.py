"""Packs objects onto a face: they swell and jostle until it is full, then settle apart.

Printed kits depend on every step, so the arithmetic is in whole numbers.
"""

import itertools
from bisect import bisect_left, insort
from collections.abc import Sequence

from pi_app.games.pictureka.tiles.density import Density
from pi_app.games.pictureka.tiles.piece import GAP, Piece
from pi_app.games.pictureka.tiles.shapes import STEP_DEGREES, STEPS, UNIT, measured_shapes
from pi_app.plugin.content import Placed
from pi_app.plugin.rules import Chance

_Pairs = list[tuple[Piece, Piece]]

FACE = 100_000
MARGIN = 1_800
CORNER = 7_000  # cut off along each edge, for a rounded tile
LABEL_CORNER = 15_000  # the top left one holds a printed tile's number

_SLACK = 500  # how much of their gap objects may give up
_SWELLING_ROUNDS = 60
_MIDDLE = FACE // 2
_NEAR_SIDE = MARGIN + GAP // 2  # that a hull may reach
_FAR_SIDE = FACE - _NEAR_SIDE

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


def pack(pictures: Sequence[str], density: Density, chance: Chance) -> tuple[Placed, ...]:
    pieces = _scatter(pictures, density, chance)
    smallest = density.smallest * FACE // 1000
    for _ in range(_SWELLING_ROUNDS):
        squeezed = _jostle(pieces, _touching(pieces))
        for piece in pieces:
            width, wish = piece.width, piece.wish
            if width > smallest and piece in squeezed:
                width = width * 99 // 100
                piece.resize(width if width > smallest else smallest)
            elif width < smallest or (width < wish and piece not in squeezed):
                width = width * 104 // 100
                piece.resize(width if width < wish else wish)
    for rounds in itertools.count():
        pairs = _touching(pieces)
        if _are_settled(pieces, pairs):
            break
        # A jam that will not clear may take the smallest objects under their size, so that it ends.
        floor = smallest if rounds < 200 else 0
        for piece in _jostle(pieces, pairs):
            piece.resize(max(piece.width * 99 // 100, floor))
    return tuple(
        Placed(p.picture, p.x / FACE, p.y / FACE, p.size / FACE, p.steps * STEP_DEGREES)
        for p in pieces
    )


def _scatter(pictures: Sequence[str], density: Density, chance: Chance) -> list[Piece]:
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
        pieces.append(Piece(picture, steps, x, y, wish * FACE // 1000))
    return pieces


def _jostle(pieces: Sequence[Piece], pairs: _Pairs) -> set[Piece]:
    """Push overlapping pieces apart. Returns those that overlapped by more than the slack."""
    squeezed = set()
    for one, other in pairs:
        depth, step = one.overlap(other)
        if depth > 0:
            one.push_apart(other, step, depth)
            if depth > _SLACK:
                squeezed.add(one)
                squeezed.add(other)
    for piece in pieces:
        _push_inside(piece)
    return squeezed


def _push_inside(piece: Piece) -> None:
    """Push it back from each wall in turn. Away from the corners, only the sides can matter."""
    x, y = piece.x, piece.y
    from_corner = (x if x < _MIDDLE else FACE - x) + (y if y < _MIDDLE else FACE - y)
    spare = from_corner - piece.slant
    if spare < LABEL_CORNER and (spare < CORNER or x + y - piece.slant < LABEL_CORNER):
        for step, limit in _WALLS.items():
            if (beyond := piece.front(step) - limit) > 0:
                piece.move(step, -beyond)
        return
    if x < _MIDDLE:
        if x - piece.left < _NEAR_SIDE:
            piece.x = _NEAR_SIDE + piece.left
    elif x + piece.right > _FAR_SIDE:
        piece.x = _FAR_SIDE - piece.right
    if y < _MIDDLE:
        if y - piece.up < _NEAR_SIDE:
            piece.y = _NEAR_SIDE + piece.up
    elif y + piece.down > _FAR_SIDE:
        piece.y = _FAR_SIDE - piece.down


def _touching(pieces: Sequence[Piece]) -> _Pairs:
    """The pairs whose upright bounding boxes are within the gap, in the order of `pieces`."""
    lefts = [piece.x - piece.left for piece in pieces]
    order = sorted(range(len(pieces)), key=lefts.__getitem__)
    lefts.sort()
    tops = [piece.y - piece.up for piece in pieces]
    bottoms = [piece.y + piece.down + GAP for piece in pieces]
    later: list[list[int]] = [[] for _ in pieces]  # the neighbours of each
    for rank, one in enumerate(order, start=1):
        piece, top, bottom = pieces[one], tops[one], bottoms[one]
        for other in order[rank : bisect_left(lefts, piece.x + piece.right + GAP, rank)]:
            if tops[other] < bottom and top < bottoms[other]:
                if one < other:
                    insort(later[one], other)
                else:
                    insort(later[other], one)
    return [
        (piece, pieces[other])
        for piece, others in zip(pieces, later, strict=True)
        for other in others
    ]


def _are_settled(pieces: Sequence[Piece], pairs: _Pairs) -> bool:
    """Whether none overlaps another, or a wall, by more than the slack."""
    return all(one.overlap(other)[0] <= _SLACK for one, other in pairs) and all(
        piece.front(step) <= limit + _SLACK for piece in pieces for step, limit in _WALLS.items()
    )
