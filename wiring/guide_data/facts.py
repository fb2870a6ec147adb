"""The plain data from which the guide is written, and each driver's share of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from wiring.guide_data.circuit import Colour, Subsystem, Terminal
from wiring.guide_data.sources import Source


class BuildStep(NamedTuple):
    """One step of the build, with the wires that it adds. Backticks mark code.

    A step whose `check_commands` run the doctor ends a stage.
    """

    title: str
    text: str
    check: str = ""  # what a pass looks like
    commands: Sequence[str] = ()  # to do the step
    check_commands: Sequence[str] = ()
    subsystem: Subsystem | None = None
    picture: str = ""  # relative to the guide's folder; a subsystem's pictures are drawn for it
    minutes: int = 0  # an estimate, for a first-time maker


class Item(NamedTuple):
    """A row of the shopping list."""

    quantity: int
    part: str
    rating: str = ""
    note: str = ""  # the trap: what is easily bought wrong
    search: str = ""  # a maker's part number, or an exact search phrase
    kind: Literal["part", "tool", "consumable"] = "part"
    price: float = 0  # a rough estimate in US dollars, for the whole line

    @property
    def identity(self) -> tuple[str, str]:
        """Equal for two rows that are the same thing. A tool of any rating will do."""
        return self.part, self.rating if self.kind == "part" else ""


class Load(NamedTuple):
    """A row of a power budget."""

    name: str
    quantity: int
    each_ma: int
    basis: str
    source: Source | None = None
    is_known: bool = False  # otherwise it is an allowance, for the maker to measure

    @property
    def total_ma(self) -> int:
        return self.quantity * self.each_ma


class Budget(NamedTuple):
    """A power supply and what draws on it."""

    supply: str
    capacity_ma: int
    loads: list[Load]
    basis: str  # of the capacity
    source: Source | None = None

    @property
    def total_ma(self) -> int:
        return sum(load.total_ma for load in self.loads)


class Size(NamedTuple):
    """A row of the table of sizes that the enclosure assumes. In `part`, backticks mark code."""

    part: str
    millimetres: str
    source: Source | None = None
    is_known: bool = False  # otherwise it is for the maker to measure


class Footprint(NamedTuple):
    """A circuit board. Its holes form a rectangle, equally far from three of its edges."""

    length: float
    width: float
    height: float  # with its spacers, plugs and the bend of its wires
    hole_pitch: tuple[float, float] | None = None

    @property
    def size(self) -> tuple[float, float]:
        return self.length, self.width


@dataclass(frozen=True)
class GuideFacts:
    """What one driver adds to the guide."""

    steps: Sequence[BuildStep] = ()
    parts: Sequence[Item] = ()
    wiring_parts: Sequence[Item] = ()  # leads and connectors, listed under Wiring
    loads: Sequence[Load] = ()  # on the Pi's supply, or the computer's USB port
    supplies: Sequence[Budget] = ()  # of its own
    sources: Sequence[Source] = ()
    i2c_note: str = ""  # printed in its box on the I2C sheet
    i2c_advice: str = ""  # sentences for the step that wires the I2C bus
    i2c_wires: Sequence[tuple[Terminal, str, Colour, str]] = ()  # more: from, to, colour, purpose
    window_mm: tuple[float, float] | None = None  # an OLED's opening in the enclosure
    window_source: Source | None = None
    footprint: Footprint | None = None  # its circuit board, on the enclosure's floor
    sizes: Sequence[Size] = ()  # what is known of that board
    usb_plugs: int = 0  # how many USB sockets it takes
    is_ready_made: bool = False  # buzzers that need no boxes, or a knob that is not in the tower
    front_buttons: Sequence[str] = ()  # the labels of its buttons in the enclosure's front
