"""Lays the templates out on pages that fit both A4 and US Letter."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from hardware.enclosure.paper import svg
from hardware.enclosure.paper.marks import (
    CREASE,
    CUT,
    FINE,
    GUIDE,
    SCORE,
    Label,
    Line,
    Mark,
    Point,
    circle,
    moved,
    rectangle,
)
from hardware.enclosure.paper.pieces import Piece
from wiring.guide.svg import tag

PAGE = (210.0, 279.0)  # as wide as A4, and as tall as Letter
LEFT, BOTTOM, WIDTH, HEIGHT = 11.0, 28.0, 188.0, 232.0  # the templates' area
OVERLAP = 20.0
RULER, RULER_AT = 100, (LEFT, 17.0)
_CAPTION, _GAP = 5.0, 4.0
_LETTER_WIDTH = 1.65  # of a caption, on average


class Page(NamedTuple):
    title: str
    marks: Sequence[Mark]
    window: Point = (WIDTH, HEIGHT)  # marks are clipped to this much of the area
    frame: Sequence[Mark] = ()  # the heading, ruler and key

    @property
    def clip(self) -> list[Point]:
        width, height = self.window
        return rectangle(width + 1, height + 1, LEFT + width / 2, BOTTOM + height / 2)


def lay_out(pieces: Iterable[Piece]) -> list[Page]:
    pages: list[Page] = []
    small = []
    for piece in pieces:
        width, height = piece.size
        if width <= WIDTH and height + _CAPTION <= HEIGHT:
            small.append(_Cell(piece, piece.marks, width, height))
        elif height <= WIDTH and width + _CAPTION <= HEIGHT:
            small.append(_Cell(piece, moved(piece.marks, height, 0, 90), height, width))
        else:
            pages += tiles(piece)
    pages += _packed(small)
    return [
        page._replace(frame=_frame(f"{number} of {len(pages)}: {page.title}"))
        for number, page in enumerate(pages, 1)
    ]


def tiles(piece: Piece) -> Iterator[Page]:
    """Neighbours share a strip, with a dotted line and two targets down its middle."""
    (columns, width), (rows, height) = map(_split, piece.size, (WIDTH, HEIGHT))
    xs = [column * (width - OVERLAP) for column in range(columns)]
    ys = [row * (height - OVERLAP) for row in reversed(range(rows))]
    marks = piece.marks
    for x, y in product(xs, ys):
        if x:
            marks += moved(_seam(height), x + OVERLAP / 2, y, 90)
        if y:
            marks += moved(_seam(width), x, y + OVERLAP / 2)
    for (row, y), (column, x) in product(enumerate(ys, 1), enumerate(xs, 1)):
        where = f", row {row}" * (rows > 1) + f", part {column} of {columns}" * (columns > 1)
        title = f"{piece.name} ({piece.caption}){where}"
        yield Page(title, moved(marks, LEFT - x, BOTTOM - y), (width, height))


def _split(length: float, most: float) -> tuple[int, float]:
    count = max(1, math.ceil((length - OVERLAP) / (most - OVERLAP)))
    return count, (length - OVERLAP) / count + OVERLAP


def _seam(length: float) -> list[Mark]:
    marks: list[Mark] = [Line([(0, 0), (length, 0)], GUIDE)]
    for x in (length * 0.15, length * 0.85):
        cross = [Line([(x - 5, -5 * way), (x + 5, 5 * way)], FINE) for way in (-1, 1)]
        marks += [Line(circle(8, x), FINE, is_closed=True), *cross]
    return marks


class _Cell(NamedTuple):
    piece: Piece
    marks: list[Mark]
    width: float
    height: float


class _Room(NamedTuple):
    page: int
    left: float
    top: float
    width: float
    height: float


def _packed(cells: Sequence[_Cell]) -> list[Page]:
    """Largest first, each in the first free room that takes it."""
    pages: list[dict[str, list[Mark]]] = []
    free: list[_Room] = []
    for piece, marks, width, height in sorted(cells, key=lambda cell: -cell.width * cell.height):
        caption = f"{piece.name}: {piece.caption}"
        across, down = max(width, len(caption) * _LETTER_WIDTH), height + _CAPTION
        if fitting := [room for room in free if room.width >= across and room.height >= down]:
            room = min(fitting)
            free.remove(room)
        else:
            room = _Room(len(pages), LEFT, BOTTOM + HEIGHT, WIDTH, HEIGHT)
            pages.append({})
        page, left, top, wide, tall = room
        label = Label((left, top - _CAPTION + 1.6), caption, anchor="start")
        pages[page][piece.name] = [label, *moved(marks, left, top - down)]
        free.append(_Room(page, left + across + _GAP, top, wide - across - _GAP, down))
        free.append(_Room(page, left, top - down - _GAP, wide, tall - down - _GAP))
    return [Page(", ".join(page), [m for marks in page.values() for m in marks]) for page in pages]


def _frame(title: str) -> list[Mark]:
    x, y = RULER_AT
    top = BOTTOM + HEIGHT
    marks: list[Mark] = [
        Label((LEFT, top + 4), f"Buzztower {title}", 3.8, "start"),
        Line([(x, y), (x + RULER, y)]),
        Label(
            (x, y - 5),
            f"This must measure {RULER} mm. Print at 100%, not Fit to page.",
            3.2,
            "start",
        ),
    ]
    for mm in range(0, RULER + 1, 5):
        marks.append(Line([(x + mm, y), (x + mm, y + (2 if mm % 10 else 4))]))
    key = (
        (CUT, "cut through"),
        (SCORE, "score, and fold away from you"),
        (CREASE, "press a groove, and fold towards you"),
        (GUIDE, "a guide only"),
    )
    for row, (stroke, meaning) in enumerate(key):
        level = 23.5 - 3.8 * row
        marks.append(Line([(124, level + 1), (136, level + 1)], stroke))
        marks.append(Label((138, level), meaning, 3, "start"))
    return marks


def page_as_svg(page: Page) -> str:
    window = tag("clipPath", svg.elements([Line(page.clip, is_closed=True)]), id="window")
    templates = tag("g", svg.elements(page.marks), clip_path="url(#window)")
    return svg.document(page.title, PAGE, "mm", [window, templates, *svg.elements(page.frame)])
