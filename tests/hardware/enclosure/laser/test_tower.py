import functools
import math
import re

import numpy as np
import pytest
import shapely
from manifold3d import Manifold, OpType

from hardware.enclosure.laser import panels, tower
from hardware.enclosure.laser.shapes import circle, rectangle
from hardware.enclosure.laser.solids import prism, slab, triangles
from tests.hardware.enclosure.plans import FINGER, every_plan, listed, overlap

pytestmark = pytest.mark.guide


# A KY-040, written out afresh so that a slip in `bought` shows. z = 0 is the top of its body.
SHAFT = prism(circle(6), 7, 10) + prism(circle(6) & rectangle(10, 10, -3.5), 7, 20)
BUSH = prism(circle(7), 0, 7)
BODY = prism(rectangle(12, 12), -6.5, 0) + prism(rectangle(0.4, 2, 5.8), -1, 0.8)
BOARD = prism(shapely.box(-11, -11.5, 15.5, 11.5), -10.5, -6.5)  # with its solder
PLUGS = prism(shapely.box(11, -7.5, 31, 7.5), -11, -2.5)  # on either face of the board
BEND = prism(shapely.box(30, -4, 37, 4), -18, -2.5)
MODULE = (BODY + BUSH + BOARD + PLUGS + BEND).rotate((0, 0, 45))

# From here on, z = 0 is the top of the tower.
CAP = tower.cap(has_knob=True)
SEAT = tower.CAP_THICKNESS - tower.UNDER_NUT
NUT = prism(circle(11.5), 0, 2.6).translate((0, 0, tower.CAP_THICKNESS))
WHEEL = tower.wheel().translate((0, 0, tower.CAP_THICKNESS + tower.WHEEL_GAP))


def up(solid, z):
    return solid.translate((0, 0, z))


@functools.cache
def body(plan):
    return up(tower.tower(plan), -plan.tower_height)


def base(plan):
    cabinet, drop = panels.cabinet(plan), plan.height + plan.tower_height
    return (up(slab(cabinet[name], plan.sheet), -drop) for name in ("deck", "prop"))


def count_and_length(plan, note):
    item = listed(plan, note)
    return item.quantity, int(re.search(r"(\d+) [cm]m", item.rating)[1])


def test_the_module_seats_in_the_cap_and_can_neither_turn_nor_slide():
    for quarter in range(4):
        assert overlap(CAP, up(MODULE.rotate((0, 0, 90 * quarter)), SEAT)) < 0.01
    assert overlap(CAP, up(MODULE, SEAT + 0.1)) > 1
    assert overlap(CAP, up(MODULE.rotate((0, 0, 6)), SEAT)) > 0.1
    assert overlap(CAP, up(BUSH, SEAT).translate((0.4, 0, 0))) > 0.1


def test_the_nut_has_thread_and_a_seat_and_a_spanner_reaches_it():
    assert NUT.bounding_box()[5] < up(BUSH, SEAT).bounding_box()[5]
    assert overlap(CAP, up(NUT, -0.1)) > 5
    assert CAP.bounding_box()[5] <= NUT.bounding_box()[2]


def test_the_wheel_presses_on_to_the_shafts_tip_and_drives_it():
    shaft = up(SHAFT, SEAT)
    assert overlap(WHEEL, shaft) < 0.01
    assert overlap(up(WHEEL, -0.1), shaft) > 1
    for turn in (-6, 6):
        assert overlap(WHEEL.rotate((0, 0, turn)), shaft) > 0.05
    _, _, low, _, _, high = (WHEEL.translate((0, 0.3, 0)) ^ shaft).bounding_box()
    assert high - low >= 7  # the length that grips


def test_the_wheel_has_room_to_click_at_any_angle_and_then_meets_the_cap():
    fixed = CAP + NUT + up(BUSH, SEAT)
    for angle in range(0, 360, 40):
        assert overlap(up(WHEEL.rotate((0, 0, angle)), -1.2), fixed) < 0.01
    assert overlap(up(WHEEL, -1.6), CAP) > 100


def test_the_wheel_marks_no_hour():
    turned = WHEEL.rotate((0, 0, 30))
    changed = (WHEEL - turned) + (turned - WHEEL) - prism(circle(16), 0, 25)  # all but its bore
    assert changed.volume() < 0.1


@every_plan
def test_the_wired_module_goes_straight_down_into_the_tower_at_any_corner(plan):
    for quarter in range(4):
        module = up(MODULE.rotate((0, 0, 90 * quarter)), SEAT)
        way_in = Manifold.batch_boolean([up(module, z) for z in range(0, 20, 4)], OpType.Add)
        assert overlap(body(plan), way_in) < 0.01
    assert overlap(body(plan), CAP) < 0.01
    assert overlap(body(plan), up(CAP, -0.1)) > 70  # the whole wall bears


@every_plan
def test_five_plugs_drop_down_the_tower_and_through_the_deck(plan):
    way_down = prism(circle(math.hypot(5 * 2.54, 2.54) + 1), -999, 0)
    for part in (body(plan), *base(plan)):
        assert overlap(part, way_down) < 0.01


@every_plan
def test_the_listed_screws_hold_the_tower_and_its_cap(plan):
    count, length = count_and_length(plan, "For the tower")
    assert count == 10 + 2 * bool(plan.hood)
    deck, prop = base(plan)
    under_deck = -plan.tower_height - plan.sheet
    head_seat = tower.CAP_THICKNESS - 2.8
    for through, places, head, bitten in (
        (deck, tower.FOOT_SCREWS, (9, under_deck - 3, under_deck), (0, length - plan.sheet)),
        (CAP, tower.CAP_SCREWS, (6, head_seat, head_seat + 2.4), (head_seat - length, 0)),
    ):
        low, high = (z - plan.tower_height * (through is deck) for z in bitten)
        assert high - low >= 9
        for place in places:
            assert overlap(through, prism(circle(3, *place), -999, 99)) < 0.01
            heads = prism(circle(head[0], *place), *head[1:])
            assert max(overlap(heads, part) for part in (through, prop, up(WHEEL, -1.2))) < 0.01
            assert overlap(body(plan), prism(circle(2.5, *place), low, high)) < 0.01
            grip = prism(circle(6, *place) - circle(2.9, *place), low, high)
            assert (grip - body(plan)).volume() < 0.01


@every_plan
def test_the_deck_is_screwed_to_nuts_in_the_prop(plan):
    (deck, prop), (_, length) = base(plan), count_and_length(plan, "For the tower")
    top = -plan.tower_height
    for place in panels.DECK_SCREWS:
        screw = prism(circle(3, *place), top - length, top)
        nut_top = top - plan.sheet - panels.NUT_DEPTH
        nut = prism(rectangle(6.4, 5.5, *place), nut_top - 2.4, nut_top)
        assert overlap(deck + prop, screw + nut) < 0.01
        assert overlap(prop, up(nut, 0.2)) > 0.5
        assert overlap(prop, nut.translate((0, 0.3, 0))) > 0.5  # so it can't spin
        assert top - length < nut_top - 2.4
        assert overlap(body(plan), prism(circle(7, *place), top, 99)) < 0.01  # a screwdriver


@every_plan
def test_a_push_anywhere_on_the_wheel_falls_within_the_towers_foot(plan):
    pushed = shapely.MultiPoint(triangles(WHEEL)[..., :2].reshape(-1, 2)).convex_hull
    sole = triangles(body(plan).trim_by_plane((0, 0, -1), plan.tower_height - 1))
    assert shapely.MultiPoint(sole[..., :2].reshape(-1, 2)).convex_hull.contains(pushed)
    _, prop = base(plan)
    assert overlap(up(prop, plan.sheet + 0.1), body(plan)) > 1  # the prop is under its walls


@every_plan
def test_a_turning_board_clears_the_tower_and_a_hand_on_the_wheel(plan):
    top = plan.board_z + plan.sizes.board_height_mm - plan.height - plan.tower_height
    hand = prism(circle(200), -20, 99)  # its fingers hang below the cap
    for pivot in plan.pivots:
        swept = prism(circle(2 * plan.sweep, *pivot), -plan.tower_height, top)
        assert swept.min_gap(body(plan), 20) >= FINGER - 0.1
        assert swept.min_gap(hand, 40) >= 2 * FINGER


@every_plan
def test_the_listed_wires_reach_the_electronics_with_the_deck_lifted(plan):
    count, centimetres = count_and_length(plan, "For the knob")
    to_deck = 2 * 37 + plan.tower_height + plan.sheet
    assert count == 5
    assert 10 * centimetres > to_deck + 30  # so that they can be unplugged from below
    for bay in plan.bays:
        if bay.name in ("Pi", "Nano", "Stripboard", "Breadboard"):
            across = np.hypot(*rectangle(*bay.board.size, bay.x, bay.y).exterior.xy).max()
            assert 10 * centimetres + 300 > to_deck + plan.height + 120 + across
