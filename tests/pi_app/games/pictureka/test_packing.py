"""Packing's shortcuts give just what measuring everything would."""

import copy
import itertools
import random

import pytest

from pi_app.games.pictureka.tiles import packing
from pi_app.games.pictureka.tiles.piece import Piece
from pi_app.games.pictureka.tiles.shapes import STEPS, measured_shapes


def strewn(seed, count):
    """Pieces of every size, some of them off the face. Photos are square, so they tie often."""
    draw, names = random.Random(seed), sorted(measured_shapes())
    pieces = []
    for _ in range(count):
        name = draw.choice([draw.choice(names), "own_photo"])
        x, y, wish = *draw.choices(range(-20_000, 120_000), k=2), draw.randrange(12_500, 35_000)
        pieces.append(Piece(name, draw.randrange(STEPS), x, y, wish))
        pieces[-1].resize(draw.choice([wish, draw.randrange(wish // 2, wish)]))
    return pieces


def depths(one, other):
    return [one.front(step) + other.front(step - STEPS // 2) for step in range(STEPS)]


@pytest.mark.parametrize("seed", range(3))
def test_an_overlap_is_the_first_of_the_least_in_all_directions(seed):
    pairs = packing._touching(strewn(seed, 50))
    assert len(pairs) > 50
    for one, other in pairs:
        each, (depth, step) = depths(one, other), one.overlap(other)
        assert depth == each[step]
        assert step == each.index(min(each)) or depth <= 0


def test_the_sweep_finds_every_pair_whose_boxes_meet_in_order():
    pieces = strewn(1, 30)
    pairs = itertools.combinations(pieces, 2)
    assert packing._touching(pieces) == [pair for pair in pairs if min(depths(*pair)[::6]) > 0]


def test_a_piece_is_pushed_back_as_by_all_eight_walls_in_turn():
    for piece in strewn(1, 1500):
        slow = copy.copy(piece)
        for step, limit in packing._WALLS.items():
            slow.move(step, min(0, limit - slow.front(step)))
        packing._push_inside(piece)
        assert (piece.x, piece.y) == (slow.x, slow.y)
