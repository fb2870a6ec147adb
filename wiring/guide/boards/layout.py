"""Where everything sits on a circuit board. Lengths are in pitches of 2.54 mm, y downwards."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import ClassVar, NamedTuple

from wiring.guide.boards.netlist import NumberedLink
from wiring.guide_data.circuit import Colour, SubsystemName, Wire

CHIP_LEGS = 16
CHIP_WIDTH = 3  # between its two rows of legs


class Hole(NamedTuple):
    x: int
    y: int


Run = tuple[Hole, ...]  # holes that the board's own metal joins


class Placed(NamedTuple):
    """A part or a wire on the board."""

    number: str
    link: NumberedLink  # for an added wire, the link that first needs it
    holes: tuple[Hole | None, Hole | None]  # of its start and end; None if off the board
    joins: str = ""  # for an added wire, the node whose copper it extends

    @property
    def kind(self) -> str:
        return "wire" if self.joins else self.link.kind

    @property
    def ends(self) -> list[Hole]:
        return [hole for hole in self.holes if hole]


class Chip(NamedTuple):
    name: str
    step: SubsystemName
    legs: tuple[Hole, ...]  # from leg 1


class Layout(ABC):
    """A board whose copper is shared out among the nodes. `placing` then fills its holes."""

    name: str
    letters: ClassVar[dict[int, str]]  # by x
    length: int  # y runs from 1 to this
    middle: float  # wires from holes left of this leave to the left
    feed_y: int  # where wires go that have no reason to be elsewhere

    def __init__(self) -> None:
        self.runs: dict[str, list[Run]] = {}
        self.rails: set[Run] = set()  # each is joined to the rest of its node once it is used
        self.stubs: set[Run] = set()  # each holds one leg, and a wire to the rest of its node
        self.taken: set[Hole] = set()  # by a leg or a wire, or by lying under a part
        self.chips: list[Chip] = []
        self.placed: list[Placed] = []

    @abstractmethod
    def spare_runs(self) -> Iterator[Run]:
        """Copper that no node has."""

    def hole_name(self, hole: Hole) -> str:
        return f"hole {self.short_name(hole)}"

    def short_name(self, hole: Hole) -> str:
        return f"{self.letters[hole.x]}{hole.y}"

    def claim(self, node: str, run: Run) -> None:
        self.runs.setdefault(node, []).append(run)

    def claimed(self) -> set[Hole]:
        return {hole for runs in self.runs.values() for run in runs for hole in run}

    def seat_chip(self, chip: Chip) -> None:
        self.chips.append(chip)
        self.taken |= set(block(chip.legs))


def block(corners: Iterable[Hole]) -> Iterator[Hole]:
    """Every place in the smallest rectangle that holds these."""
    xs, ys = zip(*corners, strict=True)
    for x in range(min(xs), max(xs) + 1):
        for y in range(min(ys), max(ys) + 1):
            yield Hole(x, y)


def colour_of(placed: Placed) -> Colour:
    """Of a wire. An added one takes its supply's colour."""
    if not placed.joins:
        return placed.link.item.colour if isinstance(placed.link.item, Wire) else "grey"
    colours: dict[str, Colour] = {"GND": "black", "3V3": "orange", "5V": "red", "LAMP": "red"}
    return colours.get(placed.joins.split()[-1], "grey")
