"""Gathers the pictures and the wire table of each wiring step."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wiring.config import Config
from wiring.guide.boards.drawing import WHOLE, Boards, draw_boards, write_boards
from wiring.guide.diagrams.writing import write_diagrams
from wiring.guide.files import Picture
from wiring.guide.harness import harness
from wiring.guide.terminals import ends_on_board, has_breadboard
from wiring.guide_data.circuit import Links, Wire
from wiring.guide_data.facts import BuildStep

_JUMPERS = ("socket to socket", "plug to socket", "plug to plug")  # by ends in the breadboard


class End(NamedTuple):
    name: str
    hole: str  # empty for an end that is not on the circuit board


class Row(NamedTuple):
    number: str
    ends: tuple[End, End]
    means: str  # the wire's colour, or the component
    colour: str
    purpose: str


class StepFigures(NamedTuple):
    """The pictures and the table of one wiring step."""

    advice: str  # on reading the board
    placing: list[Picture]  # where things go
    rows: list[Row]
    explaining: list[Picture]  # how it works
    sheet: str  # the harness sheet's file, if it was drawn


class Figures(NamedTuple):
    wiring: dict[str, StepFigures]  # by subsystem
    whole: list[Picture]
    left_out: list[str]

    def text_of(self, step: BuildStep) -> str:
        """The step's words, after what there is to say about its board."""
        advice = self.wiring[step.subsystem.name].advice if step.subsystem else ""
        return f"{advice} {step.text}".strip()


def write_figures(out: Path, config: Config) -> Figures:
    subsystems = harness(config)
    diagrams = write_diagrams(out, config, subsystems)
    boards = draw_boards(config, subsystems)
    board_pictures = write_boards(out, boards)
    wiring: dict[str, StepFigures] = {}
    for subsystem in subsystems:
        name = subsystem.name
        placing = [*board_pictures.get(name, ()), *diagrams.pins[name]]
        schematic, sheet = diagrams.schematics.get(name), diagrams.sheets.get(name)
        explaining = [schematic] if schematic else []
        if not placing:  # as for a supply, which touches neither board
            placing, sheet = [sheet] if sheet else [], None
        placing += diagrams.parts[name]
        rows = list(_rows(subsystem.links, boards, is_breadboard=has_breadboard(config)))
        advice = boards.advice.get(name, "")
        wiring[name] = StepFigures(advice, placing, rows, explaining, sheet.file if sheet else "")
    return Figures(wiring, [*board_pictures[WHOLE], *diagrams.pinouts], diagrams.left_out)


def _rows(links: Links, boards: Boards, *, is_breadboard: bool) -> Iterator[Row]:
    for number, link in links.items():
        start, end = boards.holes.get(number, ("", ""))
        ends = End(link.start.name, start), End(link.end.name, end)
        if isinstance(link, Wire):
            jumper = _JUMPERS[ends_on_board(link)] if is_breadboard else ""
            kind = link.cable or jumper
            means = f"{link.colour}, {kind}" if kind else link.colour
            yield Row(str(number), ends, means, link.colour, link.purpose)
        else:
            means = f"{link.component.name}, {link.component.rating}"
            yield Row(str(number), ends, means, "", link.purpose)
        for added in boards.added.get(number, ()):
            ends = End("", added.start), End("", added.end)
            means = f"{added.colour}, {_JUMPERS[2]}" if is_breadboard else added.colour
            yield Row(added.number, ends, means, added.colour, added.purpose)
