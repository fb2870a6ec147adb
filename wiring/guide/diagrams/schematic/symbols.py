"""The schematic's symbols, which schemdraw draws."""

from collections.abc import Callable
from xml.etree import ElementTree

import schemdraw
from schemdraw import elements

from wiring.guide.diagrams.canvas import Canvas
from wiring.guide.diagrams.schematic.nets import DeviceKind, Net
from wiring.guide.svg import INK, Point, tag

SPEAKER_PITCH = 36  # between its two leads
_UNIT = 36  # pixels to one of schemdraw's units
_SUPPLY_INK = "#b3261e"
_DEVICES: dict[DeviceKind, Callable[[], elements.Element2Term]] = {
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


def draw_device(canvas: Canvas, kind: DeviceKind, first: Point, second: Point) -> None:
    """Between two points that are level or upright. An anode or a positive leg is at `first`."""
    element = _DEVICES[kind]().endpoints(_units(first), _units(second))
    if second[0] < first[0]:
        element.flip()  # so that it is not upside down
    _draw(canvas, element)


def draw_rail(canvas: Canvas, net: Net, at: Point) -> None:
    """A supply rises from `at`, and ground hangs from it."""
    with canvas.group(net.kind):
        if net.kind == "ground":
            _draw(canvas, elements.Ground().at(_units(at)))
        else:
            bar = elements.Vdd()  # type: ignore[no-untyped-call]
            _draw(canvas, bar.at(_units(at)).color(_SUPPLY_INK))
            canvas.text((at[0], at[1] - 20), net.name, "middle", fill=_SUPPLY_INK, bold=True)


def draw_speaker(canvas: Canvas, upper_lead: Point) -> None:
    speaker = elements.Speaker()  # type: ignore[no-untyped-call]
    _draw(canvas, speaker.right().scale(2).at(_units(upper_lead)))


def _units(point: Point) -> Point:
    return point[0] / _UNIT, -point[1] / _UNIT


def _draw(canvas: Canvas, element: elements.Element) -> None:
    drawing = schemdraw.Drawing(canvas="svg", show=False)
    drawing.config(inches_per_unit=_UNIT / 72, color=INK, lw=1.6, bgcolor="#fff")
    drawing.add(element)
    for shape in ElementTree.fromstring(drawing.get_imagedata("svg")):
        canvas.add(tag(shape.tag.rpartition("}")[2], **shape.attrib))
