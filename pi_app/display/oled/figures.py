"""The picture at the left of the OLED."""

from functools import lru_cache

from PIL import Image, ImageDraw

from pi_app.content.gallery import Gallery
from pi_app.display.oled.lettering import headline, words
from pi_app.games.small_world.stage.oled import draw_tower
from pi_app.views.view import (
    BoardPlan,
    Crowd,
    Deck,
    Die,
    Figure,
    FlipCard,
    Picture,
    TilePlan,
    Tower,
)

# Places on a 3 x 3 grid, in reading order.
_PIPS = {
    1: (4,),
    2: (2, 6),
    3: (2, 4, 6),
    4: (0, 2, 6, 8),
    5: (0, 2, 4, 6, 8),
    6: (0, 2, 3, 5, 6, 8),
}
_BOARD_CORNERS = ((1, -1), (1, 1), (-1, 1), (-1, -1))  # board 1 is at the top right


@lru_cache(maxsize=64)
def draw_figure(figure: Figure, size: int, gallery: Gallery) -> Image.Image:
    if isinstance(figure, Picture):
        return gallery.outline(figure.name, size)
    if isinstance(figure, Tower):
        return draw_tower(figure, size)
    image = Image.new("1", (size, size))
    match figure:
        case Die(pips):
            _die(image, pips)
        case Deck():
            _deck(image, figure)
        case BoardPlan():
            _board_plan(image, figure)
        case TilePlan():
            _tile_plan(image, figure)
        case FlipCard(boards):
            _flip_card(image, boards)
        case Crowd(names):
            _crowd(image, names, gallery)
    return image


def _die(image: Image.Image, pips: int) -> None:
    pen, size = ImageDraw.Draw(image), image.width
    pen.rounded_rectangle((3, 3, size - 4, size - 4), size // 6, fill=1)
    for place in _PIPS[pips]:
        x, y = ((size - 1) / 2 + (index - 1) * size // 4 for index in (place % 3, place // 3))
        pen.circle((x, y), size // 11, fill=0)


def _deck(image: Image.Image, deck: Deck) -> None:
    pen, size = ImageDraw.Draw(image), image.width
    middle, reach = size // 2, size // 4
    pen.rounded_rectangle((size // 8, 0, size - size // 8, size - 1), 5, outline=1, width=2)
    box = (middle - reach, middle - reach, middle + reach, middle + reach)
    match deck.colour:
        case "green":
            pen.ellipse(box, fill=1)
        case "red":
            pen.polygon([(box[0], box[3] - 1), (middle, box[1]), (box[2], box[3] - 1)], fill=1)
        case "blue":
            pen.rectangle((box[0] + 2, box[1] + 2, box[2] - 2, box[3] - 2), fill=1)


def _board_plan(image: Image.Image, plan: BoardPlan) -> None:
    """The boards from above, each with its number. A marked one is drawn thick."""
    pen, middle = ImageDraw.Draw(image), image.width // 2
    for board, (across, down) in enumerate(_BOARD_CORNERS, start=1):
        is_marked = board in plan.marked
        x, y = middle + across * (middle - 8), middle + down * (middle - 8)
        pen.line((middle + across * 3, middle + down * 3, x, y), 1, 6 if is_marked else 1)
        pen.circle((x, y), 7, fill=int(is_marked), outline=1)
        number = words(str(board))
        image.paste(int(not is_marked), (x - number.width // 2, y - 4), number)


def _tile_plan(image: Image.Image, plan: TilePlan) -> None:
    pen, pitch = ImageDraw.Draw(image), image.width // 3
    for place in range(1, 10):
        x, y = (place - 1) % 3 * pitch, (place - 1) // 3 * pitch
        is_marked = place in plan.marked
        pen.rectangle((x, y, x + pitch - 3, y + pitch - 3), fill=int(is_marked), outline=1)
        if place == plan.cursor:
            pen.ellipse((x + 3, y + 3, x + pitch - 6, y + pitch - 6), fill=int(not is_marked))


def _flip_card(image: Image.Image, boards: int) -> None:
    pen, size = ImageDraw.Draw(image), image.width
    pen.arc((3, 3, size - 4, size - 4), 20, 320, 1, 3)
    x, y = size - 7, size // 3
    pen.polygon([(x - 9, y - 1), (x + 4, y - 10), (x + 4, y + 5)], fill=1)
    number = headline(str(boards), size // 2, size // 2)
    image.paste(number, ((size - number.width) // 2, (size - number.height) // 2), number)


def _crowd(image: Image.Image, names: tuple[str, ...], gallery: Gallery) -> None:
    columns = 2 if len(names) <= 4 else 3
    rows = [names[start : start + columns] for start in range(0, len(names), columns)]
    each = image.width // columns
    for row_index, row in enumerate(rows):
        y = (image.height - each * len(rows)) // 2 + row_index * each
        for index, name in enumerate(row):
            x = (image.width - each * len(row)) // 2 + index * each
            image.paste(gallery.outline(name, each), (x, y))
