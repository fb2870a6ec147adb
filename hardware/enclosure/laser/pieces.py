"""Every piece that is cut, small enough for the bed, with the label that the steps call it by."""

import functools
from dataclasses import replace

import numpy as np
import shapely
from shapely import Polygon

from hardware.enclosure import bought
from hardware.enclosure.laser import panels
from hardware.enclosure.laser.joinery import Panel
from hardware.enclosure.laser.lettering import lettering
from hardware.enclosure.laser.nesting import room_on
from hardware.enclosure.laser.shapes import circle, placed, rectangle
from hardware.enclosure.laser.splitting import NoSeam, Splicing, Split, split
from hardware.enclosure.laser.tower import FOOT_SCREWS
from hardware.enclosure.plan import PROP_X, Plan
from wiring.errors import Refusal

WALLS = ("front", "right", "back", "left")

_LETTERS = dict(zip(("floor", *WALLS, "prop", "deck"), "ABCDEFG", strict=True))
_PLATE_LETTERS = {"floor": "H", "deck": "K"}
_WALL_PLATE = "J"  # all are the same
_BUZZER_LETTERS = {"top": "L", "front": "M", "back": "N", "left": "P", "right": "P", "floor": "R"}
_LABEL_HEIGHT = 5.0
PLATE_WIDTH, _WALL_PLATE_WIDTH = 36.0, 28.0


@functools.lru_cache(maxsize=32)
def cabinet(plan: Plan) -> dict[str, Split]:
    """Each of the cabinet's panels, as it is cut."""
    room, found = room_on(plan.stock, plan.sizes.kerf_mm), {}
    for name, panel in panels.cabinet(plan).items():
        try:
            pieces, plates = split(panel, room, plan.sheet, _splicing(plan, name))
        except NoSeam:
            raise Refusal(
                "enclosure.bed_mm: the cabinet's {} is {:g} mm long, and its holes leave no room "
                "for the joints that a bed of {:g} × {:g} mm needs. Use a larger bed, or change "
                "enclosure.board_width_mm.".format(name, plan.side, *plan.sizes.bed_mm)
            ) from None
        if name in WALLS:
            plates = [_labelled(plate, _WALL_PLATE) for plate in plates]
        elif plates:
            plates = _numbered(plates, _PLATE_LETTERS[name])
        found[name] = Split(_numbered(pieces, _LETTERS[name]), plates)
    return found


def buzzer_box(plan: Plan, seat: int) -> dict[str, Panel]:
    box = panels.buzzer_box(plan, seat)
    return {name: _labelled(panel, _BUZZER_LETTERS[name]) for name, panel in box.items()}


def everything(plan: Plan) -> list[Panel]:
    found = [piece for each in cabinet(plan).values() for piece in each.panels]
    return found + [piece for lead in plan.leads for piece in buzzer_box(plan, lead.seat).values()]


def _splicing(plan: Plan, name: str) -> Splicing:
    inset = 2 * plan.sheet + 4  # clears the next panel, and a plate on that
    if name in WALLS:
        return Splicing(_WALL_PLATE_WIDTH, inset, panels.behind_wall(plan, name))
    clear: list[Polygon] = []
    if name == "floor":
        clear += [circle(bought.FOOT[0], *foot) for foot in plan.feet]
    elif name == "deck":
        clear += [rectangle(plan.sheet + 4, panels.PROP_LENGTH, PROP_X)]
        clear += [circle(bought.M3_WASHER, *screw) for screw in FOOT_SCREWS]
        # Under each pivot are a servo's ears, or the head of a screw.
        under = rectangle(34, 13, 5.5) if plan.servo else circle(6)
        clear += [placed(under, *pivot, pivot.angle) for pivot in plan.pivots]
    return Splicing(PLATE_WIDTH, inset, clear)


def _numbered(pieces: list[Panel], letter: str) -> list[Panel]:
    if len(pieces) == 1:
        return [_labelled(pieces[0], letter)]
    return [_labelled(piece, f"{letter}{number}") for number, piece in enumerate(pieces, 1)]


def _labelled(piece: Panel, label: str) -> Panel:
    """Scores the label on bare wood, as near as can be to the bottom left corner."""
    left, bottom, right, top = piece.shape.bounds
    across, up = _LABEL_HEIGHT * len(label) / 2 + 2, _LABEL_HEIGHT / 2 + 2
    xs, ys = np.meshgrid(np.arange(left, right, 3)[:40], np.arange(bottom, top, 3)[:40])
    marks = shapely.MultiLineString(piece.marks)
    for x, y in sorted(zip(xs.flat, ys.flat, strict=True), key=sum):
        if x - across < left or y - up < bottom:
            continue
        box = rectangle(2 * across, 2 * up, x, y)
        if piece.shape.contains(box) and not marks.intersects(box):
            return replace(piece, label=label).scored(lettering(label, _LABEL_HEIGHT, x, y))
    raise ValueError(f"the {piece.name} has no room for its label")
