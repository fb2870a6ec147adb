"""The harness sheets, drawn by WireViz. It is GPL software, so it is only ever run as a command."""

import hashlib
import json
import os
import shutil
import subprocess
import sysconfig
from collections import Counter
from pathlib import Path
from typing import Any

from wiring.guide.files import write_file
from wiring.guide.svg import SAME_WIDTH_FONTS
from wiring.guide_data.circuit import Colour, Part, Subsystem, Terminal, Wire, ends_of

_TIMEOUT_SECONDS = 120
_INVISIBLE = "\u200b"  # WireViz wants each row of a box to have a name of its own
_COLOUR_CODES: dict[Colour, str] = {
    "black": "BK", "red": "RD", "orange": "OG", "yellow": "YE", "green": "GN",
    "blue": "BU", "violet": "VT", "grey": "GY", "white": "WH", "brown": "BN",
}  # fmt: skip
_OPTIONS = {"fontname": "Arial", "color_mode": "full", "bgcolor_connector": "#FBF6EA"}


class NoSheets(Exception):
    """The sheets could not be drawn. The message says why, and how to get them."""


def sheet_source(subsystem: Subsystem) -> str:
    """WireViz's input."""
    wires = _fanned_out(subsystem.wires)
    cables: dict[object, dict[int, Wire]] = {}
    for number, wire in enumerate(wires, subsystem.first_number + len(subsystem.fitted)):
        cables.setdefault((wire.start.part, wire.end.part, wire.cable), {})[number] = wire
    parts = _rows_by_part([wire for cores in cables.values() for wire in cores.values()])
    names = {part: f"X{index}" for index, part in enumerate(parts, start=1)}
    lines = ["connectors:"]
    lines += [f"  {names[part]}: {_yaml(_connector(part, rows))}" for part, rows in parts.items()]
    lines.append("cables:")
    lines += [f"  W{n}: {_yaml(_cable(cores))}" for n, cores in enumerate(cables.values(), start=1)]
    lines.append("connections:")
    for index, cores in enumerate(cables.values(), start=1):
        for core, wire in enumerate(cores.values(), start=1):
            start, end = ({names[at.part]: _pin(at)} for at in (wire.start, wire.end))
            lines.append(f"  - {_yaml([start, {f'W{index}': core}, end])}")
    # Many leads need room to fan out. Other sheets stay narrow, and so print larger.
    spacing = {"ranksep": "1.5" if len(cables) > 4 else "0.7", "nodesep": "0.08"}
    lines += [f"options: {_yaml(_OPTIONS)}", f"tweak: {_yaml({'override': {'graph': spacing}})}"]
    return "\n".join(lines) + "\n"


def stamp(source: str) -> str:
    """The comment that ends each drawing: a hash of its source, whatever Graphviz drew it."""
    return f"<!-- source sha256 {hashlib.sha256(source.encode()).hexdigest()} -->\n"


def draw_sheets(sources: list[Path]) -> None:
    """Write an SVG beside each source. They share one folder."""
    scripts = os.pathsep.join([sysconfig.get_path("scripts"), os.environ.get("PATH", "")])
    wireviz = shutil.which("wireviz", path=scripts)
    remedies = [
        *([] if wireviz else ["WireViz (`pip install wireviz`)"]),
        *([] if shutil.which("dot") else ["Graphviz (`sudo apt install graphviz`)"]),
    ]
    if wireviz is None or remedies:
        raise NoSheets(
            f"To get them, install {' and '.join(remedies)}, then write the guide again."
        )
    try:
        subprocess.run(
            [wireviz, "--format", "s", *(source.name for source in sources)],
            cwd=sources[0].parent,
            env={**os.environ, "PYTHONUTF8": "1"},
            capture_output=True,
            check=True,
            timeout=_TIMEOUT_SECONDS,
        )
    except (OSError, subprocess.SubprocessError):
        raise NoSheets(
            f"WireViz failed. To see why, run `wireviz {sources[0].name}` in the diagrams folder."
        ) from None
    for source in sources:
        drawing = source.with_suffix(".svg")
        text = drawing.read_text(encoding="utf-8").replace('"Arial"', f'"{SAME_WIDTH_FONTS}"')
        write_file(drawing, text + stamp(source.read_text(encoding="utf-8")))


def _fanned_out(wires: list[Wire]) -> list[Wire]:
    """A strip gets a row for each wire that leaves it, so that no wires cross."""
    seen: Counter[Terminal] = Counter()
    fanned = []
    for wire in wires:
        twin = wire.start._replace(pin=wire.start.pin + _INVISIBLE * seen[wire.start])
        seen[wire.start] += 1
        fanned.append(wire._replace(start=twin))
    return fanned


def _rows_by_part(wires: list[Wire]) -> dict[Part, list[Terminal]]:
    starts = [wire.start for wire in wires]
    dead_ends = [wire.end for wire in wires if wire.end not in starts]
    rows: dict[Part, list[Terminal]] = {at.part: [] for at in ends_of(wires)}
    for terminal in dict.fromkeys(dead_ends + starts):
        rows[terminal.part].append(terminal)
    return rows


def _yaml(value: object) -> str:
    """One line of YAML, of which JSON is a subset."""
    return json.dumps(value, ensure_ascii=False).replace(_INVISIBLE, r"\u200b")


def _pin(terminal: Terminal) -> int | str:
    return int(terminal.pin) if terminal.pin.isdigit() else terminal.pin


def _connector(part: Part, terminals: list[Terminal]) -> dict[str, Any]:
    connector = {
        "type": f"<b>{part.name}</b>",
        "pins": [_pin(terminal) for terminal in terminals],
        "show_name": False,
        "show_pincount": False,
    }
    if any(terminal.label for terminal in terminals):
        connector["pinlabels"] = [terminal.label or " " for terminal in terminals]
    if part.note:
        connector["notes"] = f"<i>{part.note}</i>"
    return connector


def _cable(wires: dict[int, Wire]) -> dict[str, Any]:
    name = next(iter(wires.values())).cable
    return {
        **({"type": name} if name else {"category": "bundle"}),
        "colors": [_COLOUR_CODES[wire.colour] for wire in wires.values()],
        "wirelabels": [f" wire {number}" for number in wires],
        "show_name": False,
        "show_wirecount": False,
        "show_wirenumbers": False,
    }
