"""What to buy, borrow or save from the recycling for the shoebox."""

import math
from collections.abc import Iterator

from hardware.enclosure.paper import design
from hardware.enclosure.paper.design import Shoebox
from hardware.enclosure.paper.pieces import CORRUGATED, pieces
from hardware.enclosure.plan import DECK_LIFT, rounded_up
from wiring.config import BOARD_COUNT
from wiring.guide.shopping.wiring_items import JUMPER_MM
from wiring.guide.tools import FOAM_TAPE, PEN, SCREWDRIVERS, TAPE, WOOD_GLUE, cable_ties
from wiring.guide_data.facts import Item

_TO_THE_CIRCUIT_MM = 100  # from the middle of the floor
_WASTE = 1.35


def knob_extensions(box: Shoebox) -> int:
    """How many jumpers in a row lengthen each of the knob's wires."""
    return _extensions(box.tower_height + design.BOX_DEPTHS[1] + _TO_THE_CIRCUIT_MM)


def oled_extensions(box: Shoebox) -> int:
    return _extensions(box.plan.side / 2 + design.BOX_DEPTHS[1])


def _extensions(run: float) -> int:
    return math.ceil((run + DECK_LIFT) / JUMPER_MM) - 1


def box_size(box: Shoebox) -> str:
    return "At least {} × {} mm inside, and {} to {} mm deep".format(
        *box.inside, *design.BOX_DEPTHS
    )


def materials(box: Shoebox) -> list[Item]:
    return [*_parts(box), *_consumables(box), *_tools(), SCREWDRIVERS]


def _parts(box: Shoebox) -> Iterator[Item]:
    plan = box.plan
    trap = "With a lid that lifts off. A child's shoebox is too small; wide boards need a boot box."
    yield Item(
        1, "Shoebox", box_size(box), trap, "cardboard storage box with lift-off lid", price=3
    )
    side = rounded_up(plan.side, 50)
    cut = (piece for piece in pieces(box).values() if piece.material == CORRUGATED)
    area = sum(piece.copies * math.prod(piece.size) for piece in cut)
    sheets = box.plies + math.ceil(_WASTE * area / side**2)
    yield Item(
        sheets,
        "Corrugated card",
        f"{box.card:g} mm thick, {side} × {side} mm",
        "A large parcel's sides will do, if the deck's are flat and have no crease.",
        f"corrugated cardboard sheets {box.card:g}mm",
        price=1.5 * sheets,
    )
    trap = "Rubbery mesh, not smooth plastic."
    yield Item(1, "Non-slip mat", "A small roll", trap, "non-slip grip shelf liner", price=3)
    ties = 4 + len(plan.front_buttons) + (BOARD_COUNT if plan.servo else 0)
    held = "the servos and the cables" if plan.servo else "the cables"
    yield cable_ties(ties, f"The rest hold {held}.")


def _consumables(box: Shoebox) -> Iterator[Item]:
    stiffener = f"A4, up to {box.plan.sizes.board_thickness_mm:g} mm thick"
    yield _consumable(2, "Thin card", "Cereal boxes", "Not corrugated.", "cereal box card 0.5mm", 0)
    yield _consumable(
        2, "Greyboard", stiffener, "It stiffens the printed boards.", "greyboard A4", 2
    )
    yield WOOD_GLUE
    yield _consumable(
        1, "Glue stick", "", "For the templates: wet glue stretches paper.", "glue stick", 1
    )
    yield _consumable(1, "Parcel tape", "48 mm", "", "parcel tape 48mm", 2)
    yield FOAM_TAPE
    if box.plan.has_knob or box.plan.oled_window:  # to flag their wires
        yield from (TAPE, PEN)
    if not box.plan.servo:
        note = "The boards turn on them."
        yield _consumable(BOARD_COUNT, "Split pin", "25 mm", note, "paper fasteners 25mm", 2)


def _consumable(count: int, part: str, rating: str, note: str, search: str, price: float) -> Item:
    return Item(count, part, rating, note, search, "consumable", price)


def _tools() -> Iterator[Item]:
    for part, note, search, price in (
        ("Craft knife", "For a grown-up. A blunt blade tears card.", "snap-off craft knife", 4),
        ("Ruler and pencil", "Steel: a knife bites into plastic.", "steel ruler 50cm", 5),
        ("Printer and paper", "Colour, for the boards.", "A4 or Letter printer paper", 0),
    ):
        yield Item(1, part, "", note, search, "tool", price)
