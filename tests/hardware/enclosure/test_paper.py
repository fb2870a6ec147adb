import math
import subprocess
import sys
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
from shapely import LineString, Point, Polygon, affinity, union_all

from hardware.enclosure import bought
from hardware.enclosure.casework import write_casework
from hardware.enclosure.paper import design, marks, pages
from hardware.enclosure.paper.design import Shoebox
from hardware.enclosure.paper.marks import Line, circle, rectangle
from hardware.enclosure.paper.materials import materials, oled_extensions
from hardware.enclosure.paper.pdf import pages_as_pdf
from hardware.enclosure.paper.pieces import pieces
from hardware.enclosure.paper.steps import illustrated_steps
from hardware.enclosure.plan import FINGER_GAP, TOWER_RADIUS, Plan
from pi_app.workshop.checks import checks_for
from tests.wiring.cabinets import cabinet
from wiring.builds import build_config
from wiring.guide.shopping.wiring_items import JUMPER_MM
from wiring.guide.stages import doctor_parts

pytestmark = pytest.mark.guide

PAPER = "[enclosure]\nkind = 'paper'\n"
CONFIGS = {
    "shoebox": build_config("shoebox"),
    "smallest": cabinet(
        f"[servos]\ndriver = 'none'\n[buzzers]\nlamps = []\n{PAPER}sheet_mm = 2\nbutton_mm = 24\n"
        "button_hole_mm = 12\nboard_width_mm = 80\nboard_height_mm = 50\nboard_thickness_mm = 0.3"
    ),
    "largest": cabinet(
        f"[oled]\nchip = 'ssd1309'\nreset = 4\n[sound]\noutput = 'i2s'\n{PAPER}sheet_mm = 6\n"
        "button_mm = 100\nbutton_hole_mm = 90\nboard_width_mm = 300\nboard_height_mm = 250\n"
        "board_thickness_mm = 6\nservo = 'mg90s'"
    ),
    "usb": cabinet(f"[buzzers]\ndriver = 'usb'\n[knob]\ndriver = 'usb'\n{PAPER}"),
}
SHOEBOX = Shoebox(Plan(CONFIGS["shoebox"]))
PIXELS = 5  # to the millimetre


@pytest.fixture(params=CONFIGS, scope="module")
def box(request):
    return Shoebox(Plan(CONFIGS[request.param]))


@pytest.fixture(scope="module")
def inks(box):
    """Where each page of the PDF has ink, with y upwards."""
    pdf = pypdfium2.PdfDocument(pages_as_pdf(pages.lay_out(pieces(box).values())))
    images = (page.render(scale=PIXELS * 25.4 / 72).to_pil().convert("L") for page in pdf)
    return [np.asarray(image)[::-1] < 200 for image in images]


def extent(ink, axis):
    places = np.flatnonzero(ink.any(axis=axis))
    return places[0] / PIXELS, (places[-1] + 1) / PIXELS


def test_every_page_fits_a4_and_letter_and_has_a_true_ruler(inks):
    for ink in inks:
        assert ink.shape == pytest.approx((279 * PIXELS, 210 * PIXELS), abs=1)
        (left, right), (bottom, top) = extent(ink, 0), extent(ink, 1)
        assert min(left, bottom, 210 - right, 279 - top) >= 6.35
        row = round(pages.RULER_AT[1] * PIXELS)
        start, end = extent(ink[row - 1 : row + 1, : 120 * PIXELS], 0)
        assert end - start == pytest.approx(100, abs=0.7)


def test_a_printed_template_is_its_true_size():
    top = pieces(SHOEBOX)["Top"]
    (page,) = pypdfium2.PdfDocument(pages_as_pdf(pages.lay_out([top])))
    ink = np.asarray(page.render(scale=PIXELS * 25.4 / 72).to_pil().convert("L"))[::-1] < 200
    middle = pages.BOTTOM + pages.HEIGHT - 5 - top.size[1] / 2
    edges = np.flatnonzero(np.diff(ink[round(middle * PIXELS)].astype(int)) > 0) / PIXELS
    assert (edges[3] - edges[0], edges[2] - edges[1]) == pytest.approx((top.size[0], 24), abs=0.3)


def test_every_piece_is_on_a_page_and_no_two_overlap(box):
    every = pieces(box)
    laid = pages.lay_out(every.values())
    assert all(any(name in page.title for page in laid) for name in every)
    for page in (page for page in laid if "(" not in page.title):
        cuts = [m for m in page.marks if isinstance(m, Line) and m.stroke == marks.CUT]
        rings = [Polygon(cut.points) for cut in cuts]
        assert all(Polygon(page.clip).contains(ring) for ring in rings)
        outlines = [r for r in rings if not any(other.contains_properly(r) for other in rings)]
        assert len(outlines) == len(page.title.split(", "))
        assert not any(one.overlaps(other) for one, other in combinations(rings, 2))


def test_tiles_laid_target_on_target_give_the_whole_piece(box):
    piece = pieces(box)["Deck's middle"]
    tiles = list(pages.tiles(piece))

    def targets(tile):
        rings = (m for m in tile.marks if isinstance(m, Line) and m.stroke == marks.FINE)
        discs = (Polygon(ring.points) for ring in rings if ring.is_closed)
        return {n: d.centroid for n, d in enumerate(discs) if Polygon(tile.clip).contains(d)}

    def outline(tile):
        cuts = (m for m in tile.marks if isinstance(m, Line) and m.stroke == marks.CUT)
        return Polygon(next(cuts).points)

    laid = [(tiles[0], 0, 0)]
    for tile in tiles[1:]:
        own = targets(tile)
        shifts = [
            (x + at.x - own[n].x, y + at.y - own[n].y)
            for other, x, y in laid
            for n, at in targets(other).items()
            if n in own
        ]
        assert len(shifts) >= 2
        assert np.allclose(shifts, shifts[0])
        laid.append((tile, *shifts[0]))
    seen = [affinity.translate(outline(t) & Polygon(t.clip), x, y) for t, x, y in laid]
    assert union_all(seen).symmetric_difference(outline(tiles[0])).area < 0.01


def panels(piece):
    """The widths between a strip's folds, as drawn."""
    folds = (
        m for m in piece.marks if isinstance(m, Line) and m.stroke in (marks.SCORE, marks.CREASE)
    )
    xs = sorted(fold.points[0][0] for fold in folds if fold.points[0][0] == fold.points[1][0])
    return list(np.diff([0, *xs, piece.size[0]]))


def test_each_strip_as_drawn_folds_shut(box):
    every = pieces(box)
    strips = [
        (panels(every["Tower"]), box.tower),
        (panels(every["Post"]), box.post),
        (panels(every["Jaw"])[1:4], box.jaw),
        (panels(every["Desk"])[1:4], box.desk),
    ]
    if box.button_boxes:
        strips.append((2 * panels(every["Walls"]), box.buzzer))
    for widths, fold in strips:
        assert len(widths) == len(fold.turns)
        assert fold._replace(widths=widths).profile[-1] == pytest.approx((0, 0), abs=1e-6)
    assert every["Cap"].size[0] == pytest.approx(panels(every["Tower"])[0] + 2 * box.card)


def test_holes_pass_their_parts_and_leave_card_round_them(box):
    plan, every = box.plan, pieces(box)
    for piece in every.values():
        assert all(Polygon(piece.outline).buffer(-3).contains(Polygon(h)) for h in piece.holes)

    def passes(name, shape):
        return any(Polygon(hole).buffer(0.06).contains(shape) for hole in every[name].holes)

    if plan.leads:
        assert passes("Top", Point(0, 0).buffer(plan.sizes.button_hole_mm / 2))
        assert not passes("Top", Point(0, 0).buffer(plan.sizes.button_mm / 2))
        assert every["Walls"].size[1] >= bought.BUTTON_DEPTH
    if servo := plan.servo:
        for x, y in plan.pivots:
            ends = (
                x + math.copysign(1, x) * (d - bought.SHAFT_FROM_END) for d in (0, servo.length)
            )
            body = LineString([(end, y) for end in ends]).buffer(servo.width / 2, cap_style="flat")
            assert passes("Deck's middle", body)
            assert Polygon(rectangle(*box.inside)).buffer(-3).contains(body)
        assert box.plies * box.card + 1.5 + 2.5 < servo.drop - 2.5  # lid and tie, below the ears
        arms = LineString([(-servo.horn_length / 2, 0), (servo.horn_length / 2, 0)])
        horn = arms.buffer(bought.HORN_TIP / 2, cap_style="flat")
        assert passes("Lower pad", horn | Point(0, 0).buffer(bought.HORN_HUB / 2))
    window = Polygon(every["Desk"].holes[0]).centroid
    assert passes("Desk", Polygon(rectangle(*plan.oled_window[::-1], window.x, window.y)))


def test_the_wired_knob_goes_into_the_tower_and_its_wires_miss_the_prop(box):
    if not box.plan.has_knob:
        assert not pieces(box)["Cap"].holes
        return
    knob, (hole,) = bought.KNOB, pieces(box)["Cap"].holes
    shaft = Polygon(hole).centroid
    assert Polygon(hole).contains(shaft.buffer(knob.bush / 2))
    assert design.CAP_PLIES * design.THIN_CARD + knob.nut_height < knob.bush_height
    plugs = rectangle(knob.plugs_reach, design.PLUGS_WIDTH, knob.plugs_reach / 2)
    wired = Polygon(plugs) | Polygon(rectangle(*knob.board, 3))
    wired = affinity.translate(affinity.rotate(wired, 45, (0, 0)), shaft.x, shaft.y)
    inside = Polygon(rectangle(*box.tower.widths[:2]))
    assert inside.contains(wired)
    wire_hole = Polygon(circle(design.WIRE_HOLE, *design.WIRE_HOLE_AT))
    assert affinity.rotate(inside, 45).contains(wire_hole)
    assert not prop(box).intersects(wire_hole)


def prop(box):
    ring = Polygon(box.post.profile)
    x, y = np.subtract(design.PROP_AT, ring.centroid.coords[0])
    return affinity.translate(ring, x, y).buffer(box.card)


def test_nothing_on_the_floor_collides(box):
    parts = [prop(box), *(Polygon(rectangle(*bay.board.size, bay.x, bay.y)) for bay in box.bays)]
    assert all(Polygon(rectangle(*box.inside)).contains(part) for part in parts)
    assert not any(one.intersects(other) for one, other in combinations(parts, 2))
    hanging = box.plan.servo.drop if box.plan.servo else 0
    assert max(bay.board.height for bay in box.bays) + hanging < design.BOX_DEPTHS[0]
    assert box.desk.widths[2] + 2 * box.card < design.BOX_DEPTHS[0]


def test_turning_boards_and_holders_leave_room_for_a_finger(box):
    sizes, every = box.plan.sizes, pieces(box)
    reach = max(
        math.hypot(sizes.board_width_mm, box.slot) / 2, math.hypot(*every["Upper pad"].size) / 2
    )
    swept = [Point(pivot).buffer(reach) for pivot in box.plan.pivots]
    tower = affinity.rotate(Polygon(rectangle(*every["Cap"].size)), 45)
    assert all(a.distance(b) >= FINGER_GAP for a, b in combinations([*swept, tower], 2))
    assert all(Polygon(rectangle(box.plan.island, box.plan.island)).contains(s) for s in swept)
    rise = box.plan.servo.rise + 2.5 + 2 if box.plan.servo else box.card  # ears and foam tape
    assert every["Tower"].size[1] - design.TOWER_FLAP > rise + box.card + sizes.board_height_mm + 15
    pads = math.hypot(*box.pad) / 2
    assert math.hypot(*box.plan.pivots[0]) - pads > TOWER_RADIUS + design.TOWER_FLAP


def test_every_step_has_a_picture_and_the_checks_name_fitted_parts(box, tmp_path):
    case = write_casework(tmp_path, box.plan.config)
    fitted = {check.label.lower() for check in checks_for(box.plan.config)}
    for step in case.steps:
        assert ElementTree.parse(tmp_path / step.picture).findtext("{*}title") == step.title
        assert step.minutes
        assert set(doctor_parts(step) or ()) <= fitted
    page = ElementTree.parse(tmp_path / "templates/page-1.svg").getroot()
    assert (page.get("width"), page.get("viewBox")) == ("210mm", "0 -279 210 279")
    assert all(item.search for item in case.materials)
    listed = {item.part for item in case.materials}
    assert ("Masking tape" in listed) == any("masking tape" in step.text for step in case.steps)
    assert sum(item.kind == "part" for item in case.materials) <= 4
    assert {bay.name for bay in box.bays} < {size.part for size in case.sizes}


def test_an_ordinary_shoebox_will_do_for_the_shoebox_build():
    box = SHOEBOX
    assert np.less_equal(box.inside, (330, 200)).all()
    assert "Breadboard" in [bay.name for bay in box.bays]


def test_the_pis_power_and_hdmi_plugs_have_room_behind_it():
    box = SHOEBOX
    (pi,) = (bay for bay in box.bays if bay.name == "Pi")
    assert (
        box.inside[1] / 2 - (pi.y + pi.board.width / 2) >= 40 + 15
    )  # a plug, and its cable's bend


def test_the_lengthened_i2c_bus_rises_in_time_and_is_checked_for_missed_calls():
    box = SHOEBOX
    metres = (3 + oled_extensions(box)) * JUMPER_MM / 1000  # to the Pi, the PCA9685 and the OLED
    farads = (100 * metres + 3 * 15) * 1e-12  # allowances for a metre of wire, and for a chip
    assert math.log(0.7 / 0.3) * 1800 * farads < 300e-9  # the Pi's pull-up; the limit at 400 kHz
    (desk,) = (step for step, _ in illustrated_steps(box) if "OLED" in step.title)
    assert "system" in doctor_parts(desk)


def test_the_kit_is_printed_before_a_step_needs_it_and_there_is_card_to_stiffen_it():
    box = SHOEBOX
    texts = (step.text for step, _ in illustrated_steps(box))
    assert "`buzztower kit --out " in next(text for text in texts if "badge" in text)
    (card,) = (item for item in materials(box) if "greyboard" in item.search)
    assert card.quantity * max((297 // w) * (210 // h) for w, h in ((150, 100), (100, 150))) >= 4


def test_only_the_templates_are_removed(tmp_path):
    write_casework(tmp_path, CONFIGS["largest"])
    (mine := tmp_path / "templates/page-mine.svg").touch()
    write_casework(tmp_path, build_config("usb"))
    assert list(mine.parent.iterdir()) == [mine]


def test_without_the_guides_libraries_only_the_pdf_is_missing(tmp_path):
    code = (
        "import sys, pathlib; "
        "sys.modules.update(dict.fromkeys(['shapely', 'manifold3d', 'ezdxf', 'reportlab'])); "
        "from hardware.enclosure.casework import write_casework as write; "
        "from wiring.builds import build_config; "
        "print(write(pathlib.Path(sys.argv[1]), build_config('shoebox')).steps[0].text)"
    )
    said = subprocess.check_output([sys.executable, "-c", code, tmp_path], text=True)
    assert said.startswith("There is no `templates.pdf`")
    assert (tmp_path / "templates/page-1.svg").exists()
