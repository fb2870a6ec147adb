"""Obeying a dealt card's symbol, and changing one's mind."""

import pytest

from pi_app.games.pictureka.steps.pick_tiles import PickTiles
from pi_app.views.pointer import OnTile
from tests.pi_app.games.pictureka.playing import draw, sitting_of


@pytest.fixture
def swapping(quick):
    sitting = sitting_of(draw(quick, "green", "screen"))
    sitting.host.go(PickTiles(sitting, "swap"))
    quick.wait(1)
    return quick


def test_a_hold_picks_the_first_tile_and_another_takes_it_back(swapping):
    swapping.hold(1)
    assert swapping.view.figure.marked == {1}
    swapping.hold(1)
    assert (swapping.view.figure.marked, swapping.view.line) == (set(), "Pick two tiles")


def test_a_tile_that_is_touched_again_is_put_back(swapping):
    swapping.point(OnTile(4))
    assert swapping.view.figure.marked == {4}
    swapping.point(OnTile(4))
    assert swapping.view.figure.marked == set()


def test_only_the_roller_picks(swapping):
    swapping.tap(2)
    assert swapping.view.figure.marked == set()
