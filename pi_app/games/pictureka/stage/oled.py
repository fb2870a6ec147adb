"""Draws Pictureka!'s figures on the OLED."""

from collections.abc import Set

from PIL import Image, ImageDraw


def draw_deck(image: Image.Image, colour: str) -> None:
    pen, size = ImageDraw.Draw(image), image.width
    middle, reach = size // 2, size // 4
    pen.rounded_rectangle((size // 8, 0, size - size // 8, size - 1), 5, outline=1, width=2)
    box = (middle - reach, middle - reach, middle + reach, middle + reach)
    match colour:
        case "green":
            pen.ellipse(box, fill=1)
        case "red":
            pen.polygon([(box[0], box[3] - 1), (middle, box[1]), (box[2], box[3] - 1)], fill=1)
        case "blue":
            pen.rectangle((box[0] + 2, box[1] + 2, box[2] - 2, box[3] - 2), fill=1)


def draw_tile_plan(image: Image.Image, marked: Set[int], cursor: int | None) -> None:
    pen, pitch = ImageDraw.Draw(image), image.width // 3
    for place in range(1, 10):
        x, y = (place - 1) % 3 * pitch, (place - 1) // 3 * pitch
        is_marked = place in marked
        pen.rectangle((x, y, x + pitch - 3, y + pitch - 3), fill=int(is_marked), outline=1)
        if place == cursor:
            pen.ellipse((x + 3, y + 3, x + pitch - 6, y + pitch - 6), fill=int(not is_marked))
