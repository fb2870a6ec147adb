"""The types that describe a circuit: parts, terminals, wires and components."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Colour = Literal[
    "black", "red", "orange", "yellow", "green", "blue", "violet", "grey", "white", "brown"
]
INKS: dict[Colour, str] = {
    "black": "#22252b", "red": "#d62f2f", "orange": "#f08a1d", "yellow": "#f2cf1d",
    "green": "#2e9e55", "blue": "#2468d6", "violet": "#8347c9", "grey": "#9298a1",
    "white": "#ffffff", "brown": "#85573a",
}  # fmt: skip
# Each is also its diagram's file name, so a diagram left from another config can be removed.
SubsystemName = Literal[
    "supplies", "buzzers", "register", "lamps", "knob", "oled", "i2c", "servo-power", "servos",
    "sound", "switch",
]  # fmt: skip
ComponentKind = Literal["resistor", "capacitor", "electrolytic", "ptc", "diode", "button"]


class Part(NamedTuple):
    """One box of a harness sheet."""

    name: str
    note: str = ""
    package: Literal["", "dip16"] = ""  # set for a chip that sits on the circuit board
    kind: Literal["module", "switch", "led", "fuse", "speaker", "supply"] = "module"

    @property
    def has_tabs(self) -> bool:
        """Whether each wire to it ends in a spade connector."""
        return self.kind in ("switch", "led")

    def at(self, pin: str, label: str = "") -> "Terminal":
        return Terminal(self, pin, f"{self.name} {pin}", label)


class Terminal(NamedTuple):
    part: Part
    pin: str  # as the sheet prints it
    name: str  # in full, as the wire table prints it
    label: str = ""  # printed beside the pin


class Wire(NamedTuple):
    """On a sheet it runs from left to right. One with no `cable` is a loose wire."""

    start: Terminal
    end: Terminal
    colour: Colour
    purpose: str
    cable: str = ""


class Component(NamedTuple):
    name: str
    rating: str
    kind: ComponentKind
    value: float = 0  # in ohms or farads; for a PTC, the amps that it holds
    note: str = ""  # this and the rest are for the shopping list
    search: str = ""
    price_each: float = 0


class Fitted(NamedTuple):
    """A two-legged component between two terminals. Any positive leg or anode is at `start`."""

    start: Terminal
    end: Terminal
    component: Component
    purpose: str


Link = Fitted | Wire
Links = Mapping[int, Link]  # by running number


@dataclass
class Subsystem:
    """The components and wires that one step of the build adds."""

    name: SubsystemName
    fitted: list[Fitted] = field(default_factory=list)
    wires: list[Wire] = field(default_factory=list)
    first_number: int = 1  # `harness` numbers the links right through the build

    def join(
        self, start: Terminal, end: Terminal, colour: Colour, purpose: str, cable: str = ""
    ) -> None:
        self.wires.append(Wire(start, end, colour, purpose, cable))

    def fit(self, start: Terminal, end: Terminal, component: Component, purpose: str) -> None:
        self.fitted.append(Fitted(start, end, component, purpose))

    @property
    def links(self) -> dict[int, Link]:
        """By running number, which is the order in which they are made."""
        links: list[Link] = [*self.fitted, *self.wires]
        return dict(enumerate(links, self.first_number))


def links_of(subsystems: Iterable[Subsystem]) -> dict[int, Link]:
    """All their links, by running number."""
    return {number: link for each in subsystems for number, link in each.links.items()}


def ends_of(links: Iterable[Link]) -> list[Terminal]:
    return [end for link in links for end in (link.start, link.end)]
