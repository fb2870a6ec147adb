"""The OLED's picture as bytes: one for each dot, row by row, 0 for dark."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

WIDTH, HEIGHT = 128, 64
DARK = bytes(WIDTH * HEIGHT)


def dots_of(image: "Image") -> bytes:
    return image.convert("L").tobytes()
