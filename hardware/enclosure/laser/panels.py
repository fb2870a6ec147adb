"""The panels of the cabinet, of a buzzer's box, and of the trial that is cut before either."""

from collections.abc import Iterator
from dataclasses import replace

import shapely
from shapely import LineString, Polygon

from hardware.enclosure import bought
from hardware.enclosure.laser.joinery import Panel, finger_box, notches, upright
from hardware.enclosure.laser.lettering import lettering
from hardware.enclosure.laser.shapes import circle, grown, one_piece, placed, rectangle, slot
from hardware.enclosure.laser.tower import FOOT_SCREWS
from hardware.enclosure.plan import (
    BUZZER_BRIM,
    CABLES_X,
    FIRST_BUTTON_X,
    HEADROOM,
    PROP_X,
    ROOMS,
    SPEAKER_X,
    SWITCH_X,
    Plan,
)

LEAD_HOLE = 11.0  # passes a spade connector
LEAD_HEIGHT, TIE_ABOVE_LEAD = 18.0, 16.0  # above the underside; in a buzzer's box
CABLE_HOLE = (60.0, 22.0)
DECK_PLAY = 0.1  # on each edge, so that it lifts off
PROP_LENGTH = 110.0
WIRES_HOLE = 16.0  # under the tower; passes five plugs side by side
# The deck is screwed to the prop, or a shove on the tower would tip it out of the base.
DECK_SCREWS = ((PROP_X, -42.0), (PROP_X, 42.0))
NUT_DEPTH = 5.0  # from the top of the prop to its nuts

_TIE_SLOT = (4.0, 2.5)
_TIE_INSET = 14.0
_SCREW_SLOT_DEPTH = 13.0
_BUTTON_PITCH, _BUTTON_UP = 32.0, 6.0
_PROP_TAB = 70.0


def cabinet(plan: Plan) -> dict[str, Panel]:
    box = finger_box(plan.side, plan.height, plan.sheet)
    panels = (
        _deck(plan, box["top"]),
        _floor(plan, box["floor"]),
        _front(plan, box["front"]),
        _back(plan, box["back"]),
        _side_wall(plan, box["left"], -1),
        _side_wall(plan, box["right"], 1),
        _prop(plan),
    )
    return {panel.name: panel for panel in panels}


def buzzer_box(plan: Plan, seat: int) -> dict[str, Panel]:
    box = finger_box(plan.buzzer_side, plan.buzzer_height, plan.sheet)
    low = LEAD_HEIGHT - plan.buzzer_height / 2
    box["top"] = box["top"].pierced([circle(plan.sizes.button_hole_mm)])
    box["front"] = box["front"].scored(lettering(str(seat), 24))
    box["back"] = box["back"].pierced(
        [circle(LEAD_HOLE, 0, low), *_tie_slots(0, low + TIE_ABOVE_LEAD, 90)]
    )
    side = plan.buzzer_side
    brim = rectangle(side, side).buffer(BUZZER_BRIM, join_style="mitre").buffer(-10).buffer(10, 6)
    floor = (brim - rectangle(side, side)) | box["floor"].shape
    box["floor"] = replace(box["floor"], shape=one_piece(floor))
    return box


def behind_wall(plan: Plan, name: str) -> list[Polygon]:
    """What stands out inside a wall, beyond the edge of its hole: screws' heads, and nuts."""
    if name != "front":
        return []
    heads = [circle(6, x) for x in plan.hood.screws] if plan.hood else []
    return heads + [circle(bought.SMALL_BUTTON_HOLE + 6, x, _BUTTON_UP) for x in _button_xs(plan)]


def trial(plan: Plan) -> list[Panel]:
    """One of each hole that a bought part must fit, and the two halves of a joint."""
    side, sheet = plan.buzzer_side, plan.sheet
    holes, marks = [_nut_slot(0, 20)], lettering("nut", 4, 0, -12)
    if plan.servo:
        holes.append(placed(_servo_hole(plan.servo), -40, 5))
        marks += lettering("servo", 4, -35, -12)
    if plan.has_switch:
        holes.append(rectangle(*bought.SWITCH_HOLE, 35, 5))
        marks += lettering("switch", 4, 35, -12)
    # With no buzzers to box, a top with no hole still tries the joint.
    box = buzzer_box(plan, 1) if plan.leads else finger_box(side, plan.buzzer_height, sheet)
    gaps = notches(side, sheet, is_owner=False)
    mate = Panel("mate", rectangle(side, 24)).scored(lettering("trial", 5, 0, -3))
    return [
        Panel("holes", rectangle(120, 40)).pierced(holes).scored(marks),
        box["top"],
        mate.pierced(rectangle(length, 2 * sheet, x, 12) for x, length in gaps),
    ]


def _deck(plan: Plan, top: Panel) -> Panel:
    hole = _servo_hole(plan.servo) if plan.servo else circle(bought.M3_CLEAR)
    holes = [placed(hole, *pivot, pivot.angle) for pivot in plan.pivots]
    holes += [circle(bought.M3_CLEAR, *screw) for screw in (*FOOT_SCREWS, *DECK_SCREWS)]
    deck = replace(top, name="deck", shape=grown(top.shape, -DECK_PLAY))
    if plan.has_knob:
        holes.append(circle(WIRES_HOLE))
    return deck.pierced(holes).scored(_deck_marks(plan))


def _deck_marks(plan: Plan) -> Iterator[LineString]:
    shore = plan.island / 2
    yield LineString(rectangle(plan.island, plan.island).exterior)
    for quarter, room in enumerate(ROOMS):
        marks = lettering(room, 8, 0, 12 - shore)
        # The banks carry the stream on, across the gap between a strip and its bend.
        for bank in bought.STRIP_BANKS:
            marks.append(LineString([(-shore, -shore - bank), (shore, -shore - bank)]))
        yield from (placed(mark, 0, 0, 90 * quarter) for mark in marks)
    for number, pivot in enumerate(plan.pivots, 1):
        diagonal = [
            LineString([(0, start), (0, end)])
            for start, end in ((-plan.sweep, -26), (16, plan.sweep))
        ]
        for mark in (*diagonal, *lettering(str(number), 10, 0, -plan.sweep - 11)):
            yield placed(mark, *pivot, pivot.angle + 90)


def _floor(plan: Plan, floor: Panel) -> Panel:
    edge = plan.inside - _TIE_INSET
    holes = [rectangle(plan.sheet, _PROP_TAB, PROP_X), *_tie_slots(CABLES_X, edge, 90, apart=24)]
    marks = lettering("front", 6, 0, 40 - plan.inside)
    for lead in plan.leads:
        holes += _tie_slots(lead.side * edge, lead.y)
    for bay in plan.bays:
        holes += [circle(bought.M2_5_CLEAR, *hole) for hole in bay.holes]
        marks.append(LineString(rectangle(*bay.board.size, bay.x, bay.y).exterior))
        marks += lettering(bay.name, 4, bay.x, bay.y)
    return floor.pierced(holes).scored(marks)


def _front(plan: Plan, front: Panel) -> Panel:
    holes = []
    if hood := plan.hood:
        holes.append(rectangle(*hood.opening, hood.x))
        holes += [circle(bought.M3_CLEAR, x) for x in hood.screws]
    if plan.has_speaker:
        heights = (18, 30, 36, 38, 36, 30, 18)
        holes += [slot(3, high, SPEAKER_X + 6 * (i - 3), -4) for i, high in enumerate(heights)]
    if plan.front_buttons:
        marks = lettering("Buzztower", 7, SPEAKER_X, 24)
    else:
        marks = lettering("Buzztower", 10, -SPEAKER_X, 0)
    for x, label in zip(_button_xs(plan), plan.front_buttons, strict=True):
        holes.append(circle(bought.SMALL_BUTTON_HOLE, x, _BUTTON_UP))
        marks += lettering(label, 4, x, -18)
    return front.pierced(holes).scored(marks)


def _button_xs(plan: Plan) -> list[float]:
    return [FIRST_BUTTON_X + index * _BUTTON_PITCH for index in range(len(plan.front_buttons))]


def _back(plan: Plan, back: Panel) -> Panel:
    # Seen from behind, x runs the other way.
    cables = slot(*CABLE_HOLE, -CABLES_X, LEAD_HEIGHT + 4 - plan.height / 2)
    vents = [slot(4, 36, -20 - 10 * index) for index in range(8)]
    if plan.has_switch:
        back = back.pierced([rectangle(*bought.SWITCH_HOLE, -SWITCH_X)])
        back = back.scored(lettering("power", 5, -SWITCH_X, 16))
    return back.pierced([cables, *vents])


def _side_wall(plan: Plan, wall: Panel, side: int) -> Panel:
    low = LEAD_HEIGHT - plan.height / 2
    for lead in plan.leads:
        if lead.side == side:
            wall = wall.pierced([circle(LEAD_HOLE, side * lead.y, low)])
            wall = wall.scored(lettering(str(lead.seat), 8, side * lead.y, low + 16))
    return wall


def _prop(plan: Plan) -> Panel:
    """The support that carries a push on the tower down to the table."""
    body = rectangle(PROP_LENGTH, HEADROOM, 0, HEADROOM / 2)
    shape = one_piece(body.union(rectangle(_PROP_TAB, 2 * plan.sheet)))
    prop = upright("prop", shape, (PROP_X + plan.sheet / 2, 0, plan.sheet))
    prop = prop.pierced(_nut_slot(y, HEADROOM) for _, y in DECK_SCREWS)
    return prop.scored(lettering("prop", 6, 0, HEADROOM / 2))


def _servo_hole(servo: bought.Servo) -> Polygon:
    """A servo's cut-out, shaft at the origin. The screw slots are open, as ears vary by make."""
    body = rectangle(servo.length + bought.HOLE_PLAY, servo.width + bought.HOLE_PLAY, servo.middle)
    screws = slot(bought.EAR_HOLE_PITCH[1] + bought.M2_CLEAR, bought.M2_CLEAR, servo.middle)
    return one_piece(shapely.union(body, screws))


def _nut_slot(x: float, edge: float) -> Polygon:
    """A cross, for a screw that comes down through a panel's top edge into a captive nut."""
    across, thick = (size + 0.2 for size in bought.M3_NUT)
    nut = rectangle(across, thick, x, edge - NUT_DEPTH - thick / 2)
    return one_piece(nut | rectangle(bought.M3_CLEAR, 2 * _SCREW_SLOT_DEPTH, x, edge))


def _tie_slots(x: float, y: float, angle: float = 0, apart: float = 9) -> list[Polygon]:
    """Two slots for a cable tie, round a cable that runs at this angle."""
    return [placed(rectangle(*_TIE_SLOT, 0, side * apart / 2), x, y, angle) for side in (-1, 1)]
