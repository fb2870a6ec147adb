"""What the netlist itself puts on the shopping list: board, components, wire and connectors."""

import math
from collections import Counter
from collections.abc import Iterator

from wiring.config import Config
from wiring.guide import tools
from wiring.guide.circuits.switch import switch_items
from wiring.guide.harness import harness
from wiring.guide.terminals import ends_on_board, has_breadboard, has_circuit_board, is_chip_leg
from wiring.guide_data.circuit import Subsystem, Wire, ends_of, links_of
from wiring.guide_data.facts import Item

JUMPER_MM = 300

_RIBBON = 40  # wires of each kind in a set of jumpers
_HEADER_PINS = 40
_BREADBOARD = Item(
    1,
    "Breadboard",
    "Full size, 830 holes",
    "With a red and a blue rail along each side. A half-size one is too short.",
    "830 point solderless breadboard",
    price=5,
)
_STRIPBOARD = Item(
    1,
    "Stripboard",
    "2.54 mm pitch, 64 × 95 mm: 24 strips of 37 holes",
    "With copper strips, not a ring round each hole.",
    "stripboard veroboard 2.54mm 64x95mm",
    price=3,
)
_LINK_WIRE = Item(
    1,
    "Hook-up wire",
    "24 AWG, solid, 2 m",
    "Insulated, for links on the stripboard.",
    "24 AWG solid core hook-up wire",
    price=2,
)


def wiring_items(config: Config) -> list[Item]:
    subsystems = harness(config)
    wires = [wire for subsystem in subsystems for wire in subsystem.wires]
    loose = [wire for wire in wires if not wire.cable]
    return [
        *_board(config, subsystems, loose),
        *_components(subsystems),
        *_jumpers(config, loose),
        *_spades(wires),
        *switch_items(config),
    ]


def _board(config: Config, subsystems: list[Subsystem], loose: list[Wire]) -> Iterator[Item]:
    if not has_circuit_board(subsystems):
        return
    if has_breadboard(config):
        yield _BREADBOARD
        return
    yield from (_STRIPBOARD, _LINK_WIRE, *tools.SOLDERING, tools.TRACK_CUTTER, tools.METER)
    yield tools.PEN
    strips = math.ceil(sum(ends_on_board(wire) == 1 for wire in loose) / _HEADER_PINS)
    note = "Pins, not sockets. Snap one off wherever a jumper meets the stripboard."
    search = "40 pin male header 2.54mm breakaway"
    yield Item(strips, "Pin header strip", "40-way, 2.54 mm", note, search, price=0.5 * strips)
    ends = ends_of(links_of(subsystems).values())
    if chips := len({end.part.name for end in ends if is_chip_leg(end)}):
        note = "Solder this, and push the chip in afterwards."
        search = "16 pin DIP IC socket 2.54mm"
        yield Item(chips, "Chip socket", "16-pin DIP", note, search, price=0.3 * chips)


def _components(subsystems: list[Subsystem]) -> Iterator[Item]:
    fitted = Counter(link.component for subsystem in subsystems for link in subsystem.fitted)
    for each, quantity in fitted.items():
        price = round(quantity * each.price_each, 2)
        yield Item(quantity, each.name, each.rating, each.note, each.search, price=price)


def _jumpers(config: Config, loose: list[Wire]) -> Iterator[Item]:
    """A breadboard takes a plug. Everything else, stripboard included, has pins."""
    if has_breadboard(config):
        most = max(Counter(map(ends_on_board, loose)).values(), default=0)
    else:
        most = sum(ends_on_board(wire) < 2 for wire in loose)
    if sets := math.ceil(most / _RIBBON):
        yield Item(
            sets,
            "Set of jumper wires",
            f"{JUMPER_MM // 10} cm; {_RIBBON} each of plug to socket, socket to socket and plug "
            "to plug",
            "Sellers call a plug male and a socket female. 10 and 20 cm wires are too short.",
            f"120pcs Dupont jumper wires {JUMPER_MM // 10}cm M-F F-F M-M",
            price=8 * sets,
        )


def _spades(wires: list[Wire]) -> Iterator[Item]:
    if tabs := sum(end.part.has_tabs for end in ends_of(wires)):
        yield Item(
            1,
            "Assortment of spade connectors",
            "Female, insulated, red (22 to 16 AWG); 2.8, 4.8 and 6.3 mm",
            f"You need {tabs}, and spares. A switch's tabs are mostly 4.8 mm and a lamp's 6.3 mm. "
            "Blue ones won't grip this wire.",
            "red insulated female spade connector assortment 2.8 4.8 6.3mm 22-16 AWG",
            price=8,
        )
        yield tools.CRIMPER
