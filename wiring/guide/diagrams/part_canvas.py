"""What the pictures of bought parts share: named pins, and numbered wires that leave them."""

from typing import NamedTuple

from wiring.guide.diagrams.canvas import Canvas
from wiring.guide.svg import FAINT, INK, Point
from wiring.guide_data.circuit import Colour, Links, Terminal, Wire

METAL = "#dfe3ea"
BADGES_X, BADGE_PITCH = 500, 66
_BY_NAME = "Go by the names printed on your part: their order varies."


class WireEnd(NamedTuple):
    number: int
    colour: Colour
    here: Terminal
    there: Terminal


def ends_on(links: Links, *parts: str) -> list[WireEnd]:
    return [
        WireEnd(number, link.colour, here, there)
        for number, link in links.items()
        if isinstance(link, Wire)
        for here, there in ((link.start, link.end), (link.end, link.start))
        if here.part.name in parts
    ]


class PartCanvas(Canvas):
    """The part is on the left. Parts that are wired alike share a drawing, with a badge each."""

    def __init__(self, title: str, ends: list[WireEnd], advice: str = _BY_NAME) -> None:
        super().__init__(title, advice)
        self.ends = ends

    def pin(self, name: str, *route: Point, printed: str = "", unused: str = "leave empty") -> None:
        """The pin is at the route's first point. Its wire runs right from the last."""
        ends = [end for end in self.ends if end.here.pin == name]
        x, y = route[-1]
        if ends:
            last = BADGES_X + BADGE_PITCH * (len(ends) - 1)
            self.wire(ends[0].colour, *route, (last, y))
            for column, end in enumerate(ends):
                self.badge((BADGES_X + BADGE_PITCH * column, y), end.number, end.colour)
            if len(ends) == 1:
                self.text((last + 28, y + 5), f"{ends[0].colour}, to {ends[0].there.name}")
            else:
                self.text((BADGES_X - 44, y - 9), ends[0].colour, "end")
        elif unused:
            self.text((x + 38, y + 5), unused, fill=FAINT, bold=True)
        self.pad(route[0], printed or name)

    def pad(self, centre: Point, name: str) -> None:
        x, y = centre
        with self.group("pad"):
            self.rect((x - 26, y - 11), (52, 22), METAL, INK, 3)
            self.text((x, y + 5), name, "middle", bold=True)
