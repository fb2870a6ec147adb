"""Writes SVG, for every drawing in the guide."""

from collections.abc import Iterable
from typing import Literal, NamedTuple
from xml.sax.saxutils import escape, quoteattr

PAGE_WIDTH = 900  # in pixels
INK, FAINT = "#1c2440", "#596078"
# A browser with no Arial would otherwise take a wider font, which spills out of the boxes.
SAME_WIDTH_FONTS = "Arial, Helvetica, Liberation Sans, Nimbus Sans, sans-serif"
NAMESPACE = "http://www.w3.org/2000/svg"

Point = tuple[float, float]
Anchor = Literal["start", "middle", "end"]


class Drawing(NamedTuple):
    title: str
    svg: str


def tag(name: str, body: str | Iterable[str] = "", /, **attributes: object) -> str:
    """An element, round some text or other elements.

    In an attribute's name, `_` stands for `-`, and a last one is dropped. None is left out.
    """
    pairs = "".join(
        f" {key.rstrip('_').replace('_', '-')}={quoteattr(_plain(value))}"
        for key, value in attributes.items()
        if value is not None
    )
    inside = escape(body) if isinstance(body, str) else "\n".join(body)
    return f"<{name}{pairs}>{inside}</{name}>" if inside else f"<{name}{pairs}/>"


def point_list(points: Iterable[Point]) -> str:
    return " ".join(f"{_plain(x)},{_plain(y)}" for x, y in points)


def polyline(points: Iterable[Point], colour: str, width: float, **style: object) -> str:
    path = point_list(points)
    return tag("polyline", points=path, fill="none", stroke=colour, stroke_width=width, **style)


def circle(centre: Point, radius: float, **style: object) -> str:
    return tag("circle", cx=centre[0], cy=centre[1], r=radius, **style)


def page(title: str, size: Point, body: Iterable[str], **style: object) -> Drawing:
    """A whole drawing on white, in pixels."""
    width, height = size
    root = tag(
        "svg",
        [tag("title", title), tag("rect", width="100%", height="100%", fill="#fff"), *body],
        xmlns=NAMESPACE,
        width=width,
        height=height,
        viewBox=f"0 0 {_plain(width)} {_plain(height)}",
        font_family=SAME_WIDTH_FONTS,
        stroke_linecap="round",
        stroke_linejoin="round",
        **style,
    )
    return Drawing(title, root + "\n")


def _plain(value: object) -> str:
    return f"{round(value, 2):g}" if isinstance(value, float) else str(value)
