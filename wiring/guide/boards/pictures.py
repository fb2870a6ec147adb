"""A board as it stands after one step: that step's work bold and numbered, earlier work faded."""

import math
import textwrap
from collections.abc import Iterator, Sequence

from wiring.guide.boards import bare, parts
from wiring.guide.boards.breadboard import BUTTON_ACROSS, Breadboard
from wiring.guide.boards.frame import Frame, box, midway, text
from wiring.guide.boards.layout import Layout, Placed, block, colour_of
from wiring.guide.boards.stripboard import Stripboard
from wiring.guide.svg import (
    FAINT,
    INK,
    PAGE_WIDTH,
    Anchor,
    Drawing,
    Point,
    circle,
    page,
    polyline,
    tag,
)
from wiring.guide_data.circuit import INKS, Fitted, SubsystemName, Wire

_FADED = 0.3
_TEXT_SIZE = 14  # 8 pt when the picture is printed across an A4 page
_KEY_LINE = 20
_KEY_LETTERS = 122  # to a line


class Progress:
    """What is on the board by the end of `step`. With no step, it is all there and all new."""

    def __init__(self, layout: Layout, step: SubsystemName | None) -> None:
        steps = list(dict.fromkeys(placed.link.step for placed in layout.placed))
        self.old_steps = steps[: steps.index(step)] if step else []
        self.new_steps = [step] if step else steps
        self.old = [placed for placed in layout.placed if placed.link.step in self.old_steps]
        self.new = [placed for placed in layout.placed if placed.link.step in self.new_steps]
        self.old_chips = [chip for chip in layout.chips if chip.step in self.old_steps]
        self.new_chips = [chip for chip in layout.chips if chip.step in self.new_steps]


def parts_side(layout: Breadboard | Stripboard, progress: Progress, title: str) -> Drawing:
    frame = bare.frame_of(layout)
    if isinstance(layout, Breadboard):
        body = list(bare.breadboard(layout, frame))
    else:
        cuts = (bare.cut(hole, frame) for hole in layout.cuts())
        body = [*bare.stripboard(layout, frame), tag("g", cuts, opacity=0.55)]
    old = [tag("g", parts.chip(chip, frame), class_="dip") for chip in progress.old_chips]
    old += [
        tag("g", _part_or_wire(placed, layout, frame), class_=placed.kind)
        for placed in progress.old
    ]
    body.append(tag("g", old, opacity=_FADED, class_="old"))
    lanes = _lanes(layout, progress.new)
    new = [tag("g", parts.chip(chip, frame), class_="dip") for chip in progress.new_chips]
    badges = _badge_places(progress, lanes, layout)
    for placed in sorted(progress.new, key=lambda placed: placed not in lanes):
        drawn = list(_part_or_wire(placed, layout, frame))
        if placed in lanes:
            drawn = [*_leaving_wire(placed, lanes[placed], layout, frame), *drawn]
        if placed.kind == "button":
            name = placed.link.item.purpose.capitalize()
            drawn.append(
                text(frame.at(*_beside_button(placed, 9)), name, "start", font_weight="bold")
            )
        new.append(tag("g", drawn, class_=placed.kind, data_number=placed.number))
    new += [_badge(frame.at(*at), placed.number) for placed, at in badges.items()]
    body.append(tag("g", new, class_="new"))
    bottom = frame.at(0, max([layout.length + 2, *lanes.values()]) + 1)[1]
    return _with_key(title, body, bottom, _key(layout, progress))


def copper_side(layout: Stripboard, progress: Progress, title: str) -> Drawing:
    frame = bare.frame_of(layout, is_mirrored=True)
    body = [*bare.stripboard(layout, frame), *(bare.cut(hole, frame) for hole in layout.cuts())]
    for name, things, chips in (
        ("old", progress.old, progress.old_chips),
        ("new", progress.new, progress.new_chips),
    ):
        holes = [hole for placed in things for hole in placed.ends]
        holes += [leg for chip in chips for leg in chip.legs]
        style = {"stroke": INK, "stroke_width": 2} if name == "new" else {"opacity": 0.75}
        joints = (circle(frame.at(*hole), 5.5, class_="joint") for hole in holes)
        body.append(tag("g", joints, fill="#eef1f5", class_=name, **style))
    key = [
        "The board is turned over from left to right, so strip a is now on the right.",
        "A red cross is a cut. A dark ring is a joint to solder now; no solder may reach the "
        "next strip.",
    ]
    return _with_key(title, body, frame.at(0, layout.length + 3)[1], key)


def _with_key(title: str, body: list[str], top: float, key: Sequence[str]) -> Drawing:
    rows = [row for entry in key for row in textwrap.wrap(entry, _KEY_LETTERS)]
    words = (text((24, top + _KEY_LINE * index), row, "start") for index, row in enumerate(rows))
    heading = text((PAGE_WIDTH / 2, 18), title, font_size=18, font_weight="bold")
    size = PAGE_WIDTH, round(top + _KEY_LINE * len(rows))
    elements = [heading, *body, tag("g", words, class_="key")]
    return page(title, size, elements, font_size=_TEXT_SIZE, fill=INK)


def _key(layout: Layout, progress: Progress) -> list[str]:
    numbers: dict[str, list[str]] = {}
    for placed in progress.new:
        if not placed.joins and isinstance(item := placed.link.item, Fitted):
            part = item.component
            entry = f"{part.name}, {part.rating} ({parts.how_to_know(part)})"
            numbers.setdefault(entry, []).append(placed.number)
        elif len(placed.ends) == 2:
            entry = "Insulated link" if isinstance(layout, Stripboard) else "Jumper, plug to plug"
            ends = " to ".join(map(layout.short_name, placed.ends))
            whole = f"{placed.number} ({ends})".replace(" ", "\N{NO-BREAK SPACE}")
            numbers.setdefault(entry, []).append(whole)
    key = [f"{entry}: {', '.join(found)}." for entry, found in numbers.items()]
    if isinstance(layout, Stripboard):
        key.append(
            "A black square is a header pin, for a jumper. A round end is soldered straight in. "
            "A red cross is a cut underneath."
        )
    return key


def _part_or_wire(placed: Placed, layout: Layout, frame: Frame) -> Iterator[str]:
    ends = [frame.at(*hole) for hole in placed.ends]
    item = placed.link.item
    if placed.kind == "button":
        yield from parts.button(ends[0], ends[1], BUTTON_ACROSS, frame.pitch)
    elif isinstance(item, Fitted) and not placed.joins:
        yield from parts.two_legged(item.component, ends[0], ends[1], frame.pitch)
    else:
        ink = INKS[colour_of(placed)]
        if len(ends) == 2:
            yield from _wire([frame.at(*point) for point in _path(placed, layout)], ink)
        is_jumper = len(ends) == 1 and isinstance(item, Wire) and not item.cable
        for end in ends:
            if is_jumper and isinstance(layout, Stripboard):
                yield box(end, 14, 14, fill=INK)
                yield circle(end, 4.2, fill=ink, stroke="#fff", class_="end")
            else:
                yield circle(end, 5.0, fill=ink, stroke=INK, stroke_width=1.4, class_="end")


def _path(wire: Placed, layout: Layout) -> list[Point]:
    """Bowed, unless it is a soldered link with nothing in its way."""
    start, end = wire.ends
    is_clear = layout.taken.intersection(block(wire.ends)) == {start, end}
    length = math.dist(start, end)
    rise = 0 if is_clear and isinstance(layout, Stripboard) else min(0.2, 0.6 / length)
    dx, dy = (start[1] - end[1]) * rise, (end[0] - start[0]) * rise
    points = []
    for share in (step / 12 for step in range(13)):
        (x, y), height = midway(start, end, share), 4 * share * (1 - share)
        points.append((x + dx * height, y + dy * height))
    return points


def _wire(points: Sequence[Point], ink: str) -> Iterator[str]:
    yield polyline(points, INK, 4.2)
    yield polyline(points, ink, 3.0, class_="core")


def _lanes(layout: Layout, new: Sequence[Placed]) -> dict[Placed, float]:
    """For each wire that leaves the board, a y of its own, between two rows of holes."""
    lanes: dict[Placed, float] = {}
    for is_left in (True, False):
        wires = [placed for placed in new if len(placed.ends) == 1]
        wires = [placed for placed in wires if (placed.ends[0].x < layout.middle) == is_left]
        wires.sort(key=lambda placed: (placed.ends[0].y, -abs(placed.ends[0].x - layout.middle)))
        y = -0.5
        for placed in wires:
            lanes[placed] = y = max(y + 1, placed.ends[0].y - 0.5)
        y = max(layout.length + 1.5, len(wires) + 0.5)
        for placed in reversed(wires):
            lanes[placed] = y = min(y - 1, lanes[placed])
    return lanes


def _leaving_wire(placed: Placed, lane: float, layout: Layout, frame: Frame) -> Iterator[str]:
    """The wire, and in the margin its number, its hole and what it goes to."""
    (hole,), far_end = placed.ends, placed.link.far_end
    assert far_end
    outwards, edge = (-1, 0) if hole.x < layout.middle else (1, frame.last_x)
    anchor: Anchor = "end" if outwards < 0 else "start"
    x, y = frame.at(edge + 2.7 * outwards, lane)
    points = [frame.at(*hole), frame.at(hole.x + 0.5 * outwards, lane), (x, y)]
    yield from _wire(points, INKS[colour_of(placed)])
    yield _badge((x, y), placed.number)
    name = layout.short_name(hole)
    room = 42 if isinstance(layout, Breadboard) else 34
    yield text((x + 16 * outwards, y), name, anchor, fill=FAINT, class_="hole-name")
    at = (x + (16 + room) * outwards, y)
    squeeze = _squeezed(far_end.name, PAGE_WIDTH / 2 - abs(at[0] - PAGE_WIDTH / 2) - 3)
    yield text(at, far_end.name, anchor, font_weight="bold", class_="far-end", **squeeze)


def _squeezed(words: str, room: float) -> dict[str, float]:
    """A smaller size for a name that would run off the picture."""
    size = room / (0.54 * len(words))
    return {"font_size": size} if size < _TEXT_SIZE else {}


def _badge(at: Point, number: str) -> str:
    plate = box(at, max(22, 8 * len(number) + 4), 15.5, rx=7, fill=INK)
    return tag("g", [plate, text(at, number, fill="#fff", font_weight="bold", font_size=13)])


def _badge_places(
    progress: Progress, lanes: dict[Placed, float], layout: Layout
) -> dict[Placed, Point]:
    """For each thing with both ends on the board, the spot against it that hides the least."""
    things = (
        each.ends if each.kind == "wire" else block(each.ends)
        for each in (*progress.old, *progress.new)
    )
    chips = (block(chip.legs) for chip in (*progress.old_chips, *progress.new_chips))
    busy: list[Point] = [hole for holes in (*things, *chips) for hole in holes]

    def hidden(spot: Point) -> int:
        return sum(abs(spot[0] - x) < 0.95 and abs(spot[1] - y) < 0.8 for x, y in busy)

    places: dict[Placed, Point] = {}
    for placed in progress.new:
        if placed not in lanes:
            x, y = places[placed] = min(_spots(placed, layout), key=hidden)
            busy += [(x - 0.5, y), (x + 0.5, y)]
    return places


def _beside_button(button: Placed, gap: float) -> Point:
    start, end = button.ends
    return start.x + BUTTON_ACROSS + gap, (start.y + end.y) / 2


def _spots(placed: Placed, layout: Layout) -> list[Point]:
    if placed.kind == "button":
        return [_beside_button(placed, 1.6)]
    start, end = placed.ends
    x, y = midway(start, end)
    beside = [(x, y - 0.95), (x, y + 0.95)] if start.y == end.y else [(x + 1.2, y), (x - 1.2, y)]
    if placed.kind != "wire":
        return beside
    path = _path(placed, layout)
    return [*(path[index] for index in (6, 5, 7, 4, 8, 3, 9, 2, 10)), *beside]
