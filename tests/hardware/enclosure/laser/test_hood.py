import math

import pytest
from manifold3d import Manifold

from hardware.enclosure.laser import assembly, hood, panels
from hardware.enclosure.laser.materials import screw_length
from hardware.enclosure.laser.shapes import circle, rectangle
from hardware.enclosure.laser.solids import prism, slab, triangles
from tests.hardware.enclosure.plans import LARGE_OLED, MODULES, overlap, plan
from tests.pi_app.workshop.usb_cabinets import ENCODER

pytestmark = pytest.mark.guide

PLANS = {
    "0.96": plan(sheet_mm=2.1),
    "1.3": plan('oled.chip = "sh1106"', sheet_mm=6),
    "2.42": plan(LARGE_OLED),
    "2.42-by-buttons": plan(LARGE_OLED + "\n" + ENCODER.replace('"none"', '"4"').split("[enc")[0]),
}
every_oled = pytest.mark.parametrize("plan", PLANS.values(), ids=PLANS)
EYES = {"small child": 150, "child": 250, "adult": 500}  # seated, above the table


def in_hood(plan, shape, near, far):
    """Behind the face by these depths."""
    solid = prism(shape, -hood.FACE - far, -hood.FACE - near)
    return assembly.on_front(plan, hood.on_face(solid, plan.hood), plan.hood.x)


def around(plan):
    shell = assembly.on_front(plan, hood.hood(plan.hood), plan.hood.x)
    return shell, *(slab(panel, plan.sheet) for panel in panels.cabinet(plan).values())


@every_oled
def test_the_module_lies_against_the_face_with_room_for_its_plugs(plan):
    width, height = MODULES[plan.config.oled.chip].board
    module = in_hood(plan, rectangle(width, height), 0, 6)
    at_top = in_hood(plan, rectangle(18, 3, 0, height / 2 - 2), 0, 35)
    at_side = in_hood(plan, rectangle(3, 18, 2 - width / 2), 0, 35)
    assert max(overlap(module + at_top + at_side, part) for part in around(plan)) < 0.01
    assert overlap(in_hood(plan, rectangle(width, height), -0.1, 0), around(plan)[0]) > 5


@every_oled
@pytest.mark.parametrize("eye_height", EYES.values(), ids=EYES)
def test_a_seated_player_a_metre_away_sees_every_pixel(plan, eye_height):
    lit = in_hood(plan, rectangle(*MODULES[plan.config.oled.chip].lit), 0.5, 0.51)  # under glass
    corners = triangles(lit).reshape(-1, 3)
    middle, parts = corners.mean(axis=0), around(plan)
    for bearing in map(math.radians, (-40, 0, 40)):
        eye = (1000 * math.sin(bearing), middle[1] - 1000 * math.cos(bearing), eye_height - 8)
        sight = Manifold.hull_points([*map(tuple, corners), eye])
        assert max(overlap(sight, part) for part in parts) < 1e-3
    # Its tilt is measured from the solid: the top of the picture is further back.
    top, bottom = corners[corners[:, 2].argmax()], corners[corners[:, 2].argmin()]
    tilt = math.degrees(math.atan2(top[1] - bottom[1], top[2] - bottom[2]))
    assert abs(tilt - math.degrees(math.atan2(eye[2] - middle[2], 1000))) < 20
    assert 15 < tilt < 35


@every_oled
def test_the_listed_screws_hold_the_hood_flat_on_the_wall(plan):
    shell, *wood = around(plan)
    assert max(overlap(shell, part) for part in wood) < 0.01
    assert max(overlap(shell.translate((0, 0.1, 0)), part) for part in wood) > 50
    bitten = screw_length(plan) - plan.sheet
    for x in plan.hood.screws:
        core = assembly.on_front(plan, prism(circle(2.5), -plan.sheet, bitten), x)
        assert max(overlap(core, part) for part in (shell, *wood)) < 0.01
        grip = assembly.on_front(plan, prism(circle(5.5) - circle(2.9), 0, bitten), x)
        assert (grip - shell).volume() < 0.01
    if plan.front_buttons:
        assert shell.bounding_box()[3] <= 56 - 28 / 2  # the first button's bezel
