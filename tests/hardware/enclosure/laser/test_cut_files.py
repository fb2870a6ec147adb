import io
import itertools
import re
from xml.etree import ElementTree

import ezdxf
import pytest
import shapely

from hardware.enclosure.laser import panels, pieces
from hardware.enclosure.laser.casework import cut_sheets
from hardware.enclosure.laser.cut_files import as_dxf, as_svg
from hardware.enclosure.laser.joinery import Panel
from hardware.enclosure.laser.nesting import nest
from tests.hardware.enclosure.plans import PLANS, every_plan

pytestmark = pytest.mark.guide


def svg_paths(text, group):
    """With y upwards, as the panels have it."""
    root = ElementTree.fromstring(text)
    height = float(root.get("height").removesuffix("mm"))
    assert root.get("viewBox") == f"0 0 {root.get('width').removesuffix('mm')} {height:g}"
    return [
        [(float(x), height - float(y)) for x, y in re.findall(r"([\d.]+),([\d.]+)", path.get("d"))]
        for path in root.find(f"*[@id='{group}']")
    ]


def pieces_cut(text):
    """What a laser cuts free: holes come before the outline that holds them."""
    found, holes = [], []
    for path in svg_paths(text, "cut"):
        if shapely.LinearRing(path).is_ccw:
            found.append(shapely.Polygon(path, holes))
            holes = []
        else:
            holes.append(path)
    assert not holes
    return found


@every_plan
def test_burning_the_kerf_along_each_line_leaves_every_panel_at_its_size(plan):
    wanted = [*panels.trial(plan), *pieces.everything(plan)]
    burnt = [
        piece.buffer(-plan.sizes.kerf_mm / 2, join_style="mitre")
        for sheet in cut_sheets(plan)
        for piece in pieces_cut(as_svg(sheet))
    ]
    shapes = sorted((panel.shape for panel in wanted), key=lambda shape: shape.area)
    for piece, shape in zip(sorted(burnt, key=lambda piece: piece.area), shapes, strict=True):
        assert abs(piece.area - shape.area) / shape.length < 0.002  # the mean error, in mm
    assert sum(len(piece.interiors) for piece in burnt) == sum(len(s.interiors) for s in shapes)


@every_plan
def test_pieces_lie_apart_within_the_listed_plywood_and_the_bed(plan):
    for sheet in cut_sheets(plan):
        svg = as_svg(sheet)
        cut, root = pieces_cut(svg), ElementTree.fromstring(svg)
        for side, whole, bed in zip(
            ("width", "height"), plan.stock, plan.sizes.bed_mm, strict=True
        ):
            assert float(root.get(side).removesuffix("mm")) <= whole <= bed
        assert shapely.box(2, 2, *sheet.size).contains(shapely.MultiPolygon(cut).envelope)
        outlines = [shapely.Polygon(piece.exterior) for piece in cut]
        assert all(a.distance(b) > 1.9 for a, b in itertools.combinations(outlines, 2))


def test_the_default_cabinet_takes_three_common_sheets():
    plan = PLANS["default"]
    assert (len(cut_sheets(plan)[1:]), plan.stock) == (3, (600, 450))


def test_the_dxf_is_sound_and_the_same_as_the_svg():
    for sheet in cut_sheets(PLANS["default"]):
        drawing, svg = ezdxf.read(io.StringIO(as_dxf(sheet))), as_svg(sheet)
        assert not drawing.audit().has_errors
        assert drawing.units == ezdxf.units.MM
        for layer in ("cut", "score"):
            lines = drawing.modelspace().query(f'*[layer=="{layer.upper()}"]')
            for line, path in zip(lines, svg_paths(svg, layer), strict=True):
                assert line.closed == (layer == "cut")
                flat = [*itertools.chain(*line.get_points("xy"))]
                assert flat == pytest.approx([*itertools.chain(*path)], abs=0.002)


def test_a_panel_that_is_larger_than_a_sheet_is_an_error_and_is_not_dropped():
    with pytest.raises(ValueError, match="the deck is larger than a sheet"):
        nest([Panel("deck", shapely.box(0, 0, 296, 100))], (300, 200), 0.15)


def test_a_piece_with_no_room_for_its_label_is_an_error_and_is_not_left_bare(monkeypatch):
    monkeypatch.setattr(
        panels, "buzzer_box", lambda *_: {"top": Panel("top", shapely.box(0, 0, 5, 5))}
    )
    with pytest.raises(ValueError, match="the top has no room for its label"):
        pieces.buzzer_box(PLANS["default"], 1)
