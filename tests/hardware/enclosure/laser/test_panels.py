import itertools
import math

import pytest
import shapely
from manifold3d import Manifold, OpType

from hardware.enclosure import bought
from hardware.enclosure.laser import panels, pieces, tower
from hardware.enclosure.laser.assembly import on_pivot
from hardware.enclosure.laser.joinery import Panel
from hardware.enclosure.laser.shapes import circle, rectangle
from hardware.enclosure.laser.solids import prism, slab
from hardware.enclosure.plan import CABLES_X, SPEAKER_X, SWITCH_X
from tests.hardware.enclosure import plans
from tests.hardware.enclosure.plans import MODULES, PLANS, every_plan, overlap

pytestmark = pytest.mark.guide

SWITCH = (19, 12.9), (21, 15)  # a KCD1-104's body, and its bezel


def slabs(plan, box):
    return {name: slab(panel, plan.sheet) for name, panel in box.items()}


def as_cut(plan):
    """The cabinet's pieces and splice plates."""
    splits = pieces.cabinet(plan).values()
    return dict(enumerate(piece for each in splits for piece in each.panels))


def joined(solids):
    return Manifold.batch_boolean(list(solids), OpType.Add)


def block(size, middle):
    return Manifold.cube(size, True).translate(middle)


def rod(diameter, middle, axis, length=30):
    turn = {"x": (0, 90, 0), "y": (90, 0, 0), "z": (0, 0, 0)}[axis]
    return Manifold.cylinder(length, diameter / 2, -1, 64, True).rotate(turn).translate(middle)


def edges_of_box(side, height, sheet):
    """The twelve bars where two panels meet."""
    inner, low = side - 2 * sheet, height - 2 * sheet
    hollows = [(side + 1, inner, low), (inner, side + 1, low), (inner, inner, height + 1)]
    middle = (0, 0, height / 2)
    return block((side, side, height), middle) - joined(block(size, middle) for size in hollows)


@every_plan
def test_no_two_panels_want_the_same_space(plan):
    for box in (as_cut(plan), panels.buzzer_box(plan, 1)):
        for one, other in itertools.combinations(slabs(plan, box).values(), 2):
            assert overlap(one, other) < 0.01


@every_plan
def test_a_buzzers_joints_leave_no_gap(plan):
    box = joined(slabs(plan, panels.buzzer_box(plan, 1)).values())
    assert (edges_of_box(plan.buzzer_side, plan.buzzer_height, plan.sheet) - box).volume() < 0.01


@every_plan
def test_the_bases_joints_leave_no_gap_and_only_the_deck_has_play(plan):
    solids = slabs(plan, panels.cabinet(plan))
    gaps = edges_of_box(plan.side, plan.height, plan.sheet) - joined(solids.values())
    assert gaps.trim_by_plane((0, 0, -1), plan.sheet - plan.height).volume() < 0.01
    walls = joined(solid for name, solid in solids.items() if name != "deck")
    for way in ((1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0)):
        assert overlap(solids["deck"].translate([0.09 * w for w in way]), walls) < 0.01
        assert overlap(solids["deck"].translate([0.2 * w for w in way]), walls) > 1


@every_plan
def test_the_prop_is_held_by_the_floor_and_holds_the_deck(plan):
    solids = slabs(plan, panels.cabinet(plan))
    for nudge in ((0.1, 0, 0), (-0.1, 0, 0), (0, 0.1, 0), (0, -0.1, 0), (0, 0, -0.1)):
        assert overlap(solids["prop"].translate(nudge), solids["floor"]) > 0.1
    assert overlap(solids["prop"].translate((0, 0, 0.1)), solids["deck"]) > 1


@every_plan
def test_every_panel_is_sturdy_with_its_marks_on_it(plan):
    for panel in (
        *as_cut(plan).values(),
        *pieces.buzzer_box(plan, 6).values(),
        *panels.trial(plan),
    ):
        outlines = [panel.shape.exterior, *panel.shape.interiors]
        for one, other in itertools.combinations(outlines, 2):
            assert one.distance(other) >= 2, panel.name
        assert (
            panel.shape.buffer(0.2).covers(shapely.MultiLineString(panel.marks)) or not panel.marks
        )


@every_plan
def test_a_button_drops_through_its_hole_but_its_bezel_does_not(plan):
    box, top = joined(slabs(plan, panels.buzzer_box(plan, 1)).values()), plan.buzzer_height
    thread, depth = plan.sizes.button_hole_mm, bought.BUTTON_DEPTH
    below = (0, 0, top - plan.sheet - depth / 2)
    assert overlap(box, rod(thread, (0, 0, top), "z")) < 0.01
    assert overlap(box, rod(thread + 0.2, (0, 0, top), "z")) > 1
    assert overlap(box, rod(thread + 14, below, "z", depth)) < 0.01  # its nut
    assert plan.sizes.button_mm < plan.buzzer_side


@pytest.mark.parametrize("plan", [plan for plan in PLANS.values() if plan.servo])
def test_a_servo_fits_snugly_with_its_shaft_on_the_pivot(plan):
    deck, servo = slab(panels.cabinet(plan)["deck"], plan.sheet), plan.servo
    middle = servo.length / 2 - bought.SHAFT_FROM_END

    def clash(shape, pivot):
        return overlap(deck, on_pivot(prism(shape, -10, 10), pivot, plan.height))

    for pivot in plan.pivots:
        assert clash(rectangle(servo.length, servo.width, middle), pivot) < 0.01
        assert clash(rectangle(servo.length + 0.6, servo.width, middle), pivot) > 1
        assert clash(rectangle(servo.length, servo.width + 0.6, middle), pivot) > 1
        for pitch, side in itertools.product((27, 28, 29), (-1, 1)):
            assert clash(circle(2, middle + side * pitch / 2), pivot) < 0.01
            assert clash(circle(3.8, middle + side * pitch / 2), pivot) > 1  # the screw's head


@every_plan
def test_the_walls_let_through_what_they_must(plan):
    base, half = joined(slabs(plan, as_cut(plan)).values()), plan.side / 2
    passing = [block((24, 30, 14), (CABLES_X, half, 22))]
    passing += [rod(10, (lead.side * half, lead.y, 18), "x") for lead in plan.leads]
    if plan.hood:
        width, height = MODULES[plan.config.oled.chip].board
        passing.append(block((width, 30, height), (plan.hood.x, -half, plan.height / 2)))
    rocker, bezel = (block((x, 30, z), (SWITCH_X, half, plan.height / 2)) for x, z in SWITCH)
    assert (overlap(base, rocker) < 0.01) == plan.has_switch
    assert overlap(base, bezel) > 1
    assert overlap(base, joined(passing)) < 0.01
    front_holes = len(panels.cabinet(plan)["front"].shape.interiors)
    assert front_holes == 3 * bool(plan.hood) + 7 * plan.has_speaker
    assert len({lead[1:] for lead in plan.leads}) == plan.config.buzzers.count
    grille = overlap(base, rod(2, (SPEAKER_X, -half, 30), "y")) < 0.01
    assert grille == plan.has_speaker


@pytest.mark.parametrize(("name", "across"), [("default", 49), ("least", 23)])
def test_the_floor_has_the_pis_holes(name, across):
    floor, pi = panels.cabinet(PLANS[name])["floor"].shape, PLANS[name].bays[0]
    x, y = pi.x + pi.board.length / 2 - 3.5, pi.y - pi.board.width / 2 + 3.5
    for hole in itertools.product((x, x - 58), (y, y + across)):
        assert not floor.intersects(circle(2.5, *hole))
        assert floor.intersects(circle(3.2, *hole))


@every_plan
def test_everything_inside_has_room(plan):
    base, front = joined(slabs(plan, as_cut(plan)).values()), -plan.inside
    things = [
        prism(rectangle(*bay.board.size, bay.x, bay.y), 0, bay.board.height).translate(
            (0, 0, plan.sheet)
        )
        for bay in plan.bays
    ]
    if plan.config.pi != "none":
        pi = plan.bays[0]
        things[0] += block((45, pi.board.width, 20), (pi.x - pi.board.length / 2 - 22, pi.y, 20))
        things[0] += block((pi.board.length, 45, 20), (pi.x, pi.y + pi.board.width / 2 + 22, 20))
    if plan.hood:
        things.append(block((36, 35, 36), (plan.hood.x, front + 17.5, plan.height / 2)))
        things += [rod(6, (x, front + 1.5, plan.height / 2), "y", 3) for x in plan.hood.screws]
    if plan.has_switch:
        things.append(block((19, 45, 13), (SWITCH_X, plan.inside - 22.5, plan.height / 2)))
    under_deck = plan.height - plan.sheet
    things += [rod(9, (*screw, under_deck - 2), "z", 4) for screw in tower.FOOT_SCREWS]
    things.append(rod(14, (0, 0, under_deck - 15), "z"))  # the knob's wires
    if servo := plan.servo:
        hanging = prism(rectangle(33, servo.width, 5.5), -servo.drop, 0)
        things += [on_pivot(hanging, pivot, plan.height - plan.sheet) for pivot in plan.pivots]
    for one, other in itertools.combinations([base, *things], 2):
        assert overlap(one, other) < 0.01
    room = block((plan.side, plan.side, plan.height), (0, 0, plan.height / 2))
    assert (joined(things) - room).is_empty()


@every_plan
def test_the_trials_strip_fills_a_notch_of_its_square(plan):
    _, square, strip = (panel.shape for panel in panels.trial(plan))
    strip = shapely.affinity.translate(strip, 0, square.bounds[1] + plan.sheet - strip.bounds[3])
    left, bottom, right, _ = square.bounds
    seam = shapely.box(left, bottom, right, bottom + plan.sheet)
    assert (square & strip).area < 1e-6
    assert (seam - square - strip).area < 1e-6


@every_plan
def test_a_slap_goes_down_a_buzzers_walls_and_within_its_feet(plan):
    solids = slabs(plan, panels.buzzer_box(plan, 1))
    top, floor = solids.pop("top"), solids.pop("floor")
    for wall in solids.values():  # wood bears on wood, so no glue is loaded
        assert overlap(top.translate((0, 0, -0.1)), wall) > 0.1 * plan.sheet * 20
        assert overlap(wall.translate((0, 0, -0.1)), floor) > 0.1 * plan.sheet * 20
    outline = panels.buzzer_box(plan, 1)["floor"].shape
    assert all(outline.contains(circle(20, *foot)) for foot in plan.buzzer_feet)
    stance = shapely.MultiPoint(plan.buzzer_feet).convex_hull
    dome = 8 + plan.buzzer_height + 20  # above the table
    assert stance.contains(circle(2 * dome * math.tan(math.radians(22))))  # a slanting slap
    assert stance.contains(circle(plan.sizes.button_mm + 20))  # or one on the rim


@every_plan
def test_each_end_of_a_lead_has_slots_for_a_tie_beside_its_hole(plan):
    def slots_near(panel, x, y):
        holes = map(shapely.Polygon, panel.shape.interiors)
        return [h for h in holes if h.area < 12 and h.distance(shapely.Point(x, y)) < 20]

    back, floor = panels.buzzer_box(plan, 1)["back"], panels.cabinet(plan)["floor"]
    ends = [slots_near(back, 0, 18 - plan.buzzer_height / 2)]
    ends += [slots_near(floor, lead.side * plan.inside, lead.y) for lead in plan.leads]
    for one, other in ends:
        assert 5 <= one.distance(other) <= 8  # a lead lies between them
        assert one.minimum_rotated_rectangle.length >= 2 * (3.5 + 2)  # passes a 2.5 mm tie


def test_with_handsets_the_trial_has_no_buttons_hole():
    both = PLANS["default"], plans.plan('buzzers.driver = "usb"')
    assert [len(panels.trial(each)[1].shape.interiors) for each in both] == [1, 0]


def test_a_hole_that_would_cut_a_panel_in_two_is_an_error():
    with pytest.raises(ValueError, match="not one piece"):
        Panel("strip", rectangle(100, 10)).pierced([circle(20)])
