import io

import numpy as np
import pytest
import trimesh

from hardware.enclosure.laser import tower
from hardware.enclosure.laser.holder import LEAF, horn_outline
from hardware.enclosure.laser.holder import holder as holder_for
from hardware.enclosure.laser.hood import hood_as_printed
from hardware.enclosure.laser.shapes import circle, rectangle
from hardware.enclosure.laser.solids import as_stl, prism
from hardware.enclosure.plan import HORN_POCKET
from tests.hardware.enclosure.plans import PLANS, every_plan, listed, overlap

pytestmark = pytest.mark.guide


def read_back(solid):
    """As a slicer would: from the file, joining corners that are in one place."""
    return trimesh.load(io.BytesIO(as_stl(solid)), file_type="stl")


def parts(plan):
    hoods = [hood_as_printed(plan.hood)] if plan.hood else []
    cap = tower.cap_as_printed(has_knob=plan.has_knob)
    return holder_for(plan), tower.tower(plan), cap, tower.wheel(), *hoods


@every_plan
def test_each_file_is_one_closed_solid_that_stands_on_the_bed(plan):
    for solid in parts(plan):
        mesh = read_back(solid)
        assert mesh.is_volume  # watertight, and wound outwards throughout
        assert len(solid.decompose()) == 1
        assert mesh.volume == pytest.approx(solid.volume(), rel=1e-4)
        assert mesh.bounds[0, 2] == pytest.approx(0, abs=1e-6)
        assert mesh.extents[:2].max() <= 100
        assert mesh.extents[2] <= int(listed(plan, "3D printer").rating.split()[0])


@every_plan
def test_nothing_overhangs_but_short_bridges(plan):
    for solid, bridge in zip(parts(plan), (9, 3, 3, 6.5, 3), strict=False):
        mesh = read_back(solid)
        hangs = (mesh.face_normals[:, 2] < -0.72) & (mesh.triangles_center[:, 2] > 0.01)
        spans = np.ptp(mesh.triangles[hangs][..., :2], axis=1).min(axis=1)
        assert (spans <= bridge).all()


def test_the_default_holder_takes_two_sheets_of_card_and_a_thick_game_board():
    assert PLANS["default"].grip == (0.6, 3.2)


@every_plan
def test_the_holders_springs_grip_every_board_in_its_range_and_its_posts_none(plan):
    holder, (thinnest, thickest) = holder_for(plan), plan.grip
    assert thinnest <= max(plan.sizes.board_thickness_mm, 0.6) <= thickest - 1
    middle = prism(rectangle(15, 99), plan.holder_foot + 0.01, 99)
    springs, posts = holder ^ middle, holder - middle
    assert len(springs.decompose()) == 4  # each is free to bend

    for thickness in (thinnest, (thinnest + thickest) / 2, thickest):
        rest = plan.holder_seat - (thickest - thickness) / 2
        board = prism(rectangle(plan.sizes.board_width_mm, thickness), rest, 300)
        assert overlap(posts, board) < 1e-4
        for nudge in ((0, 0, -0.1), (0, 0.1, 0), (0, -0.1, 0)):  # its foot is held in the middle
            assert overlap(posts, board.translate(nudge)) > 0.01
        pressed = (springs ^ board).decompose()
        assert len(pressed) == 4
        assert min(each.bounding_box()[5] for each in pressed) > rest + 7  # well up the board

    # A cantilever's strain at its root, when a knock pushes the board against the posts.
    tips = springs ^ prism(rectangle(99, thinnest), 0, 99)
    _, _, height, _, _, _ = tips.bounding_box()
    gap = 2 * (springs ^ prism(rectangle(99, 20, 0, 10), 0, 99)).bounding_box()[1]
    bend = (thickest + plan.sizes.fit_mm - gap) / 2
    assert gap >= 0.39  # or it would print shut
    assert 1.5 * LEAF * bend / (height - plan.holder_foot) ** 2 < 0.012
    left, _, _, right, _, _ = holder.trim_by_plane(
        (0, 0, 1), plan.holder_foot + 0.01
    ).bounding_box()
    assert right - left <= 25  # the kit's pictures come down to the edge on either side


@pytest.mark.parametrize("plan", [plan for plan in PLANS.values() if plan.servo])
def test_the_horn_slips_in_and_drives_the_holder(plan):
    holder = holder_for(plan)
    horn = prism(horn_outline(plan.servo), -5, HORN_POCKET)
    assert overlap(holder, horn) < 0.01
    assert overlap(holder, horn.rotate((0, 0, 4))) > 0.1
    assert overlap(holder, horn.translate((0, 0, 0.1))) > 1
    assert overlap(holder, prism(circle(4.2), 0, 99)) < 0.01  # the way in for its screw
    assert plan.holder_z > plan.height + 2  # above the heads of the servo's screws


@pytest.mark.parametrize("plan", [plan for plan in PLANS.values() if not plan.servo])
def test_a_hand_turned_holders_screw_bites_without_bottoming(plan):
    depth = int(listed(plan, "For the holders").rating.split()[2]) - plan.sheet
    assert 4 <= depth < plan.holder_foot
    assert overlap(holder_for(plan), prism(circle(2.5), 0, depth)) < 0.01
    assert overlap(holder_for(plan), prism(circle(3), 0, depth)) > 1
