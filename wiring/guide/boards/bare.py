"""The boards with nothing on them: holes, metal, and the letters and numbers that name them."""

from collections.abc import Iterable, Iterator

from wiring.guide.boards.breadboard import COLUMNS, LEFT, RAIL_YS, RAILS, RIGHT, Breadboard
from wiring.guide.boards.frame import Frame, box, midway, text
from wiring.guide.boards.layout import Hole, Layout
from wiring.guide.boards.netlist import LAMP, strip_name
from wiring.guide.boards.stripboard import HOLES, STRIPS, Stripboard
from wiring.guide.svg import (
    FAINT,
    INK,
    PAGE_WIDTH,
    circle,
    polyline,
    tag,
)

_TOP, _PITCH = 78, 17.0  # in pixels
_RED, _BLUE = "#d62f2f", "#2468d6"


def frame_of(layout: Layout, *, is_mirrored: bool = False) -> Frame:
    last_x = max(RAILS) if isinstance(layout, Breadboard) else STRIPS - 1
    return Frame((PAGE_WIDTH - last_x * _PITCH) // 2, _TOP, _PITCH, last_x, is_mirrored)


def _slab(frame: Frame, length: int, margin: float, fill: str) -> str:
    centre = frame.at(frame.last_x / 2, (length + 1) / 2)
    size = (frame.last_x + 2 * margin) * frame.pitch, (length + 0.4) * frame.pitch
    return box(centre, *size, rx=5, fill=fill, stroke=FAINT)


def _holes(holes: Iterable[Hole], frame: Frame, fill: str) -> str:
    return tag("g", (circle(frame.at(*hole), 2.6) for hole in holes), fill=fill, class_="holes")


def _coordinates(layout: Layout, frame: Frame, number_xs: Iterable[float]) -> Iterator[str]:
    letters = (
        text(frame.at(x, y), letter)
        for x, letter in layout.letters.items()
        for y in (-0.3, layout.length + 1.3)
    )
    yield tag("g", letters, font_weight="bold", class_="letters")
    numbers = (text(frame.at(x, y), y) for x in number_xs for y in range(1, layout.length + 1))
    yield tag("g", numbers, class_="numbers")


def breadboard(layout: Breadboard, frame: Frame) -> Iterator[str]:
    yield _slab(frame, COLUMNS, 1.2, "#f7f6f1")
    yield box(frame.at(layout.middle, (COLUMNS + 1) / 2), 16, COLUMNS * frame.pitch, fill="#dddbd2")
    used = {hole for placed in layout.placed for hole in placed.ends}
    for x, (_, sign) in RAILS.items():
        ink, outwards = (_RED, -1) if sign == "+" else (_BLUE, 1)
        yield polyline([frame.at(x + 0.6 * outwards, y) for y in (2.5, COLUMNS - 1.5)], ink, 1.6)
        for y in (1.5, COLUMNS - 0.5):
            yield text(frame.at(x, y), sign, fill=ink, font_size=18, font_weight="bold")
        if any(hole.x == x for hole in used):
            at = frame.at(x, -1.3) if sign == "+" else frame.at(x + 0.5, -0.3)
            yield text(at, strip_name(layout.rail_nodes[x]), fill=ink, font_weight="bold")
    holes = [Hole(x, y) for x in (*LEFT, *RIGHT) for y in range(1, COLUMNS + 1)]
    yield _holes([*holes, *(Hole(x, y) for x in RAILS for y in RAIL_YS)], frame, "#9a9a94")
    yield from _coordinates(layout, frame, (LEFT[0] - 1.2, RIGHT[-1] + 1.2))


def stripboard(layout: Stripboard, frame: Frame) -> Iterator[str]:
    """From the parts' side, the strips are shown faintly, as if through the board."""
    board, copper = ("#8a6a3c", "#e9a56b") if frame.is_mirrored else ("#f4e8cd", "#ecd9b2")
    yield _slab(frame, HOLES, 0.7, board)
    for x in range(STRIPS):
        centre = midway(frame.at(x, 1), frame.at(x, HOLES))
        yield box(centre, 0.78 * frame.pitch, HOLES * frame.pitch, fill=copper, class_="strip")
    holes = (Hole(x, y) for x in range(STRIPS) for y in range(1, HOLES + 1))
    yield _holes(holes, frame, "#5c4526" if frame.is_mirrored else "#a89570")
    yield from _coordinates(layout, frame, (-1.3, STRIPS + 0.3))
    for node, x in layout.buses.items():
        # Two names on one line would touch, where their strips are close.
        at = frame.at(x, -2.0 if node == LAMP else -1.2)
        yield text(at, strip_name(node), font_size=12, font_weight="bold")


def cut(hole: Hole, frame: Frame) -> str:
    x, y = at = frame.at(*hole)
    ring = circle(at, 7.5, fill="#fff", stroke=INK if frame.is_mirrored else "none", class_="cut")
    strokes = (polyline([(x - 4, y - rise), (x + 4, y + rise)], _RED, 2.2) for rise in (-4, 4))
    return tag("g", [ring, *strokes])
