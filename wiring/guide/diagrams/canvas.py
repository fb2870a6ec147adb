"""The page that each diagram is drawn on. Units are pixels, and y runs down."""

from collections.abc import Iterator
from contextlib import contextmanager

from wiring.guide import svg
from wiring.guide.svg import FAINT, INK, PAGE_WIDTH, Anchor, Drawing, Point, tag
from wiring.guide_data.circuit import INKS, Colour

_PALE_WIRES = ("orange", "yellow", "grey", "white")


def text_width(text: str, size: float = 14) -> float:
    """A slight overestimate, good for bold too."""
    ems = (
        0.36 if letter in " .,:;'()-/fijltI" else 0.95 if letter in "MWm" else
        0.76 if letter.isupper() else 0.6
        for letter in text
    )  # fmt: skip
    return size * sum(ems)


class Canvas:
    def __init__(self, title: str, subtitle: str) -> None:
        self._title = title
        self._elements: list[str] = []
        self.text((20, 28), title, size=18, bold=True)
        self.text((20, 49), subtitle, fill=FAINT)

    def add(self, element: str) -> None:
        self._elements.append(element)

    @contextmanager
    def group(self, kind: str) -> Iterator[None]:
        first = len(self._elements)
        yield
        self._elements[first:] = [tag("g", self._elements[first:], class_=kind)]

    def text(
        self,
        at: Point,
        text: str,
        anchor: Anchor = "start",
        *,
        size: float = 14,
        fill: str = INK,
        bold: bool = False,
    ) -> None:
        """`at` is on the baseline."""
        if text:
            style = {"font_size": size, "fill": fill, "font_weight": "bold" if bold else None}
            style["text_anchor"] = None if anchor == "start" else anchor
            self.add(tag("text", text, x=at[0], y=at[1], **style))

    def line(self, *points: Point, stroke: str = INK, width: float = 1.6) -> None:
        self.add(svg.polyline(points, stroke, width))

    def wire(self, colour: Colour, *route: Point) -> None:
        with self.group("wire"):
            self.line(*route, width=7)  # an edge, so that white shows
            self.line(*route, stroke=INKS[colour], width=5)

    def rect(
        self, corner: Point, size: Point, fill: str, stroke: str = "none", radius: float = 0
    ) -> None:
        (x, y), (width, height) = corner, size
        style = {"rx": radius, "fill": fill, "stroke": stroke}
        self.add(tag("rect", x=x, y=y, width=width, height=height, **style))

    def circle(self, centre: Point, radius: float, fill: str, stroke: str = "none") -> None:
        self.add(svg.circle(centre, radius, fill=fill, stroke=stroke))

    def badge(self, centre: Point, number: int, colour: Colour) -> None:
        """A link's running number, on its wire's colour."""
        x, y = centre
        self.rect((x - 17, y - 10), (34, 20), INKS[colour], INK, 10)
        ink = INK if colour in _PALE_WIRES else "#fff"
        self.text((x, y + 5), str(number), "middle", size=13, fill=ink, bold=True)

    def finish(self, height: float, width: float = PAGE_WIDTH) -> Drawing:
        return svg.page(self._title, (width, height), self._elements)
