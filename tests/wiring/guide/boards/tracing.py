"""Reads a board's picture as a maker would: by where things are drawn, and what is printed."""

import math
import re
from typing import NamedTuple
from xml.etree import ElementTree

from tests.wiring.guide.diagrams.geometry import points
from tests.wiring.guide.joins import Joins
from wiring.guide_data.circuit import INKS

CODE = ["black", "brown", "red", "orange", "yellow", "green", "blue", "violet", "grey", "white"]
DIGITS = {INKS[colour]: digit for digit, colour in enumerate(CODE)}


def of_class(element, name):
    return [each for each in element.iter() if each.get("class") == name]


def centre(element):
    """Of a circle or a rectangle."""
    if "cx" in element.attrib:
        return float(element.get("cx")), float(element.get("cy"))
    x, y, width, height = (float(element.get(key)) for key in ("x", "y", "width", "height"))
    return x + width / 2, y + height / 2


def named_nets(pairs):
    """The sets of two or more names that the pairs join. Any node but a string is nameless."""
    names = {node for pair in pairs for node in pair if isinstance(node, str)}
    return {net for net in Joins(pairs).nets(names).values() if len(net) > 1}


class Thing(NamedTuple):
    kind: str
    holes: list  # a polarised part's positive leg comes first
    label: str  # a chip's name, or what a wire goes to
    element: ElementTree.Element


class Drawing:
    """A hole is (its letter, its number), or (a rail's name, the number beside it)."""

    def __init__(self, svg):
        self.root = root = ElementTree.fromstring(svg)
        (letters,), (numbers,), (holes,) = (
            of_class(root, name) for name in ("letters", "numbers", "holes")
        )
        self.letters = {float(each.get("x")): each.text for each in letters}
        rows = {float(each.get("y")) - 5: int(each.text) for each in numbers}
        self.is_breadboard = not of_class(root, "strip")
        self.pitch = (max(rows) - min(rows)) / (len(rows) - 1)
        spots = [centre(each) for each in holes]
        rails = sorted({x for x, _ in spots} - self.letters.keys())
        signs = {float(e.get("x")): e.text for e in root.iter() if e.text in ("+", "\u2212")}
        sides = zip(rails, ("left", "left", "right", "right"), strict=False)
        names = self.letters | {x: f"{side} {signs[x]} rail" for x, side in sides}
        number = {round(y): n for y, n in rows.items()}
        self.holes = {(round(x), round(y)): (names[x], number[round(y)]) for x, y in spots}
        self.places = {hole: place for place, hole in self.holes.items()}
        self.cuts = {self.hole(centre(each)) for each in of_class(root, "cut")}

    def hole(self, point):
        return self.holes[round(point[0]), round(point[1])]

    def metal(self, hole, *, has_split_rails=True):
        """A name for the piece of metal that the hole is in."""
        letter, number = hole
        if not self.is_breadboard:
            return letter, sum(cut < hole for cut in self.cuts if cut[0] == letter)
        if len(letter) > 1:
            return letter, has_split_rails and number > 32
        return "a to e" if letter <= "e" else "f to j", number

    def joints(self, age):
        (layer,) = of_class(self.root, age)
        return {self.hole(centre(each)) for each in of_class(layer, "joint")}

    def things(self, age):
        (layer,) = of_class(self.root, age)
        return [self._thing(each) for each in layer if each.get("class")]

    def _thing(self, element):
        kind, label = element.get("class"), ""
        if kind == "dip":
            legs, label = self._chip_legs(element), of_class(element, "chip")[0].text
        elif kind == "button":
            legs = [leg for pair in of_class(element, "joined") for leg in points(pair)]
        elif kind == "wire":
            legs = [centre(each) for each in of_class(element, "end")]
            for core in of_class(element, "core"):
                first, *_, last = points(core)
                assert [first, last][: len(legs)] == legs, "A wire does not reach its plug."
                for name in of_class(element, "far-end"):
                    assert abs(float(name.get("y")) - 5 - last[1]) < 1
                    label = name.text
        else:
            legs = points(of_class(element, "legs")[0])
            for band in of_class(element, "minus"):
                minus = on_page(element, centre(band))
                legs.sort(key=lambda leg, minus=minus: -math.dist(leg, minus))
        return Thing(kind, [self.hole(leg) for leg in legs], label, element)

    def _chip_legs(self, element):
        """Anticlockwise from the notch."""
        x, y = centre(of_class(element, "body")[0])

        def bearing(point):
            return math.atan2(y - point[1], point[0] - x)

        notch = bearing(centre(of_class(element, "notch")[0]))
        legs = map(centre, of_class(element, "leg"))
        return sorted(legs, key=lambda leg: (bearing(leg) - notch) % math.tau)

    def covered(self, thing):
        """The holes under its body, or under the bare legs that lead to it."""
        found = set()
        for body in of_class(thing.element, "body"):
            (x, y), half = centre(body), [float(body.get(key)) / 2 for key in ("width", "height")]
            corners = [(x + i * half[0], y + j * half[1]) for i in (-1, 1) for j in (-1, 1)]
            corners = [on_page(thing.element, corner) for corner in corners]
            xs, ys = zip(*corners, *(self.places[hole] for hole in thing.holes), strict=True)
            left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
            found |= {
                hole
                for (x, y), hole in self.holes.items()
                if left <= x <= right and top <= y <= bottom
            }
        return found


def on_page(part, point):
    """Where a point of a two-legged part's body is."""
    moved = [each for each in part if each.get("transform", "").startswith("translate")]
    if not moved:
        return point
    x, y, degrees = map(float, re.findall(r"-?[\d.]+", moved[0].get("transform")))
    turned = complex(*point) * complex(
        math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    )
    return x + turned.real, y + turned.imag


def ohms(resistor):
    bands = sorted(of_class(resistor.element, "band"), key=centre)
    tens, units, zeros = (DIGITS[band.get("fill")] for band in bands[:3])
    return (10 * tens + units) * 10**zeros


def traced_nets(drawing, things, **rules):
    """The nets among the parts' legs and whatever the wires lead to."""
    pairs = []
    for thing in things:
        metal = [drawing.metal(hole, **rules) for hole in thing.holes]
        number = thing.element.get("data-number")
        if thing.kind == "wire":
            pairs.append((metal[0], thing.label or metal[1]))
        elif thing.kind == "dip":
            pairs += [(each, f"{thing.label} leg {n}") for n, each in enumerate(metal, start=1)]
        else:
            ends = ("start", "start", "end", "end") if thing.kind == "button" else ("start", "end")
            pairs += [(each, f"{number} {end}") for each, end in zip(metal, ends, strict=True)]
    return named_nets(pairs)
