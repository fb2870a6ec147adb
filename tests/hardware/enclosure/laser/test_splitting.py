import itertools

import pytest
import shapely

from hardware.enclosure import bought
from hardware.enclosure.casework import write_casework
from hardware.enclosure.laser import panels, pieces
from hardware.enclosure.laser.joinery import Panel
from hardware.enclosure.laser.shapes import circle, placed, rectangle
from hardware.enclosure.laser.splitting import NoSeam, Splicing, split
from hardware.enclosure.laser.steps import plate_places
from tests.hardware.enclosure.plans import PLANS, plan
from wiring.errors import Refusal

pytestmark = pytest.mark.guide

BEDS = {"495x279": plan(bed_mm=[279, 495]), "430x390": plan(bed_mm=[430, 390])}
every_plan = pytest.mark.parametrize("plan", (PLANS | BEDS).values(), ids=PLANS | BEDS)


@pytest.mark.parametrize(
    ("plan", "floor", "wall"),
    [
        (PLANS["default"], 1, 1),
        (plan(bed_mm=[441, 441]), 1, 1),
        (BEDS["495x279"], 2, 1),
        (BEDS["430x390"], 4, 2),
        (PLANS["small-bed"], 6, 2),
    ],
)
def test_panels_are_split_only_as_often_as_they_must_be(plan, floor, wall):
    counts = {name: len(each.pieces) for name, each in pieces.cabinet(plan).items()}
    assert counts == {"floor": floor, "deck": floor, "prop": 1} | dict.fromkeys(pieces.WALLS, wall)


@every_plan
def test_the_pieces_make_up_the_panel_with_every_hole_whole_and_no_splinter(plan):
    for name, panel in panels.cabinet(plan).items():
        shapes = [piece.shape for piece in pieces.cabinet(plan)[name].pieces]
        assert (shapely.union_all(shapes) ^ panel.shape).area < 1e-3
        assert sum(shape.area for shape in shapes) == pytest.approx(panel.shape.area)
        assert sum(len(shape.interiors) for shape in shapes) == len(panel.shape.interiors)
        for shape in shapes:
            stout = shape.buffer(-0.95, join_style="mitre").buffer(0.95, join_style="mitre")
            assert (shape - stout).area < 1


@every_plan
def test_neighbours_lock_together_and_share_a_plate(plan):
    for cut, plates in pieces.cabinet(plan).values():
        for one, other in itertools.combinations([piece.shape for piece in cut], 2):
            if (one.buffer(0.01) & other).area < 0.3:  # they meet along less than 30 mm
                continue
            for nudge in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                assert (placed(one, *nudge) & other).area > 1
            glued = [min((p.shape & one).area, (p.shape & other).area) for p in plates]
            assert max(glued) > 150


@every_plan
def test_plates_cover_no_hole_and_no_foots_place(plan):
    for name, panel in panels.cabinet(plan).items():
        for plate in pieces.cabinet(plan)[name].plates:
            assert panel.shape.contains(plate.shape.buffer(2))
    for plate in pieces.cabinet(plan)["floor"].plates:
        assert not any(plate.shape.intersects(circle(20, *foot)) for foot in plan.feet)
    assert bought.FOOT[1] >= plan.sheet + 2


@every_plan
def test_pieces_that_share_a_label_are_alike(plan):
    areas = {}
    for piece in pieces.everything(plan):
        assert piece.label
        assert areas.setdefault(piece.label, piece.shape.area) == pytest.approx(piece.shape.area)


def test_a_panel_with_no_room_for_a_seam_is_not_split():
    slotted = Panel("slotted", rectangle(500, 74)).pierced([rectangle(400, 10)])
    with pytest.raises(NoSeam):
        split(slotted, (294, 194), 3, Splicing(28, 10))


def test_a_cabinet_that_cannot_be_split_is_refused_and_costs_no_file(tmp_path, monkeypatch):
    monkeypatch.setattr(panels, "CABLE_HOLE", (290.0, 22.0))
    (tmp_path / "enclosure").mkdir()
    (kept := tmp_path / "enclosure/sheet-1.svg").touch()
    with pytest.raises(Refusal, match=r"enclosure\.bed_mm: the cabinet's back .* 300 × 200 mm"):
        write_casework(tmp_path, plan(bed_mm=[300, 200]).config)
    assert kept.exists()


@every_plan
def test_each_plate_s_distance_is_along_its_seam_and_seen_from_the_back(plan):
    inwards = {"bottom": (0, 1), "top": (0, -1), "left": (-1, 0), "right": (1, 0)}
    for name in ("floor", "deck"):
        cut = pieces.cabinet(plan)[name]
        for plate, place in zip(cut.plates, plate_places(cut), strict=True):
            label, _, distance, *_, edge = place.split()
            dx, dy = inwards[edge]
            along = [x * dx + y * dy for x, y in plate.shape.exterior.coords]
            across = [x * dy + y * dx for x, y in plate.shape.exterior.coords]
            assert label == plate.label
            assert min(along) + plan.side / 2 == pytest.approx(int(distance), abs=0.51)
            assert max(across) - min(across) == pytest.approx(pieces.PLATE_WIDTH)
