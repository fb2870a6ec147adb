"""A sheet as a laser cutter's file. Scores come first, then each panel's holes, then its edge."""

import io

from ezdxf import colors, units
from ezdxf.filemanagement import new as new_drawing

from hardware.enclosure.laser.nesting import Sheet
from hardware.enclosure.laser.shapes import Points, rings
from wiring.guide.svg import NAMESPACE, tag


def as_svg(sheet: Sheet) -> str:
    width, height = sheet.size

    def layer(name: str, colour: str, lines: list[Points], close: str = "") -> str:
        steps = (" ".join(f"{x:g},{round(height - y, 3):g}" for x, y in line) for line in lines)
        paths = (tag("path", d=f"M{each}{close}") for each in steps)
        return tag("g", paths, id=name, fill="none", stroke=colour, stroke_width=0.5)

    layers = [layer("score", "#0000ff", _scores(sheet)), layer("cut", "#ff0000", _cuts(sheet), "Z")]
    size = {"width": f"{width}mm", "height": f"{height}mm", "viewBox": f"0 0 {width} {height}"}
    return tag("svg", layers, xmlns=NAMESPACE, **size) + "\n"


def as_dxf(sheet: Sheet) -> str:
    drawing = new_drawing("R2000", units=units.MM)
    for layer, colour, lines in (
        ("SCORE", colors.BLUE, _scores(sheet)),
        ("CUT", colors.RED, _cuts(sheet)),
    ):
        drawing.layers.add(layer, color=colour)
        for line in lines:
            drawing.modelspace().add_lwpolyline(
                line, close=layer == "CUT", dxfattribs={"layer": layer}
            )
    text = io.StringIO()
    drawing.write(text)
    return text.getvalue()


def _scores(sheet: Sheet) -> list[Points]:
    marks = (mark for panel in sheet.panels for mark in panel.marks)
    return [_rounded([(point[0], point[1]) for point in mark.coords]) for mark in marks]


def _cuts(sheet: Sheet) -> list[Points]:
    return [_rounded(ring) for panel in sheet.panels for ring in rings(panel.shape)]


def _rounded(points: Points) -> Points:
    return [(round(x, 3), round(y, 3)) for x, y in points]
