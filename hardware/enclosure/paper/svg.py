"""Writes marks as SVG, whose y runs down."""

from collections.abc import Iterable

from hardware.enclosure.paper.marks import Label, Line, Mark, Point
from wiring.guide.svg import NAMESPACE, SAME_WIDTH_FONTS, point_list, tag


def document(title: str, size: Point, unit: str, body: Iterable[str]) -> str:
    width, height = size
    paper = tag("rect", y=-height, width=width, height=height, fill="#fff")
    root = tag(
        "svg",
        [tag("title", title), paper, *body],
        xmlns=NAMESPACE,
        width=f"{width:g}{unit}",
        height=f"{height:g}{unit}",
        viewBox=f"0 {-height:g} {width:g} {height:g}",
        font_family=SAME_WIDTH_FONTS,
        stroke_linejoin="round",
    )
    return root + "\n"


def elements(marks: Iterable[Mark]) -> list[str]:
    return [_line(mark) if isinstance(mark, Line) else _label(mark) for mark in marks]


def _line(line: Line) -> str:
    colour, width, dashes = line.stroke
    return tag(
        "polygon" if line.is_closed else "polyline",
        points=point_list((x, -y) for x, y in line.points),
        fill=line.fill,
        stroke=colour,
        stroke_width=width,
        stroke_dasharray=" ".join(map(str, dashes)) or None,
    )


def _label(label: Label) -> str:
    x, y = label.at
    place = f"translate({x:.2f} {-y:.2f}) rotate({-label.angle:g})"
    return tag("text", label.text, transform=place, font_size=label.size, text_anchor=label.anchor)
