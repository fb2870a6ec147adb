"""Reduces a picture to lit lines for the OLED."""

import itertools
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter, ImageOps

_THIN_BELOW = 32  # pixels: under this size a line is narrower than one of them
_SVG_SIDE = 200

# Levels of grey, out of 255.
_FAINT, _CLEAR, _SOLID = 60, 100, 190


@lru_cache(maxsize=256)
def drawn_outline(master: Path, size: int) -> Image.Image:
    with Image.open(master) as lines:
        grey = lines.convert("L").resize((size, size), Image.Resampling.BOX)
    return _ridges(grey) if size < _THIN_BELOW else _lit(grey)


@lru_cache(maxsize=64)
def traced_outline(picture: Path, size: int) -> Image.Image:
    """For a picture with no line drawing of its own, its edges."""
    square = _square_of(picture)
    on_white = Image.alpha_composite(Image.new("RGBA", square.size, "white"), square)
    grey = ImageOps.autocontrast(on_white.convert("L").resize((size, size), Image.Resampling.BOX))
    edges = ImageOps.expand(ImageOps.invert(grey), 1).filter(ImageFilter.FIND_EDGES)
    return _lit(ImageOps.crop(edges, 1))


def crossed_box(size: int) -> Image.Image:
    """Stands in for a picture that can't be found."""
    image, last = Image.new("1", (size, size)), size - 1
    corners = [(0, 0), (last, last), (last, 0), (0, last), (0, 0), (last, 0)]
    ImageDraw.Draw(image).line([*corners, (last, last), (0, last)], 1)
    return image


def _square_of(picture: Path) -> Image.Image:
    if picture.suffix.lower() == ".svg":
        import pygame

        try:
            drawn = pygame.image.load_sized_svg(picture, (_SVG_SIDE, _SVG_SIDE))
        except pygame.error as error:
            raise OSError(f"{picture}: {error}") from error
        image = Image.frombytes("RGBA", drawn.get_size(), pygame.image.tobytes(drawn, "RGBA"))
    else:
        with Image.open(picture) as file:
            image = file.convert("RGBA")
    return ImageOps.pad(image, (max(image.size),) * 2, color=(0, 0, 0, 0))


def _lit(grey: Image.Image) -> Image.Image:
    return grey.point(lambda level: 255 * (level > _CLEAR), "1")


def _ridges(grey: Image.Image) -> Image.Image:
    """Light the brightest pixel across each line. A threshold would break thin lines."""
    row = grey.width + 2
    levels = ImageOps.expand(grey, 1).tobytes()
    lit = Image.new("1", grey.size)
    for x, y in itertools.product(range(grey.width), range(grey.height)):
        here = (y + 1) * row + x + 1
        level = levels[here]
        is_peak = any(levels[here - step] < level >= levels[here + step] for step in (1, row))
        if level > (_FAINT if is_peak else _SOLID):
            lit.putpixel((x, y), 255)
    return lit
