"""The pages that say how to print the kit and put it together."""

from collections.abc import Sequence

from pi_app.games.small_world.print import boards
from pi_app.printing import leaflet
from pi_app.printing.booklet import Booklet
from pi_app.printing.layout import AREA_WIDTH, Box
from pi_app.printing.palette import GREY, HUES, WHITE
from pi_app.printing.pen import Pen

_SHOWN = ("jungle", "harbour", "fair", "ice")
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
    "Scissors or a craft knife, a ruler, glue, tape and one split pin. Cutting is a job for a "
    "grown-up. The pin and the stars are small enough to swallow: keep them from children "
    "under three."
)
_TWO_SIDED_PIECES = (
    "Cut from the front, between the corner marks. The colour runs past each cut, so a small "
    "slip won't show. Backs can stray a little from fronts: the printer test shows how far."
)
_ONE_SIDED_PIECES = (
    "Cut out each card or scene board with its back still attached, fold it on the dashes and "
    "glue it shut. Glue each tile's A and B sides back to back, with both numbers at the top; a "
    "piece of cereal box between them makes it stiff."
)
_PROPS = {
    "Dice": "Cut round each net, crease every dashed line, and glue the tabs inside.",
    "Waterway": (
        "Lay the four long pieces and the four bends in a square, with matching signs side by "
        "side, and tape them underneath. Round a cabinet, leave them loose and clear of the "
        "turning boards."
    ),
    "Boats and clock tower": (
        "Fold each like a tent, and glue its two feet together underneath. Cut out the wheel and "
        "fix it with the split pin, so that the arrowhead on the roof points at a number. With "
        "no pin, lay the wheel flat and move a button from number to number."
    ),
    "Score trays": "Snip the four short solid lines, fold the walls up and glue the corners.",
    "Board stands": (
        "Cut out both slits, fold the stand into a V and push a board into the slits. The "
        "cabinet has bases of its own."
    ),
    "Buzzer badges": "The cabinet calls each player by an animal. Glue each badge to its buzzer.",
}
_CREDITS = (
    "The pictures of animals and things are by OpenMoji, the open-source emoji and icon project "
    "(openmoji.org), under the licence CC BY-SA 4.0 (creativecommons.org/licenses/by-sa/4.0). "
    "We have resized, turned and arranged them, and you may share these pages under the same "
    "licence. Any pictures that your family added are still yours. The lettering is Fredoka, "
    "under the SIL Open Font License 1.1.\n"
    "The scenes, tasks, waterway and mix of cards are Buzztower's own. Pictureka! and It's a "
    "Small World are their owners' trade marks. This kit has none of their art or text, and "
    "they have not endorsed it."
)


def paint_cover(code: str, booklets: Sequence[Booklet], pen: Pen) -> None:
    hue = HUES["violet"]
    leaflet.paint_title(pen, "Buzztower print kit", "Two games to print, cut out and play", hue)
    for index, name in enumerate(_SHOWN):
        with pen.at(45.5 * index, 30), pen.clipped(Box(0, 0, 43.5, 58)):
            boards.paint_scene(pen, name, 43.5)
    pen.box(HUES["yellow"].pale, Box(0, 92, AREA_WIDTH, 32), 5)
    leaflet.paint_section(pen, "Your kit code", _CODE.format(code=code), Box(6, 95.5, 74, 0))
    for index, letter in enumerate(code):
        cell = Box(82 + 15.6 * index, 98, 14, 20)
        pen.box(WHITE, cell, 2.5, 0.5)
        pen.label(letter, cell, 14)
    is_two_sided = any(booklet.is_two_sided for booklet in booklets)
    advice = _PRINTING.format(sides=_TWO_SIDED if is_two_sided else _ONE_SIDED)
    y = leaflet.paint_section(pen, "Printing", advice, Box(0, 129, AREA_WIDTH, 0))
    _paint_row(pen, y + 3, ("File", "What is in it", "Sheets", "Sides", "Print on"), bold=True)
    for row, booklet in enumerate(booklets, 1):
        sides = "two" if booklet.is_two_sided else "one"
        cells = (booklet.name, booklet.holds, str(booklet.sheet_count), sides, booklet.stock)
        _paint_row(pen, y + 3 + 8.6 * row, cells, bold=False)


def paint_making(pen: Pen, *, single_sided: bool) -> None:
    hue = HUES["violet"]
    leaflet.paint_title(pen, "Putting it together", "Cut solid lines, fold dashed ones", hue)
    sections = {
        "You will need": _TOOLS,
        "Tiles, scene boards and cards": _ONE_SIDED_PIECES if single_sided else _TWO_SIDED_PIECES,
        **_PROPS,
        "Credits": _CREDITS,
    }
    y = 33.0
    for heading, words in sections.items():
        y = 2 + leaflet.paint_section(pen, heading, words, Box(0, y, AREA_WIDTH, 0), hue.dark)


def _paint_row(pen: Pen, y: float, cells: Sequence[str], *, bold: bool) -> None:
    for x, cell in zip((0, 44, 135, 151, 165), cells, strict=True):
        pen.text(cell, x, y, leaflet.BODY, align="left", bold=bold)
    pen.line(GREY, 0.2, (0, y + 4.3), (AREA_WIDTH, y + 4.3))
