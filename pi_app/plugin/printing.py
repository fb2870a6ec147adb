"""For a game's pages in the print kit. It needs the `kit` extra. Lengths are millimetres.

Mark words with `shown`, and the `Pen` translates them. A translation is never printed smaller than
its English, so give it room: `Pen.text` can wrap, `Pen.label` can spread, and `stacked_pages` runs
on to another sheet.
"""

from pi_app.printing.bands import Band, stacked_pages
from pi_app.printing.booklet import Booklet
from pi_app.printing.cards import (
    CARD_HEIGHT,
    CARD_MIDDLE,
    CARD_WIDTH,
    CARD_WORDS_ROOM,
    card_pages,
    paint_card_frame,
    paint_card_heading,
    paint_card_name,
)
from pi_app.printing.geometry import AREA_HEIGHT, AREA_WIDTH, BLEED, Box
from pi_app.printing.kit_part import COVER_HEIGHT, COVER_WIDTH, KitOrder, KitPart, kit_name
from pi_app.printing.layout import Gap, Page, Painter, Piece, folded, impose, separated, whole_page
from pi_app.printing.leaflet import (
    BODY_SIZE,
    SECTION_GAP,
    paint_pair,
    paint_section,
    paint_title,
    run_on,
)
from pi_app.printing.lettering import unprintable
from pi_app.printing.palette import CREAM, GREY, HUES, SOFT_INK, WATER, WHITE
from pi_app.printing.pen import Art, Pen, Point
from pi_app.printing.symbols import SIGN_LINE, arrow, arrowhead, star

__all__ = [
    "AREA_HEIGHT",
    "AREA_WIDTH",
    "BLEED",
    "BODY_SIZE",
    "CARD_HEIGHT",
    "CARD_MIDDLE",
    "CARD_WIDTH",
    "CARD_WORDS_ROOM",
    "COVER_HEIGHT",
    "COVER_WIDTH",
    "CREAM",
    "GREY",
    "HUES",
    "SECTION_GAP",
    "SIGN_LINE",
    "SOFT_INK",
    "WATER",
    "WHITE",
    "Art",
    "Band",
    "Booklet",
    "Box",
    "Gap",
    "KitOrder",
    "KitPart",
    "Page",
    "Painter",
    "Pen",
    "Piece",
    "Point",
    "arrow",
    "arrowhead",
    "card_pages",
    "folded",
    "impose",
    "kit_name",
    "paint_card_frame",
    "paint_card_heading",
    "paint_card_name",
    "paint_pair",
    "paint_section",
    "paint_title",
    "run_on",
    "separated",
    "stacked_pages",
    "star",
    "unprintable",
    "whole_page",
]
