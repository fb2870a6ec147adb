"""The template of each piece of card, seen from its outside."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from hardware.enclosure import bought
from hardware.enclosure.paper import design
from hardware.enclosure.paper.design import Shoebox
from hardware.enclosure.paper.marks import (
    CREASE,
    CUT,
    FINE,
    GUIDE,
    SCORE,
    Label,
    Line,
    Mark,
    Point,
    bounds,
    circle,
    moved,
    place,
    rectangle,
)
from hardware.enclosure.plan import BUZZER_BRIM, ROOMS, TOWER_RADIUS
from wiring.config import BOARD_COUNT

CORRUGATED, THIN, STENCIL = "corrugated", "thin card", "stencil"
TIE_HOLE = 4.0
EXIT = (16.0, 58.0)  # a slot down from the box's rim, whose top the lid closes
_NOTCH = 10.0
_TAB = 15.0


class Piece(NamedTuple):
    name: str
    material: str
    copies: int
    outline: Sequence[Point]
    holes: Sequence[Sequence[Point]] = ()
    notes: Sequence[Mark] = ()  # folds, guides and words

    @property
    def marks(self) -> list[Mark]:
        """With the piece's bottom left at the origin."""
        left, bottom, _, _ = bounds(self.outline)
        cuts = (Line(ring, CUT, is_closed=True) for ring in (self.outline, *self.holes))
        return moved([*self.notes, *cuts], -left, -bottom)

    @property
    def size(self) -> Point:
        left, bottom, right, top = bounds(self.outline)
        return right - left, top - bottom

    @property
    def caption(self) -> str:
        return "a stencil" if self.material == STENCIL else f"cut {self.copies}, {self.material}"


def pieces(box: Shoebox) -> dict[str, Piece]:
    plan = box.plan
    every = [_deck(box), _tower(box), _cap(box), _post(box), *_holder(box), _exit(), _vent()]
    if box.button_boxes:
        every += _button_box(box)
    if plan.oled_window:
        every.append(_desk(box, plan.oled_window))
    return {piece.name: piece for piece in every}


def _strip(width: float, height: float) -> list[Point]:
    return rectangle(width, height, width / 2, height / 2)


def _scores(widths: Sequence[float], height: float) -> list[Mark]:
    return [Line([(x, 0), (x, height)], SCORE) for x in accumulate(widths[:-1])]


def _flutes(x: float, y: float) -> list[Mark]:
    """Card bears a load along its flutes."""
    arrow = [(-1.5, 9), (0, 12), (1.5, 9), (0, 12), (0, -12), (-1.5, -9), (0, -12), (1.5, -9)]
    return moved([Line(arrow, FINE), Label((-2, 0), "flutes", angle=90)], x, y)


def _deck(box: Shoebox) -> Piece:
    plan, half = box.plan, box.middle / 2
    foot = design.tower_outline()
    notes: list[Mark] = [Line(foot, GUIDE, is_closed=True), Label((0, 14), "Tower")]
    holes = [circle(design.WIRE_HOLE, *design.WIRE_HOLE_AT)] if plan.has_knob else []
    for number, pivot in enumerate(plan.pivots, 1):
        ends = [place((reach, 0), 0, 0, pivot.angle) for reach in (TOWER_RADIUS, half * 2**0.5)]
        at = (pivot.x * (1 - 30 / abs(pivot.x)), pivot.y - 2)
        notes += [Line(ends, GUIDE), Label(at, f"Board {number}", 5)]
        holes.append(box.servo_hole(pivot) if plan.servo else circle(TIE_HOLE, *pivot))
    for quarter, room in enumerate(ROOMS):
        name = room.upper() if quarter else f"{room.upper()} (front)"
        notes += moved([Label((0, 5 - half), name, 5)], 0, 0, 90 * quarter)
    return Piece("Deck's middle", STENCIL, 1, rectangle(box.middle, box.middle), holes, notes)


def _tower(box: Shoebox) -> Piece:
    widths, height, flap = box.tower.widths, box.tower_height, design.TOWER_FLAP
    outline: list[Point] = []
    notes = [*_scores(widths, height), *_flutes(widths[0] / 2, height / 2)]
    for right in accumulate(widths):
        left = right - widths[0]
        outline += [(left, 0), (left + 4, -flap), (right - 4, -flap)]
        notes.append(Label(((left + right) / 2, -flap / 2 - 1), "glue to the deck"))
    notes.append(Line([(0, 0), (sum(widths), 0)], CREASE))
    outline += [(sum(widths), 0), (sum(widths), height), (0, height)]
    return Piece("Tower", CORRUGATED, 1, outline, notes=notes)


def _cap(box: Shoebox) -> Piece:
    outline = rectangle(2 * TOWER_RADIUS, 2 * TOWER_RADIUS)
    if not box.plan.has_knob:
        return Piece("Cap", THIN, 1, outline)
    hole = circle(bought.KNOB.bush + bought.HOLE_PLAY, *place((-box.knob_shift, 0), 0, 0, 45))
    arrow = Line([(7, 0), (36, 0), (32, 2), (36, 0), (32, -2)], FINE)
    notes = moved([arrow, Label((19, 1.5), "pins")], 0, 0, 45)
    return Piece("Cap", THIN, design.CAP_PLIES, outline, [hole], notes)


def _post(box: Shoebox) -> Piece:
    widths, height = box.post.widths, design.BOX_DEPTHS[1] + 5
    notes = [*_scores(widths, height), *_flutes(widths[0] / 2, height / 2)]
    notes.append(Label((sum(widths) / 2, height - 10), "trim this end later"))
    return Piece("Post", CORRUGATED, 5, _strip(sum(widths), height), notes=notes)


def _holder(box: Shoebox) -> Iterator[Piece]:
    slope, level, upright = box.jaw.widths
    panels = {"leaf": upright - 2, "slope": slope, "foot": level, "upright": upright, "tab": 8.0}
    widths, length = list(panels.values()), design.JAW_LENGTH
    notes = _scores(widths, length)
    for (name, width), right in zip(panels.items(), accumulate(widths), strict=True):
        notes.append(Label((right - width / 2 + 1, length / 2), name, angle=90))
    yield Piece("Jaw", THIN, 2 * BOARD_COUNT, _strip(sum(widths), length), notes=notes)

    pad = rectangle(*box.pad)
    feet = [rectangle(length, level, 0, side * (box.slot + level) / 2) for side in (-1, 1)]
    guides = [Line(foot, GUIDE, is_closed=True) for foot in feet]
    yield Piece("Upper pad", CORRUGATED, BOARD_COUNT, pad, notes=guides)
    hole = circle(TIE_HOLE)
    if servo := box.plan.servo:
        tip, hub, end = bought.HORN_TIP / 2, bought.HORN_HUB / 2, servo.horn_length / 2
        half = [(end, -tip), (end, tip), (hub, hub), (-hub, hub)]
        hole = [*half, *((-x, -y) for x, y in half)]
    yield Piece("Lower pad", CORRUGATED, BOARD_COUNT, pad, [hole])


def _exit() -> Piece:
    half, depth = EXIT[0] / 2, EXIT[1]
    slot = [(half, 0), (half, -depth), (-half, -depth), (-half, 0)]
    outline = [(-25, 0), (-25, -depth - 18), (25, -depth - 18), (25, 0), *slot]
    holes = [circle(TIE_HOLE, x, -depth - 9) for x in (-7, 7)]
    return Piece("Exit", STENCIL, 1, outline, holes, [Label((-16.5, -5), "rim")])


def _vent() -> Piece:
    return Piece("Vent", STENCIL, 1, rectangle(60, 40), [rectangle(7, 28, x) for x in (-17, 0, 17)])


def _button_box(box: Shoebox) -> Iterator[Piece]:
    plan, count = box.plan, box.button_boxes
    widths, height = box.buzzer.widths[:2], bought.BUTTON_DEPTH  # half, so that it fits a page
    left, right = (widths[0] - _NOTCH) / 2, (widths[0] + _NOTCH) / 2
    first, *rest = _strip(sum(widths), height)
    outline = [first, (left, 0), (left, _NOTCH), (right, _NOTCH), (right, 0), *rest]
    notes = [*_scores(widths, height), *_flutes(1.5 * widths[0], height / 2)]
    yield Piece("Walls", CORRUGATED, 2 * count, outline, notes=notes)

    top = rectangle(box.buzzer_top, box.buzzer_top)
    for name, buttons, hole in (
        ("Top", len(plan.leads), plan.sizes.button_hole_mm),
        ("Small button's top", len(plan.front_buttons), bought.SMALL_BUTTON_HOLE),
    ):
        if buttons:
            yield Piece(name, CORRUGATED, buttons * box.plies, top, [circle(hole)])

    ties = [circle(TIE_HOLE, x, -(box.buzzer_top + BUZZER_BRIM) / 2 + 2) for x in (-6, 6)]
    notes = [Line(top, GUIDE, is_closed=True), Label((0, 4 - box.buzzer_top / 2), "notch here")]
    yield Piece("Base", CORRUGATED, count, rectangle(box.buzzer_base, box.buzzer_base), ties, notes)


def _desk(box: Shoebox, window: Point) -> Piece:
    face, under, back = box.desk.widths
    widths, across = (design.DESK_TONGUE, face, under, back, _TAB), box.desk_width
    starts, middle = list(accumulate((0.0, *widths))), across / 2
    holes = [
        rectangle(window[1] + 2, window[0] + 2, starts[1] + face / 2, middle),
        rectangle(back - 12, across - 24, starts[3] + back / 2, middle),  # for the plugs
    ]
    notes = [*_scores(widths[:-1], across), Line([(starts[4], 0), (starts[4], across)], CREASE)]
    for name, start in zip(
        ("tongue", "pins this side", "underside", "", "tab"), starts, strict=False
    ):
        notes.append(Label((start + 6, middle), name, angle=-90))
    return Piece("Desk", CORRUGATED, 1, _strip(sum(widths), across), holes, notes)
