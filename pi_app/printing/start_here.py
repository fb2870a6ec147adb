"""The pages that say how to print the kit and put it together."""

import itertools
from collections.abc import Sequence
from functools import partial

from pi_app.printing import leaflet, lettering
from pi_app.printing.booklet import Booklet
from pi_app.printing.geometry import AREA_HEIGHT, AREA_WIDTH, Box
from pi_app.printing.kit_part import COVER_HEIGHT, COVER_WIDTH, KitPart
from pi_app.printing.layout import Page, Painter, whole_page
from pi_app.printing.palette import GREY, HUES, WHITE
from pi_app.printing.pen import Pen
from pi_app.views.cast import ANIMALS

_CODE = (
    "Give this code to the cabinet, and it knows which tiles are on your table. To reprint:\n"
    "buzztower kit --out DIR --code {code}"
)
_PRINTING = (
    "Print at 100% (“Actual size”), never “Fit to page”, and start with the printer test. Card "
    "of 200 to 250 g/m² is best, if your printer takes it. {sides}"
)
_TWO_SIDED = (
    "Where a file has two sides, choose “Flip on long edge”. If your printer can't, make the kit "
    "again with --single-sided."
)
_ONE_SIDED = "Everything in this kit prints on one side of the paper."
_TOOLS = (
    "Scissors or a craft knife, a ruler, glue and tape. Cutting is a job for a grown-up. Keep "
    "pins and small pieces from children under three, who could swallow them."
)
_TWO_SIDED_PIECES = (
    "Cut from the front, between the corner marks. The colour runs past each cut, so a small "
    "slip won't show. Backs can stray a little from fronts: the printer test shows how far."
)
_ONE_SIDED_PIECES = (
    "Cut out each card or board with its back still attached, fold it on the dashes and glue it "
    "shut."
)
_BADGES = "The cabinet calls each player by an animal. Glue each badge to its buzzer."
_CREDITS = (
    "Unless a game says otherwise, the pictures are by OpenMoji, the open-source emoji project "
    "(openmoji.org), under the licence CC BY-SA 4.0 (creativecommons.org/licenses/by-sa/4.0). "
    "We have resized, turned and arranged them, and you may share these pages under the same "
    "licence. Any pictures that your family added are still yours. The lettering is Fredoka, "
    "under the SIL Open Font License 1.1."
)
_COVER_PICTURES = 4
_COLUMNS = (0, 44, 135, 151, 165, 182)
_ROW_PITCH = 8.6
_FIRST_SECTION_Y = 33.0


def paint_cover(code: str, parts: Sequence[KitPart], booklets: Sequence[Booklet], pen: Pen) -> None:
    leaflet.paint_title(
        pen, "Buzztower print kit", "Games to print, cut out and play", HUES["violet"]
    )
    for index, paint in enumerate(_cover_pictures(parts)):
        with (
            pen.at((COVER_WIDTH + 2) * index, 30),
            pen.clipped(Box(0, 0, COVER_WIDTH, COVER_HEIGHT)),
        ):
            paint(pen)
    pen.box(HUES["yellow"].pale, Box(0, 92, AREA_WIDTH, 32), 5)
    leaflet.paint_section(pen, "Your kit code", _CODE.format(code=code), Box(6, 95.5, 74, 0))
    for index, letter in enumerate(code):
        cell = Box(82 + 15.6 * index, 98, 14, 20)
        pen.box(WHITE, cell, 2.5, 0.5)
        pen.label(letter, cell, 14)
    is_two_sided = any(booklet.is_two_sided for booklet in booklets)
    advice = _PRINTING.format(sides=_TWO_SIDED if is_two_sided else _ONE_SIDED)
    y = leaflet.paint_section(pen, "Printing", advice, Box(0, 129, AREA_WIDTH, 0))
    scale = min(1, (AREA_HEIGHT - y) / _ROW_PITCH / (len(booklets) + 1))
    rows = [("File", "What is in it", "Sheets", "Sides", "Print on")]
    for booklet in booklets:
        sides = "two" if booklet.is_two_sided else "one"
        rows.append((booklet.name, booklet.holds, str(booklet.sheet_count), sides, booklet.stock))
    for index, cells in enumerate(rows):
        _paint_row(pen, y + 3 + _ROW_PITCH * scale * index, cells, scale, bold=index == 0)


def making_pages(parts: Sequence[KitPart], *, single_sided: bool) -> list[Page]:
    """The instructions and credits, on as many pages as they need."""
    credits = " ".join(part.credit for part in parts if part.credit)
    sections = [
        ("You will need", _TOOLS),
        ("Cutting out", _ONE_SIDED_PIECES if single_sided else _TWO_SIDED_PIECES),
        *(section for part in parts for section in part.making.items()),
        ("Buzzer badges", _BADGES),
        ("Credits", f"{_CREDITS}\n{credits}".strip()),
    ]
    pages: list[list[tuple[float, str, str]]] = [[]]
    y = _FIRST_SECTION_Y
    for heading, words in sections:
        height = leaflet.section_height(words, AREA_WIDTH)
        if y + height > AREA_HEIGHT + leaflet.SECTION_GAP and pages[-1]:
            pages.append([])
            y = _FIRST_SECTION_Y
        pages[-1].append((y, heading, words))
        y += height + 2
    return [whole_page("Start here", partial(_paint_making, page)) for page in pages]


def _paint_making(sections: Sequence[tuple[float, str, str]], pen: Pen) -> None:
    hue = HUES["violet"]
    leaflet.paint_title(pen, "Putting it together", "Cut solid lines, fold dashed ones", hue)
    for y, heading, words in sections:
        leaflet.paint_section(pen, heading, words, Box(0, y, AREA_WIDTH, 0), hue.dark)


def _cover_pictures(parts: Sequence[KitPart]) -> list[Painter]:
    """Each game's first, then each game's second, and so on. The players' animals fill any gap."""
    rounds = itertools.zip_longest(*(part.cover for part in parts))
    pictures = [paint for round_ in rounds for paint in round_ if paint]
    return [*pictures, *(partial(_paint_animal, animal) for animal in ANIMALS)][:_COVER_PICTURES]


def _paint_animal(animal: str, pen: Pen) -> None:
    pen.box(HUES["teal"].pale, Box(0, 0, COVER_WIDTH, COVER_HEIGHT), 5)
    pen.picture(animal, COVER_WIDTH / 2, COVER_HEIGHT / 2, COVER_WIDTH - 4)


def _paint_row(pen: Pen, y: float, cells: Sequence[str], scale: float, *, bold: bool) -> None:
    for (x, next_x), cell in zip(itertools.pairwise(_COLUMNS), cells, strict=True):
        size = leaflet.BODY_SIZE * min(1, 1.6 * scale)
        size *= min(1, (next_x - x - 1) / max(1, lettering.width_of(cell, size, bold=bold)))
        pen.text(cell, x, y, size, align="left", bold=bold)
    rule_y = y + _ROW_PITCH * scale / 2
    pen.line(GREY, 0.2, (0, rule_y), (AREA_WIDTH, rule_y))
