"""Parts, drawn from above as they look."""

import math
from collections.abc import Iterator

from wiring.guide.boards.frame import Frame, box, midway, text
from wiring.guide.boards.layout import Chip
from wiring.guide.svg import (
    INK,
    Point,
    circle,
    polyline,
    tag,
)
from wiring.guide_data.circuit import INKS, Colour, Component

_DIGITS: tuple[Colour, ...] = (
    "black", "brown", "red", "orange", "yellow", "green", "blue", "violet", "grey", "white",
)  # fmt: skip
_METAL, _GOLD, _PLASTIC = "#6d737c", "#c9a227", "#2b2d33"
_PITCH_MM = 2.54


def bands(ohms: float) -> list[Colour]:
    """The first three of a four-band resistor's."""
    digits = str(round(ohms))
    return [_DIGITS[int(digits[0])], _DIGITS[int(digits[1])], _DIGITS[len(digits) - 2]]


def how_to_know(component: Component) -> str:
    """What the key says after its name."""
    if component.kind == "resistor":
        return f"{', '.join(bands(component.value))}, gold; either way round"
    return {
        "diode": "its band as drawn",
        "electrolytic": "its stripe as drawn",
        "button": "dashes show the legs joined inside",
    }.get(component.kind, "either way round")


def two_legged(component: Component, start: Point, end: Point, pitch: float) -> Iterator[str]:
    yield polyline([start, end], _METAL, 2.4, class_="legs")
    x, y = midway(start, end)
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    turn = f"translate({x:g} {y:g}) rotate({angle:.1f})"
    yield tag("g", _body(component, pitch / _PITCH_MM), transform=turn)
    yield from (circle(leg, 3.4, fill=_METAL, stroke=INK) for leg in (start, end))


def _body(component: Component, mm: float) -> Iterator[str]:
    """About the origin, with its start to the left."""

    def shell(length: float, width: float, fill: str, corner: float) -> str:
        style = {"fill": fill, "stroke": INK, "stroke_width": 0.8, "class_": "body"}
        return box((0, 0), length * mm, width * mm, rx=corner * mm, **style)

    if component.kind == "resistor":
        yield shell(6.3, 2.3, "#e6cfa1", 0.8)
        inks = [*(INKS[colour] for colour in bands(component.value)), _GOLD]
        for x, ink in zip((-2, -0.9, 0.2, 2), inks, strict=True):
            yield box((x * mm, 0), 0.7 * mm, 2.2 * mm, fill=ink, class_="band")
    elif component.kind == "diode":
        yield shell(4, 1.9, "#e8875a", 0.5)
        yield box((1.2 * mm, 0), 0.8 * mm, 1.9 * mm, fill=INK, class_="minus")
    elif component.kind == "electrolytic":
        yield shell(5, 5, "#27408b", 2.5)
        yield box((1.6 * mm, 0), 0.9 * mm, 3 * mm, fill="#fff", class_="minus")
    elif component.kind == "ptc":
        yield shell(7.4, 2.4, "#f0c020", 1.2)
    else:
        yield shell(4, 2.3, "#4d9be0", 1.15)


def button(start: Point, end: Point, across: float, pitch: float) -> Iterator[str]:
    """`start` and `end` are its left legs. Each is one piece of metal with the leg opposite."""
    mm = pitch / _PITCH_MM
    pairs = [(leg, (leg[0] + across * pitch, leg[1])) for leg in (start, end)]
    centre = midway(pairs[0][0], pairs[1][1])
    yield box(centre, 12 * mm, 12 * mm, rx=4, fill="#c3c7cd", stroke=INK, class_="body")
    for x in (-4.4, 4.4):
        for y in (-4.4, 4.4):
            yield circle((centre[0] + x * mm, centre[1] + y * mm), 0.7 * mm, fill=_PLASTIC)
    yield circle(centre, 3.5 * mm, fill=_PLASTIC)
    for pair in pairs:
        yield polyline(pair, "#fff", 3.6)
        yield polyline(pair, INK, 1.6, stroke_dasharray="3 4", class_="joined")
        yield from (box(leg, 9, 7, fill=_METAL, stroke=INK) for leg in pair)


def chip(placed: Chip, frame: Frame) -> Iterator[str]:
    legs = [frame.at(*leg) for leg in placed.legs]
    notch, tail = midway(legs[0], legs[-1]), midway(legs[7], legs[8])
    centre, is_upright = midway(notch, tail), notch[0] == tail[0]
    length, width = 7.8 * frame.pitch, 2.5 * frame.pitch
    yield from (box(leg, 9, 9, fill="#b4b9c1", stroke=INK, class_="leg") for leg in legs)
    size = (width, length) if is_upright else (length, width)
    yield box(centre, *size, rx=2, fill=_PLASTIC, class_="body")
    yield circle(midway(notch, tail, -0.05), 7, fill="#fff", class_="notch")
    yield text(midway(legs[0], midway(legs[-1], legs[-2]), 0.27), 1, fill="#fff", font_size=12)
    turn = f"rotate({90 * is_upright} {centre[0]:g} {centre[1]:g})"
    yield text(centre, placed.name, fill="#fff", font_weight="bold", transform=turn, class_="chip")
