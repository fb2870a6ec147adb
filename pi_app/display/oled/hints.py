"""The rows at the foot of the OLED that say what each gesture does."""

from functools import cache, lru_cache

from PIL import Image

from pi_app.display.oled.lettering import words
from pi_app.views.view import Hint

ROW_HEIGHT = 10
_GAP = 5

_GLYPHS = {
    "press": """
        .........
        ...###...
        ..#####..
        .#######.
        .#######.
        .........
        #########
    """,
    "hold": """
        ...............
        ...###.........
        ..#####........
        .#######.......
        .#######.......
        ...............
        #########.#.#.#
    """,
    "turn": """
        ..###.#
        .#...##
        #...###
        #......
        #.....#
        .#...#.
        ..###..
    """,
    "click": """
        ..###..
        .#...#.
        #.###.#
        #.###.#
        #.###.#
        .#...#.
        ..###..
    """,
}


@lru_cache(maxsize=32)
def hint_rows(hints: tuple[Hint, ...], width: int) -> Image.Image:
    """One row if the hints fit, or else two."""
    cells = [_cell(hint) for hint in hints]
    fits = sum(cell.width + _GAP for cell in cells) - _GAP <= width
    half = (len(cells) + 1) // 2
    rows = [row for row in ([cells] if fits else [cells[:half], cells[half:]]) if row]
    image = Image.new("1", (width, len(rows) * ROW_HEIGHT))
    for index, row in enumerate(rows):
        spare = width - sum(cell.width for cell in row)
        x = spare // 2 if len(row) == 1 else 0
        for cell in row:
            image.paste(cell, (x, index * ROW_HEIGHT))
            x += cell.width + spare // max(1, len(row) - 1)
    return image


def _cell(hint: Hint) -> Image.Image:
    glyph, meaning = _glyph(hint.gesture), words(hint.meaning)
    image = Image.new("1", (glyph.width + 2 + meaning.width, ROW_HEIGHT))
    image.paste(glyph, (0, 1))
    image.paste(meaning, (glyph.width + 2, 0))
    return image


@cache
def _glyph(gesture: str) -> Image.Image:
    rows = _GLYPHS[gesture].split()
    image = Image.new("1", (len(rows[0]), len(rows)))
    image.putdata([dot == "#" for dot in "".join(rows)])
    return image
