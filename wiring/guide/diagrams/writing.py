"""Writes the guide's diagrams folder: pins, parts, plugs, schematics and harness sheets."""

from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple, get_args

from wiring.config import Config
from wiring.guide.diagrams.parts import PART_PICTURES
from wiring.guide.diagrams.pins import header_picture, nano_picture
from wiring.guide.diagrams.plugs import plugs_picture
from wiring.guide.diagrams.sheets import NoSheets, draw_sheets, sheet_source
from wiring.guide.files import Picture, remove_files, write_file, write_picture
from wiring.guide.svg import Drawing
from wiring.guide_data.circuit import Links, Subsystem, SubsystemName, links_of

_FOLDER = "diagrams"
_BOARDS = {"header": header_picture, "nano": nano_picture}
_NO_SHEETS = "The harness sheets were not drawn; the tables list every wire."
_NO_SCHEMDRAW = (
    "The schematics were not drawn. To get them, install schemdraw (`pip install schemdraw`), "
    "then write the guide again."
)


class Diagrams(NamedTuple):
    """Each dictionary is keyed by a subsystem's name."""

    pinouts: list[Picture]  # the whole header, and the Nano
    pins: dict[str, list[Picture]]  # just the pins that one step uses
    parts: dict[str, list[Picture]]  # the bought parts at the wires' far ends
    schematics: dict[str, Picture]
    sheets: dict[str, Picture]
    left_out: list[str]  # why the schematics or the sheets were not drawn


def write_diagrams(out: Path, config: Config, subsystems: Sequence[Subsystem]) -> Diagrams:
    remove_files(out, _every_file())
    _write(out, "plugs", plugs_picture(config))
    pinouts = _write_pins(out, "", config, links_of(subsystems))
    diagrams = Diagrams(pinouts, {}, {}, {}, {}, [])
    for each in subsystems:
        diagrams.pins[each.name] = _write_pins(out, each.name, config, each.links)
        diagrams.parts[each.name] = [
            _write(out, f"{each.name}-{name}", drawing)
            for name, draw in PART_PICTURES.items()
            if (drawing := draw(each.links))
        ]
    if not subsystems:
        return diagrams
    if find_spec("schemdraw"):
        diagrams.schematics.update(_write_schematics(out, subsystems))
    else:
        diagrams.left_out.append(_NO_SCHEMDRAW)
    try:
        diagrams.sheets.update(_write_sheets(out, subsystems))
    except NoSheets as why:
        diagrams.left_out.append(f"{_NO_SHEETS} {why}")
    return diagrams


def _every_file() -> Iterator[str]:
    """That any config may have written. One that stayed would show the wrong wires."""
    yield from (_file(board) for board in _BOARDS)
    for name in get_args(SubsystemName):
        yield from (_file(name), _file(name, "yml"))
        yield from (_file(f"{name}-{kind}") for kind in (*_BOARDS, *PART_PICTURES, "schematic"))


def _file(name: str, suffix: str = "svg") -> str:
    return f"{_FOLDER}/{name}.{suffix}"


def _write(out: Path, name: str, drawing: Drawing) -> Picture:
    return write_picture(out, _file(name), drawing)


def _write_pins(out: Path, step: str, config: Config, links: Links) -> list[Picture]:
    """With no step, these are the pictures of the whole circuit."""
    return [
        _write(out, f"{step}-{board}" if step else board, drawing)
        for board, draw in _BOARDS.items()
        if (drawing := draw(config, links, is_whole=not step))
    ]


def _write_schematics(out: Path, subsystems: Sequence[Subsystem]) -> dict[str, Picture]:
    from wiring.guide.diagrams.schematic.layout import draw_schematic

    return {
        each.name: _write(out, f"{each.name}-schematic", draw_schematic(each, subsystems))
        for each in subsystems
    }


def _write_sheets(out: Path, subsystems: Sequence[Subsystem]) -> dict[str, Picture]:
    sources = {out / _file(each.name, "yml"): sheet_source(each) for each in subsystems}
    for path, source in sources.items():
        write_file(path, source)
    draw_sheets(list(sources))
    return {
        each.name: Picture(_file(each.name), f"Harness sheet: {each.name}") for each in subsystems
    }
