"""The rows at the foot of the OLED that say what each gesture does."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec.structs import replace
from PIL import Image

from pi_app.content.gallery import Gallery
from pi_app.display.oled.lettering import FULL, LONGEST, SMALL, breadths, rows_of, words
from pi_app.views.buttons import Button
from pi_app.views.view import Hint

ROW_HEIGHT = 10
_GAP = 5
_KEY_LENGTHS = (5, 2, 1)  # a pad's labels are cut short until the hints fit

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
    "pause": """
        ##.##
        ##.##
        ##.##
        ##.##
        ##.##
        ##.##
        ##.##
    """,
}


class HintRow(NamedTuple):
    image: Image.Image
    text: str
    is_clipped: bool


def fewest_rows(hints: Iterable[Hint], width: int, gallery: Gallery) -> tuple[HintRow, ...]:
    """As few rows as hold the hints, in the widest letters that give so few."""
    keyed = with_initials(hints, gallery)
    return min(
        (hint_rows(keyed, width, each) for each in breadths(SMALL, gallery.language)), key=len
    )


def with_initials(hints: Iterable[Hint], gallery: Gallery) -> tuple[Hint, ...]:
    """The hints with each coloured button named by its initial in the gallery's language."""

    def key(button: Button) -> Button:
        return button if button.place is None else Button(gallery.translate(button.short_name))

    return tuple(replace(hint, buttons=tuple(map(key, hint.buttons))) for hint in hints)


@lru_cache(maxsize=64)
def hint_rows(hints: tuple[Hint, ...], width: int, breadth: int = FULL) -> tuple[HintRow, ...]:
    """The pause button's shows where there is room."""
    gestures = [hint for hint in hints if hint.gesture != "pause"]
    ways = (_rows(_cells(gestures, n, width, breadth), width) for n in _KEY_LENGTHS)
    rows = min(ways, key=lambda rows: max(2, len(rows)))
    for pause in _cells((hint for hint in hints if hint.gesture == "pause"), None, width, breadth):
        if _fits([*rows[-1], pause], width):
            rows[-1].append(pause)
    return tuple(_joined(row, width) for row in rows if row)


def _rows(cells: list[HintRow], width: int) -> list[list[HintRow]]:
    """Two even rows if one won't do, and failing that, each as full as it can be."""
    if _fits(cells, width):
        return [cells]
    half = (len(cells) + 1) // 2
    if _fits(cells[:half], width) and _fits(cells[half:], width):
        return [cells[:half], cells[half:]]
    rows = [cells[:1]]
    for cell in cells[1:]:
        if _fits([*rows[-1], cell], width):
            rows[-1].append(cell)
        else:
            rows.append([cell])
    return rows


def _fits(cells: list[HintRow], width: int) -> bool:
    return sum(cell.image.width + _GAP for cell in cells) - _GAP <= width


def _joined(cells: list[HintRow], width: int) -> HintRow:
    image = Image.new("1", (width, max(cell.image.height for cell in cells)))
    spare = width - sum(cell.image.width for cell in cells)
    x = spare // 2 if len(cells) == 1 else 0
    for cell in cells:
        image.paste(cell.image, (x, image.height - cell.image.height))
        x += cell.image.width + spare // max(1, len(cells) - 1)
    text = " ".join(cell.text for cell in cells if cell.text)
    is_clipped = any(cell.is_clipped for cell in cells)
    return HintRow(image, text, is_clipped)


def _cells(hints: Iterable[Hint], letters: int | None, width: int, breadth: int) -> list[HintRow]:
    """Each hint as a row no wider than it need be, or as several if it is wider than the OLED."""
    cells = []
    for hint in hints:
        glyph = _keys(hint.buttons, letters) if hint.buttons else _glyph(hint.gesture)
        is_pause, left = hint.gesture == "pause", glyph.width + 2
        for index, text in enumerate(
            [""] if is_pause else rows_of(hint.meaning, SMALL, width - left, breadth)
        ):
            meaning = _glyph("pause") if is_pause else words(text, SMALL, breadth)
            image = Image.new("1", (left + meaning.width, max(ROW_HEIGHT, meaning.height)))
            if index == 0:
                image.paste(glyph, (0, image.height - ROW_HEIGHT + (not hint.buttons)))
            image.paste(meaning, (left, int(is_pause)))
            is_clipped = image.width > width or len(hint.meaning) > LONGEST
            cells.append(HintRow(image, text, is_clipped))
    return cells


def _keys(buttons: tuple[Button, ...], letters: int | None) -> Image.Image:
    """Each button as a bright key, with its colour's initial or a pad's label."""
    labels = [words(button.short_name[:letters]) for button in buttons]
    image = Image.new("1", (sum(label.width + 3 for label in labels) - 1, ROW_HEIGHT - 1))
    x = 0
    for label in labels:
        image.paste(255, (x, 0, x + label.width + 2, image.height))
        image.paste(0, (x + 1, ROW_HEIGHT - label.height), label)
        x += label.width + 3
    return image


@cache
def _glyph(gesture: str) -> Image.Image:
    rows = _GLYPHS[gesture].split()
    image = Image.new("1", (len(rows[0]), len(rows)))
    image.putdata([dot == "#" for dot in "".join(rows)])
    return image
