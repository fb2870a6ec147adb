"""What to buy or borrow for the enclosure."""

import math
from collections.abc import Iterator

from hardware.enclosure import bought
from hardware.enclosure.laser import panels, tower
from hardware.enclosure.laser.nesting import Sheet
from hardware.enclosure.plan import DECK_LIFT, Plan, rounded_up
from wiring.config import BOARD_COUNT
from wiring.guide import tools
from wiring.guide.shopping.wiring_items import JUMPER_MM
from wiring.guide_data.facts import Item

_CAP_SLACK = 60.0  # lets the cap lift off the tower
_PLYWOOD_DOLLARS = 25.0  # a square metre


def materials(plan: Plan, sheets: list[Sheet], trial: Sheet) -> Iterator[Item]:
    yield from _stock(plan, len(sheets), trial.size)
    yield from _fixings(plan)
    yield from _tools(plan)


def screw_length(plan: Plan) -> int:
    """Of the M3 screws that hold the tower, its cap, the deck and the hood."""
    return rounded_up(plan.sheet + 10, 2)


def _stock(plan: Plan, count: int, offcut: tuple[int, int]) -> Iterator[Item]:
    search = f"{plan.sheet:g}mm laser birch plywood"
    for quantity, part, (width, height), note in (
        (count, "Laser plywood", plan.stock, "Flat, with interior glue: exterior glue won't cut."),
        (1, "Offcut of the same plywood", offcut, "For the trial. Another batch may be thicker."),
    ):
        price = math.ceil(quantity * width * height / 1e6 * _PLYWOOD_DOLLARS)
        rating = f"{plan.sheet:g} mm, {width} × {height} mm"
        yield Item(quantity, part, rating, note, search, price=price)
    note = "PLA will do, but the holders' springs slacken sooner."
    yield Item(1, "PETG filament", "250 g", note, "PETG filament 1.75mm 250g", price=10)
    note = "To stiffen printed boards. The box's own boards need none."
    card = f"{plan.sizes.board_thickness_mm:g} mm when faced"
    # Four of the default boards just miss fitting on one sheet.
    yield Item(2, "Greyboard", f"A4; {card}", note, "greyboard A4 1.5mm", price=2)


def _fixings(plan: Plan) -> Iterator[Item]:
    count = len(plan.feet) + len(plan.buzzer_feet) * len(plan.leads)
    rating = "Self-adhesive, {:g} mm across, {:g} mm high".format(*bought.FOOT)
    note = "Soft rubber or silicone: felt and hard plastic slide."
    yield Item(count, "Rubber foot", rating, note, "adhesive rubber feet 20x8mm", price=7)
    yield tools.cable_ties(1, "One is for the cables at the back.", price=1)
    if holes := sum(len(bay.holes) for bay in plan.bays):
        search = "M2.5 x 6mm nylon standoff female female"
        rating, note = "M2.5, 6 mm, threaded through", "Metal ones can short a track."
        yield Item(holes, "Nylon spacer", rating, note, search, price=2)
        for length, note in (
            (4, "From a circuit board into its spacer."),
            (math.ceil(plan.sheet + 2), "Up through the floor."),
        ):
            search = f"M2.5 x {length}mm nylon pan head screw"
            yield Item(holes, "Nylon screw", f"M2.5 × {length} mm", note, search, price=2)
    if plan.servo:
        yield _screws(2 * BOARD_COUNT, 2, rounded_up(plan.sheet + 6, 2), "For the servos.")
        yield Item(2 * BOARD_COUNT, "Nut", "M2", "For the servos' screws.", "M2 hex nut", price=1)
    else:
        yield _screws(BOARD_COUNT, 3, rounded_up(plan.sheet + 5, 2), "For the holders.")
    count = len(tower.FOOT_SCREWS + tower.CAP_SCREWS + panels.DECK_SCREWS) + 2 * bool(plan.hood)
    note = f"For the tower, its cap{', the hood' * bool(plan.hood)} and the deck. Not countersunk."
    yield _screws(count, 3, screw_length(plan), note)
    note = "For the prop. A lock nut is too thick."
    yield Item(len(panels.DECK_SCREWS), "Nut", "M3", note, "M3 hex nut DIN 934", price=1)
    rating, search = f"M3, {bought.M3_WASHER:g} mm across", "M3 washer DIN 9021"
    yield Item(len(tower.FOOT_SCREWS), "Washer", rating, "Under the deck.", search, price=1)
    if plan.has_knob:
        centimetres = _knob_lead(plan) // 10
        rating = f"Plug to socket, {centimetres} cm or more"
        note = "For the knob. Shorter ones may be joined and taped."
        search = f"Dupont jumper wires male to female {centimetres}cm"
        yield Item(5, "Long jumper wire", rating, note, search, price=3)


def _screws(count: int, thread: int, length: int, note: str) -> Item:
    rating = f"M{thread} × {length} mm, pan head"
    return Item(count, "Screw", rating, note, f"M{thread} x {length}mm pan head screw", price=2)


def _tools(plan: Plan) -> Iterator[Item]:
    bed = "Takes a sheet of {} × {} mm".format(*plan.stock)
    note = "Use a makerspace's, or send the files to a cutting service. Its fee is not counted."
    yield Item(1, "Laser cutter", bed, note, "laser cutting service plywood", "tool")
    note = "Use a makerspace's, or send the files to a printing service. Its fee is not counted."
    rating = f"{rounded_up(plan.tower_height, 10)} mm tall"
    yield Item(1, "3D printer", rating, note, "FDM 3D printing service", "tool")
    note = "To measure the plywood to 0.1 mm."
    yield Item(1, "Calipers", "150 mm", note, "digital calipers 150mm", "tool", 10)
    note = "Its tip and its glue burn."
    yield Item(1, "Hot glue gun", "With sticks", note, "mini hot glue gun with sticks", "tool", 8)
    yield Item(1, "Small pliers", "", "To hold and tighten nuts.", "long nose pliers", "tool", 5)
    yield Item(1, "Tape measure", "In millimetres", "", "metric tape measure 2m", "tool", 3)
    note = "For the badges, the waterway and the boards. A copy shop's will do."
    yield Item(1, "Printer", "Colour, A4 or US Letter", note, "colour printing service", "tool")
    note = "For what you print, and the greyboard."
    yield Item(1, "Scissors", "Strong", note, "heavy duty scissors", "tool", 4)
    yield from (tools.SCREWDRIVERS, tools.TAPE, tools.PEN, tools.WOOD_GLUE, tools.FOAM_TAPE)


def _knob_lead(plan: Plan) -> int:
    """The length of the knob's extension lead, so that its jumpers join it below the deck."""
    in_tower = bought.KNOB.plugs_reach + _CAP_SLACK + plan.tower_height
    in_base = plan.height + max(
        math.hypot(abs(bay.x) + bay.board.length / 2, abs(bay.y) + bay.board.width / 2)
        for bay in plan.bays
        if bay.name in ("Pi", "Nano", "Stripboard", "Breadboard")
    )
    return rounded_up(in_tower + max(in_base + DECK_LIFT - JUMPER_MM, plan.height), 100)
