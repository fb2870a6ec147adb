"""Stacks the parts of a page whose depths depend on the language, on as many pages as they need."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pi_app.content.gallery import Gallery
from pi_app.printing.geometry import AREA_HEIGHT, BLEED
from pi_app.printing.layout import Page, whole_page
from pi_app.printing.leaflet import SECTION_GAP
from pi_app.printing.pen import Pen, dry_pen

# The last band's gap is empty, and its words may use the bleed.
PAGE_DEPTH = AREA_HEIGHT + BLEED + SECTION_GAP


class Band(NamedTuple):
    """A strip across a page to read."""

    #: Draws it from y = 0, and returns its depth with the gap under it.
    paint: Callable[[Pen], float]
    usual_depth: float = 0  #: What it takes at least, if the page has room.


def stacked_pages(
    caption: str, bands: Sequence[Band], gallery: Gallery, later_title: Band | None = None
) -> list[Page]:
    """The bands on one page if they can be, by closing their gaps, and else on several.

    `later_title` heads each page after the first.
    """
    pen = dry_pen(gallery)
    needed = [band.paint(pen) for band in bands]
    spare = [max(0, band.usual_depth - depth) for band, depth in zip(bands, needed, strict=True)]
    room = PAGE_DEPTH - sum(needed)
    share = room / sum(spare) if 0 <= room < sum(spare) else 1
    head = [(0.0, later_title)] if later_title else []
    top = max(later_title.paint(pen), later_title.usual_depth) if later_title else 0
    pages: list[list[tuple[float, Band]]] = [[]]
    y = 0.0
    for band, depth, gap in zip(bands, needed, spare, strict=True):
        if y + depth > PAGE_DEPTH + 1e-6 and y > top:
            pages.append([*head])
            y = top
        pages[-1].append((y, band))
        y += depth + share * gap
    return [whole_page(caption, partial(_paint, page)) for page in pages]


def _paint(bands: Sequence[tuple[float, Band]], pen: Pen) -> None:
    for y, band in bands:
        with pen.at(0, y):
            band.paint(pen)
