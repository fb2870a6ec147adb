"""WireViz's harness sheets, read back by following each wire from its number to both its ends."""

import math
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from tests.wiring.cabinets import needs_graphviz
from tests.wiring.guide.diagrams.configs import CONFIGS
from tests.wiring.guide.diagrams.geometry import groups, is_inside, point, points, span, words
from wiring.guide.diagrams.sheets import draw_sheets, sheet_source
from wiring.guide.harness import harness

pytestmark = [pytest.mark.guide, needs_graphviz]


def drawn(folder, subsystems):
    sources = [folder / f"{index}.yml" for index in range(len(subsystems))]
    for source, subsystem in zip(sources, subsystems, strict=True):
        source.write_text(sheet_source(subsystem), encoding="utf-8")
    draw_sheets(sources)
    return [ElementTree.parse(source.with_suffix(".svg")).getroot() for source in sources]


def pin_at(svg, end):
    """The box that a wire ends on, and the words in the cell that it touches."""
    for box in groups(svg, "node"):
        for cell in (span(*points(shape)) for shape in box.findall("{*}polygon")[1:]):
            if is_inside(end, cell, 3):
                inside = [t.text for t in box.findall("{*}text") if is_inside(point(t), cell)]
                return words(box)[0], "".join(inside).replace("\u200b", "")
    return None


def traced(svg):
    edges = [points(edge.findall("{*}path")[1]) for edge in groups(svg, "edge") if len(edge)]
    runs = [(edge[0], edge[-1]) for edge in edges]
    found = {}
    for cable in groups(svg, "node"):
        for index, text in enumerate(cable):
            if label := re.search(r"(\w+): wire (\d+)", text.text or ""):
                left, top, right, bottom = span(*points(cable[index + 2]))  # the coloured stripe
                y = (top + bottom) / 2
                starts = [pin_at(svg, a) for a, b in runs if math.dist(b, (left, y)) < 5]
                ends = [pin_at(svg, b) for a, b in runs if math.dist(a, (right, y)) < 5]
                found[int(label[2])] = (label[1], *starts, *ends)
    return found


def listed(subsystem):
    return {
        number: (wire.colour, *((end.part.name, end.pin) for end in (wire.start, wire.end)))
        for number, wire in enumerate(
            subsystem.wires, subsystem.first_number + len(subsystem.fitted)
        )
    }


def test_every_wire_runs_between_its_own_pins(tmp_path):
    names = ("breadboard", "shoebox", "cabinet", "no-pi", "zero-i2s", "inverted")
    every = (each for name in names for each in harness(CONFIGS[name]))
    unique = {sheet_source(replace(each, first_number=1)): each for each in every}
    subsystems = list(unique.values())
    svgs = drawn(tmp_path, subsystems)
    for subsystem, svg in zip(subsystems, svgs, strict=True):
        assert traced(svg) == listed(subsystem)

    moved, dropped = (groups(svg, "edge")[0] for svg in svgs[:2])
    (x, y), *rest = points(moved[2])
    moved[2].set("d", " ".join(f"{x},{y}" for x, y in [(x, y + 23), *rest]))
    dropped.clear()
    assert traced(svgs[0]) != listed(subsystems[0])
    assert traced(svgs[1]) != listed(subsystems[1])
