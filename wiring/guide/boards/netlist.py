"""The share of the netlist that touches the circuit board, sorted into the cells of a layout."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wiring.guide.terminals import GROUND, NANO_5V, PI_3V3, PI_5V, is_chip_leg, is_strip, strip
from wiring.guide_data.circuit import Fitted, Link, Subsystem, SubsystemName, Terminal, ends_of

GND, LAMP = GROUND.name, strip("LAMP").name
LOGIC_SUPPLIES = (PI_3V3.name, NANO_5V.name)
SUPPLIES = (*LOGIC_SUPPLIES, LAMP, PI_5V.name)
_BUSES = (GND, *SUPPLIES)


def leg_node(chip: str, leg: int) -> str:
    return f"{chip} leg {leg}"


def strip_name(node: str) -> str:
    """As it is written on the board, such as "3V3"."""
    return node.removeprefix(strip("").name)


def node_of(terminal: Terminal) -> str:
    """The name of its copper, or "" for a terminal that is off the board."""
    if is_chip_leg(terminal):
        return leg_node(terminal.part.name, int(terminal.pin))
    return terminal.name if is_strip(terminal) else ""


class NumberedLink(NamedTuple):
    number: int  # as in the wire tables
    step: SubsystemName
    item: Link

    @property
    def nodes(self) -> tuple[str, str]:
        return node_of(self.item.start), node_of(self.item.end)

    @property
    def kind(self) -> str:
        return self.item.component.kind if isinstance(self.item, Fitted) else "wire"

    @property
    def far_end(self) -> Terminal | None:
        """The end that is off the board."""
        return next((end for end in (self.item.start, self.item.end) if not node_of(end)), None)


class Cell(NamedTuple):
    """One signal's copper. A part in series leads from `inner`, if there is one, to `outer`."""

    inner: str
    outer: str
    supply: str  # that `outer` is pulled up to, if any
    step: SubsystemName


class Netlist:
    def __init__(self, subsystems: Sequence[Subsystem]) -> None:
        links = (
            NumberedLink(number, each.name, item)
            for each in subsystems
            for number, item in each.links.items()
        )
        self.links = [link for link in links if any(link.nodes)]
        self.holes_needed = Counter(node for link in self.links for node in link.nodes if node)
        self.buttons = [link for link in self.links if link.kind == "button"]
        self.chips: dict[str, SubsystemName] = {}
        for link in self.links:
            for leg in filter(is_chip_leg, ends_of([link.item])):
                self.chips.setdefault(leg.part.name, link.step)
        self.cells = list(self._cells())

    def logic_supplies(self) -> list[str]:
        """Those in use, led by the ones that cells are pulled up to."""
        nodes = dict.fromkeys([*(cell.supply for cell in self.cells), *LOGIC_SUPPLIES])
        return [node for node in nodes if self.holes_needed[node]]

    def is_grounded(self, node: str, step: SubsystemName) -> bool:
        """Whether a plain wire of this step joins it to ground."""
        return any(
            (link.kind, link.step, {*link.nodes}) == ("wire", step, {node, GND})
            for link in self.links
        )

    def _cells(self) -> Iterator[Cell]:
        parts = [
            link
            for link in self.links
            if link.kind not in ("wire", "button")
            and is_strip(link.item.start)
            and is_strip(link.item.end)
        ]
        pulled_to = {
            end: start for start, end in (link.nodes for link in parts) if start in LOGIC_SUPPLIES
        }
        in_series = [link.nodes for link in parts if not set(link.nodes) & set(_BUSES)]
        seen = set(_BUSES)
        for link in parts:
            for node in link.nodes:
                if node not in seen:
                    inner, outer = next((ends for ends in in_series if node in ends), ("", node))
                    if inner in pulled_to:
                        inner, outer = outer, inner
                    seen |= {inner, outer}
                    yield Cell(inner, outer, pulled_to.get(outer, ""), link.step)
