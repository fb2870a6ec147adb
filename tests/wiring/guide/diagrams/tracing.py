"""Reads a circuit back from a schematic's SVG, as a person would: by what touches what."""

import math
from functools import cache
from itertools import combinations, pairwise
from xml.etree import ElementTree

import schemdraw
from schemdraw import elements

from tests.wiring.guide.diagrams.geometry import (
    bounds,
    groups,
    is_inside,
    is_near,
    middle,
    overlap,
    point,
    points,
    span,
    text_bounds,
    words,
)

SYMBOLS = {
    "resistor": elements.ResistorIEEE,
    "capacitor": elements.Capacitor,
    "electrolytic": elements.Capacitor2,
    "ptc": elements.Thermistor,
    "fuse": elements.FuseIEEE,
    "diode": elements.Diode,
    "led": elements.LED,
    "button": elements.Button,
    "button-nc": lambda: elements.Button(nc=True),
    "switch": elements.Switch,
}


class Sheet:
    """Adds what one sheet joins to `joins`. A pin is the node (part, name, number)."""

    def __init__(self, svg, joins):
        self._svg, self._joins = svg, joins
        self._ends = []  # of every wire, pin and leg
        self._pieces = []
        self.pins = set()
        self.devices = {}  # by name: symbol, value, then its two nodes, the positive one first
        for wire in groups(svg, "wire"):
            self._add_line(points(wire[0]))
        for box in groups(svg, "box"):
            self._read_box(box)
        for device in groups(svg, "device"):
            self._read_device(device)
        self._read_names()
        self._read_junctions()

    def _node(self, at):
        return self, round(at[0] * 2), round(at[1] * 2)

    def _add_line(self, corners):
        self._joins.join(*map(self._node, corners))
        self._pieces += pairwise(corners)
        self._ends += [corners[0], corners[-1]]

    def _under(self, at):
        return [piece for piece in self._pieces if is_inside(at, span(*piece))]

    def _add_pin(self, pin, at):
        self.pins.add(pin)
        self._joins.join(pin, self._node(at))

    def _read_box(self, box):
        outline = box.find("{*}rect")
        for pin in groups(box, "pin"):
            root, tip = points(pin[0])
            if outline is None:
                assert any(is_near(root, points(lead)[0]) for lead in box.findall("{*}path"))
            else:
                edges = bounds(outline)
                assert is_inside(root, edges), "a pin is off its box"
                assert not is_inside(root, edges, -1), "a pin is off its box"
            for text in pin.findall("{*}text"):
                assert is_inside(root, text_bounds(text), 16), f"{text.text} is far from its pin"
            self._add_line([root, tip])
            self._ends.remove(root)
            self._add_pin((words(box)[0], *words(pin), "")[:3], tip)
        if outline is not None:
            left, top, right, bottom = bounds(outline)
            within = left + 1, top + 1, right - 1, bottom - 1
            assert not any(overlap(span(*piece), within) for piece in self._pieces)

    def _read_device(self, group):
        lead, texts = points(_leads(group)), group.findall("{*}text")
        ends, symbol = [lead[0], lead[-1]], _symbol(group)
        self._ends += ends
        legs = [text for text in texts if text.get("font-size") == "12"]
        name, _, value = ": ".join(text.text for text in texts if text not in legs).partition(": ")
        assert is_inside(middle(span(*ends)), text_bounds(texts[0]), 36), f"{name} is astray"
        nearest = {leg.text: min(ends, key=lambda end: math.dist(end, point(leg))) for leg in legs}
        if symbol in ("diode", "led"):  # the anode is on the triangle's broad side
            corners = list(dict.fromkeys(points(group.find("{*}polygon"))))
            ends.sort(key=lambda end: sum(math.dist(end, corner) for corner in corners))
        elif symbol == "electrolytic":  # the positive plate is the straight one
            ends.sort(key=lambda end: min(math.dist(end, corner) for corner in _plate(lead)))
        assert nearest.get("+", ends[0]) == ends[0], f"{name}'s + is on the wrong leg"
        if symbol == "led":
            nearest = dict(zip(("anode (+)", "cathode (-)"), ends, strict=True))
        if symbol != "electrolytic":
            for leg, end in nearest.items():
                self._add_pin((name, leg, ""), end)
        self.devices[name] = (symbol, value, *map(self._node, ends))

    def _read_names(self):
        for kind, way in (("supply", -1), ("ground", 1)):
            for rail in groups(self._svg, kind):
                foot, head = points(rail[0])[:2]
                assert (head[1] - foot[1]) * way > 0, "supplies point up, and ground down"
                self._ends.append(foot)
                self._name(foot, words(rail)[0] if kind == "supply" else "GND")
        self._labelled = []
        for label in groups(self._svg, "label"):
            x, y = point(label[0])
            pieces = self._under((x, y + 5))
            assert pieces, f"{label[0].text} is on no wire"
            self._labelled += pieces[0]
            self._name(pieces[0][0], label[0].text)

    def _name(self, at, text):
        self._joins.join(self._node(at), *(("name", name) for name in text.split(" = ")))

    def _read_junctions(self):
        dots = [point(dot[0], "cx", "cy") for dot in groups(self._svg, "junction")]
        for dot in dots:
            self._joins.join(self._node(dot), *(self._node(at) for at, _ in self._under(dot)))
        for end in self._ends:
            meeting = sum(is_near(end, other) for other in self._ends)
            passing = [p for p in self._under(end) if not any(is_near(end, at) for at in p)]
            ways = meeting + 2 * len(passing)
            assert (ways > 2) == any(is_near(end, dot) for dot in dots), f"is {end} a junction?"
            assert ways > 1 or end in self._labelled, f"a loose end at {end}"
        for one, other in combinations([span(*piece) for piece in self._pieces], 2):
            for axis in (0, 1):
                is_in_line = abs(one[axis] - other[axis]) + abs(one[axis + 2] - other[axis + 2]) < 8
                shared = min(one[3 - axis], other[3 - axis]) - max(one[1 - axis], other[1 - axis])
                assert not (is_in_line and shared > 1), f"two wires run together at {one}"


def _leads(group):
    """The path that runs from one leg's end to the other's."""
    return max(group.findall("{*}path"), key=lambda p: math.dist(points(p)[0], points(p)[-1]))


def _plate(lead):
    centre = middle(span(lead[0], lead[-1]))
    axis = int(abs(lead[0][0] - lead[-1][0]) > 1)
    return [corner for corner in lead if abs(corner[axis] - centre[axis]) > 4]


def _shape(group):
    """The same however a symbol is turned, and however long its legs are."""
    lead = points(_leads(group))
    centre = middle(span(lead[0], lead[-1]))
    tags = sorted(s.tag.rpartition("}")[2] for s in group if not s.tag.endswith("text"))
    corners = [at for shape in group for at in points(shape) if at not in (lead[0], lead[-1])]
    return tags, sorted(math.dist(corner, centre) for corner in corners)


@cache
def _known_shapes():
    shapes = {}
    for name, element in SYMBOLS.items():
        drawing = schemdraw.Drawing(canvas="svg", show=False)
        drawing.config(lw=1.6)
        drawing.add(element())
        shapes[name] = _shape(ElementTree.fromstring(drawing.get_imagedata("svg")))
    return shapes


def _symbol(group):
    tags, reaches = _shape(group)
    (name,) = (
        name
        for name, (known_tags, known) in _known_shapes().items()
        if (tags, len(reaches)) == (known_tags, len(known)) and math.dist(reaches, known) < 0.1
    )
    return name
