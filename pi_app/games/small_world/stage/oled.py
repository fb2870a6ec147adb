"""Draws Small World's figures on the OLED: the clock tower and a Flip card."""

from PIL import Image, ImageDraw

from pi_app.games.small_world.rules.world import MOON, STARS, SUNSET
from pi_app.plugin.oled import headline


def draw_flip_card(image: Image.Image, boards: int) -> None:
    pen, size = ImageDraw.Draw(image), image.width
    pen.arc((3, 3, size - 4, size - 4), 20, 320, 1, 3)
    x, y = size - 7, size // 3
    pen.polygon([(x - 9, y - 1), (x + 4, y - 10), (x + 4, y + 5)], fill=1)
    number = headline(str(boards), size // 2, size // 2)
    image.paste(number, ((size - number.width) // 2, (size - number.height) // 2), number)


def draw_tower(image: Image.Image, clock: int, ends_at: int) -> None:
    """The dial shows the hour. Beside the tower, a pip lights for each hour up to the last."""
    pen, size = ImageDraw.Draw(image), image.width
    left, right, eaves, foot = 1, size - 10, size // 4, size - 1
    middle = (left + right) // 2
    pen.polygon([(left - 1, eaves), (middle, 0), (right + 1, eaves)], fill=1)
    pen.rectangle((left + 1, eaves, right - 1, foot), outline=1)
    radius = min(right - left - 6, foot - eaves - 4) // 2
    centre = (eaves + foot + 1) // 2
    pen.ellipse((middle - radius, centre - radius, middle + radius, centre + radius), outline=1)
    if clock < SUNSET:
        hour = headline(str(clock), radius * 3 // 2, radius * 3 // 2)
        image.paste(hour, (middle - hour.width // 2 + 1, centre - hour.height // 2), hour)
    else:
        {SUNSET: _sunset, STARS: _stars, MOON: _moon}[clock](pen, middle, centre, radius)
    pitch = min(6, (size + 1) // ends_at)
    for hour_number in range(1, ends_at + 1):
        y = foot - (hour_number - 1) * pitch
        pen.rectangle((size - 6, y - pitch + 2, size - 2, y), int(hour_number <= clock), outline=1)


def _sunset(pen: ImageDraw.ImageDraw, x: int, y: int, radius: int) -> None:
    sun, horizon = radius // 2, y + radius // 4
    pen.pieslice((x - sun, horizon - sun, x + sun, horizon + sun), 180, 360, fill=1)
    pen.line((x - radius + 3, horizon + 2, x + radius - 3, horizon + 2), 1)
    pen.line((x - sun, horizon + 5, x + sun, horizon + 5), 1)
    for across, up in ((-0.87, 0.5), (-0.5, 0.87), (0, 1), (0.5, 0.87), (0.87, 0.5)):
        near, far = sun + 2, sun + 4
        pen.line((x + across * near, horizon - up * near, x + across * far, horizon - up * far), 1)


def _stars(pen: ImageDraw.ImageDraw, x: int, y: int, radius: int) -> None:
    for across, down, share in ((-0.25, -0.2, 0.44), (0.45, 0.15, 0.25), (-0.1, 0.58, 0.19)):
        reach = round(share * radius)
        cx, cy, waist = round(x + across * radius), round(y + down * radius), reach // 3
        tips = ((0, -reach), (reach, 0), (0, reach), (-reach, 0))
        dips = ((waist, -waist), (waist, waist), (-waist, waist), (-waist, -waist))
        points = [point for pair in zip(tips, dips, strict=True) for point in pair]
        pen.polygon([(cx + dx, cy + dy) for dx, dy in points], fill=1)


def _moon(pen: ImageDraw.ImageDraw, x: int, y: int, radius: int) -> None:
    moon = radius - 4
    pen.ellipse((x - moon, y - moon, x + moon, y + moon), fill=1)
    pen.ellipse((x - moon // 3, y - moon, x + moon, y + moon // 2), fill=0)
    pen.line([(x + 2, y - 6), (x + 6, y - 6), (x + 2, y - 2), (x + 6, y - 2)], 1)
