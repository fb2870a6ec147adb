import itertools
import math

import numpy as np
import pytest
import shapely

from hardware.enclosure import bought
from hardware.enclosure.laser.shapes import placed, rectangle
from hardware.enclosure.plan import SWITCH_X
from pi_app.games.small_world.print import boards, waterway
from tests.hardware.enclosure.plans import FINGER, PLANS, every_plan
from wiring.guide.circuits.switch import TAIL_MM

pytestmark = pytest.mark.guide

SWITCH_DEPTH = 45  # of a KCD1-104, with its spades on


def positions(plan, pivot):
    """The board from above, at every fifth degree."""
    board = rectangle(plan.sizes.board_width_mm, plan.sizes.board_thickness_mm)
    return np.array([placed(board, *pivot, angle) for angle in range(0, 180, 5)])


@every_plan
def test_no_two_boards_touch_at_any_pair_of_angles(plan):
    for one, other in itertools.combinations([positions(plan, p) for p in plan.pivots], 2):
        assert shapely.distance(one[:, None], other[None, :]).min() >= FINGER - 0.1


@every_plan
def test_the_kits_waterway_lies_on_the_deck_clear_of_the_boards(plan):
    inner = plan.side - 2 * waterway.DEPTH
    assert inner >= waterway.LENGTH
    for pivot in plan.pivots:
        assert shapely.contains(rectangle(inner - 10, inner - 10), positions(plan, pivot)).all()


def test_the_default_cabinet_is_made_for_the_print_kit():
    sizes = PLANS["default"].sizes
    assert (sizes.board_width_mm, sizes.board_height_mm) == (boards.WIDTH, boards.HEIGHT)
    assert (bought.STRIP_LENGTH, bought.STRIP_WIDTH) == (waterway.LENGTH, waterway.DEPTH)


def test_boards_are_numbered_clockwise_from_the_back_right():
    assert [pivot.angle for pivot in PLANS["default"].pivots] == [45, -45, -135, 135]


def test_the_plug_tail_reaches_from_the_switch_to_the_pi_with_slack():
    plan = PLANS["default"]
    (pi,) = (bay for bay in plan.bays if bay.name == "Pi")
    socket = (pi.x + pi.board.length / 2, pi.y + pi.board.width / 2, plan.sheet)
    spade = (SWITCH_X, plan.side / 2 - SWITCH_DEPTH, plan.height / 2)
    assert math.dist(socket, spade) + 40 < TAIL_MM
