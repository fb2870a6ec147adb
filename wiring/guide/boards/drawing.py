"""Lays a netlist out on the config's board, and gives the guide its pictures and hole names."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, get_args

from wiring.config import Config
from wiring.guide.boards.advice import advice
from wiring.guide.boards.breadboard import Breadboard
from wiring.guide.boards.layout import colour_of
from wiring.guide.boards.netlist import Netlist, strip_name
from wiring.guide.boards.pictures import Progress, copper_side, parts_side
from wiring.guide.boards.placing import place
from wiring.guide.boards.stripboard import Stripboard
from wiring.guide.files import Picture, remove_files, write_picture
from wiring.guide.svg import Drawing
from wiring.guide.terminals import has_breadboard
from wiring.guide_data.circuit import Colour, Subsystem, SubsystemName

WHOLE = "whole"
_FOLDER = "boards"


class Added(NamedTuple):
    """A wire that the layout needs and the netlist has not: it joins two pieces of one node."""

    number: str
    start: str
    end: str
    colour: Colour
    purpose: str


@dataclass
class Boards:
    """Links are known by their running numbers, from 1. An end off the board has "" for a hole."""

    steps: dict[SubsystemName, list[Drawing]] = field(default_factory=dict)
    advice: dict[SubsystemName, str] = field(default_factory=dict)
    whole: list[Drawing] = field(default_factory=list)
    holes: dict[int, tuple[str, str]] = field(default_factory=dict)
    added: dict[int, list[Added]] = field(default_factory=dict)  # by the link that they follow


def _lay_out(config: Config, subsystems: Sequence[Subsystem]) -> Breadboard | Stripboard:
    netlist = Netlist(subsystems)
    layout = Breadboard(netlist) if has_breadboard(config) else Stripboard(netlist)
    place(layout, netlist)
    return layout


def draw_boards(config: Config, subsystems: Sequence[Subsystem]) -> Boards:
    layout, boards = _lay_out(config, subsystems), Boards()
    for placed in layout.placed:
        start, end = (layout.hole_name(hole) if hole else "" for hole in placed.holes)
        if placed.joins:
            purpose = f"carries {strip_name(placed.joins)} across"
            added = Added(placed.number, start, end, colour_of(placed), purpose)
            boards.added.setdefault(placed.link.number, []).append(added)
        else:
            boards.holes[placed.link.number] = (start, end)
    for step in dict.fromkeys(placed.link.step for placed in layout.placed):
        progress = Progress(layout, step)
        boards.steps[step] = _sides(layout, progress, f"The {layout.name}: what to add now")
        boards.advice[step] = advice(layout, progress)
    if layout.placed:
        boards.whole = _sides(layout, Progress(layout, None), f"The whole {layout.name}")
    return boards


def write_boards(out: Path, boards: Boards) -> dict[str, list[Picture]]:
    """Gives the pictures by their step's name, or `WHOLE`. Another config's are removed."""
    remove_files(out, (file for name in (*get_args(SubsystemName), WHOLE) for file in _files(name)))
    return {
        name: [write_picture(out, *each) for each in zip(_files(name), sides, strict=False)]
        for name, sides in (*boards.steps.items(), (WHOLE, boards.whole))
    }


def _files(name: str) -> tuple[str, str]:
    return f"{_FOLDER}/{name}.svg", f"{_FOLDER}/{name}-copper.svg"


def _sides(layout: Breadboard | Stripboard, progress: Progress, title: str) -> list[Drawing]:
    if isinstance(layout, Breadboard):
        return [parts_side(layout, progress, title)]
    return [
        parts_side(layout, progress, f"{title}, from the parts' side"),
        copper_side(layout, progress, f"{title}, from the copper side"),
    ]
