"""Measures and draws one row: a signal's path, with supplies above it and ground below."""

from collections.abc import Set
from typing import NamedTuple

from wiring.guide.diagrams.canvas import Canvas, text_width
from wiring.guide.diagrams.schematic.nets import Device, Net
from wiring.guide.diagrams.schematic.plan import Row, Stretch
from wiring.guide.diagrams.schematic.symbols import draw_device, draw_rail
from wiring.guide.svg import FAINT, INK, Point

_SHUNT_LENGTH = 54
_LABEL_INK = "#1d5fc2"


class Room(NamedTuple):
    width: float
    above: float
    below: float


def room_for(row: Row, labelled: Set[Net]) -> Room:
    width, above, below = 0.0, 18.0, 12.0
    for stretch in row.stretches:
        width += _name_width(stretch.net, labelled) + sum(map(_shunt_width, stretch.shunts))
        if stretch.net.kind == "supply":
            above = max(above, 40)
        if stretch.net.kind == "ground":
            below = max(below, 30)
        for shunt in stretch.shunts:
            if shunt.beyond(stretch.net).kind == "supply":
                above = max(above, _SHUNT_LENGTH + 40)
            else:
                below = max(below, _SHUNT_LENGTH + 30)
        if stretch.onward:
            width += _series_width(stretch.onward)
            above, below = max(above, _caption_rise(stretch.onward) + 18), max(below, 26)
    return Room(width, above, below)


def draw_row(canvas: Canvas, row: Row, labelled: Set[Net], start: Point, end_x: float) -> None:
    """The last wire is drawn on to `end_x` if the row ends at a pin."""
    x, y = start
    for stretch in row.stretches:
        is_first, is_last = stretch is row.stretches[0], stretch is row.stretches[-1]
        left, is_open = x, is_first and row.start is None
        x += _name_width(stretch.net, labelled)
        if stretch.net.is_rail:
            middle = (left + x) / 2
            draw_rail(canvas, stretch.net, (middle, y))
            left, x = (middle, x) if is_open else (left, middle)
            if is_open and stretch.shunts:  # straight down from the supply
                _draw_shunt(canvas, stretch.shunts[0], stretch.net, (middle, y))
                return
        elif x > left:
            draw_label(canvas, stretch.net, (left + 8, y))
        x = _draw_shunts(canvas, stretch, (x, y))
        draw_wire(canvas, (left, y), (end_x if is_last and row.end else x, y))
        if stretch.onward:
            _draw_series(canvas, stretch.onward, stretch.net, (x, y))
            x += _series_width(stretch.onward)


def draw_wire(canvas: Canvas, *points: Point) -> None:
    if len(set(points)) > 1:
        with canvas.group("wire"):
            canvas.line(*points)


def draw_junction(canvas: Canvas, at: Point) -> None:
    with canvas.group("junction"):
        canvas.circle(at, 3.6, INK)


def draw_label(canvas: Canvas, net: Net, on_wire: Point) -> None:
    with canvas.group("label"):
        canvas.text((on_wire[0], on_wire[1] - 5), net.name, size=13, fill=_LABEL_INK, bold=True)


def label_width(net: Net) -> float:
    return round(text_width(net.name, 13)) + 16


def _name_width(net: Net, labelled: Set[Net]) -> float:
    if net.is_rail:
        return label_width(net) + 8
    return label_width(net) if net.is_strip or net in labelled else 0


def _caption(device: Device) -> str:
    return f"{device.name}: {device.value}" if device.value else device.name


def _caption_rise(device: Device) -> float:
    return {"led": 35, "button": 24, "switch": 22, "ptc": 26}.get(device.kind, 17)


def _series_width(device: Device) -> float:
    return max(110, round(text_width(_caption(device))) + 16)


def _shunt_width(device: Device) -> float:
    return round(max(text_width(device.name), text_width(device.value))) + 52


def _draw_series(canvas: Canvas, device: Device, net: Net, at: Point) -> None:
    (x, y), width = at, _series_width(device)
    ends, middle = [at, (x + width, y)], x + width / 2
    way = 1 if device.nets[0] == net else -1
    with canvas.group(f"device {device.kind}"):
        draw_device(canvas, device.kind, *ends[::way])
        canvas.text((middle, y - _caption_rise(device)), _caption(device), "middle")
        for leg, side in zip(device.legs, (-way, way), strict=True):
            canvas.text((middle + side * 34, y + 17), leg, "middle", size=12, fill=FAINT)


def _draw_shunts(canvas: Canvas, stretch: Stretch, at: Point) -> float:
    """Gives the x that follows them."""
    x, y = at
    for shunt in stretch.shunts:
        _draw_shunt(canvas, shunt, stretch.net, (x + 22, y))
        draw_junction(canvas, (x + 22, y))
        x += _shunt_width(shunt)
    return x


def _draw_shunt(canvas: Canvas, device: Device, net: Net, at: Point) -> None:
    (x, y), rail = at, device.beyond(net)
    far = x, y + (-_SHUNT_LENGTH if rail.kind == "supply" else _SHUNT_LENGTH)
    ends, middle = [at, far] if device.nets[0] == net else [far, at], (y + far[1]) / 2
    with canvas.group(f"device {device.kind}"):
        draw_device(canvas, device.kind, *ends)
        canvas.text((x + 21, middle - 3), device.name)
        canvas.text((x + 21, middle + 13), device.value)
        for leg, end in zip(device.legs, ends, strict=True):
            level = middle + (end[1] - middle) * 0.55 + 4
            canvas.text((x - 7, level), leg, "end", size=12, fill=FAINT)
    draw_rail(canvas, rail, far)
