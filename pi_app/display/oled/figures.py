"""The picture at the left of the OLED."""

from functools import lru_cache

from PIL import Image, ImageDraw

from pi_app.content.gallery import Gallery
from pi_app.display.drawn_figure import DrawnFigure
from pi_app.display.oled.lettering import words
from pi_app.views.view import BoardPlan, Crowd, Die, Figure, Picture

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
    image = Image.new("1", (size, size))
    match figure:
        case Die(pips):
            _die(image, pips)
        case BoardPlan():
            _board_plan(image, figure)
        case DrawnFigure():
            figure.draw_oled(image)
        case Crowd(names):
            _crowd(image, names, gallery)
    return image


def _die(image: Image.Image, pips: int) -> None:
    pen, size = ImageDraw.Draw(image), image.width
    pen.rounded_rectangle((3, 3, size - 4, size - 4), size // 6, fill=1)
    for place in _PIPS[pips]:
        x, y = ((size - 1) / 2 + (index - 1) * size // 4 for index in (place % 3, place // 3))
        pen.circle((x, y), size // 11, fill=0)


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


def _crowd(image: Image.Image, names: tuple[str, ...], gallery: Gallery) -> None:
    columns = 2 if len(names) <= 4 else 3
    rows = [names[start : start + columns] for start in range(0, len(names), columns)]
    each = image.width // columns
    for row_index, row in enumerate(rows):
        y = (image.height - each * len(rows)) // 2 + row_index * each
        for index, name in enumerate(row):
            x = (image.width - each * len(row)) // 2 + index * each
            image.paste(gallery.outline(name, each), (x, y))
