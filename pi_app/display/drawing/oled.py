"""Shows the OLED's picture as glowing dots behind glass."""

from functools import lru_cache

import pygame
from pygame import Surface

from pi_app.display.drawing.box import Box
from pi_app.display.drawing.canvas import Canvas, Spot
from pi_app.display.drawing.dots import HEIGHT, WIDTH

_GLASS, _GLOW, _BEZEL = "#05060d", "#e4f8ff", "#55506b"
_DIMMEST = 0.35  # contrast 0 is dim, not dark


def draw_oled(canvas: Canvas[Spot], box: Box, dots: bytes, contrast: int = 255) -> None:
    room = canvas.size_of(box.inset(10).fitted(WIDTH / HEIGHT))
    zoom = room[0] / WIDTH
    # Whole pixels keep the dots even, but aren't worth much room.
    lit = _lit(dots, contrast, int(zoom) if zoom % 1 < zoom / 7 else zoom)
    glass = Box.around(box.centre, *(side / canvas.scale for side in lit.get_size()))
    canvas.panel(glass.inset(-14), _GLASS, 16, _BEZEL, 4)
    canvas.put(lit, box.centre)


@lru_cache(maxsize=2)
def _lit(dots: bytes, contrast: int, zoom: float) -> Surface:
    glass = pygame.Color(_GLASS)
    glow = glass.lerp(_GLOW, _DIMMEST + (1 - _DIMMEST) * (contrast / 255) ** 0.4)
    picture = pygame.image.frombytes(dots, (WIDTH, HEIGHT), "P")
    picture.set_palette([glass, *[glow] * 255])
    if zoom % 1:
        large = pygame.transform.scale_by(picture, 6).convert(32)
        return pygame.transform.smoothscale_by(large, max(zoom, 0.1) / 6)
    lit = pygame.transform.scale_by(picture, zoom).convert()
    if zoom >= 3:  # the fine gaps between rows
        for y in range(0, lit.get_height(), int(zoom)):
            lit.fill("#b0b0b0", (0, y, lit.get_width(), 1), pygame.BLEND_RGB_MULT)
    return lit
