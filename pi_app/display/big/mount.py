"""Fits the picture to how the display is mounted: turned, and clear of edges that a TV hides."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from pi_app.display.big.messages import Placement
from pi_app.display.drawing.backdrop import paint_backdrop
from pi_app.display.drawing.box import Point
from pi_app.display.drawing.canvas import Sprite
from pi_app.display.drawing.surfaces import Size


class Mount:
    """Call `inside`, draw upright in the area that it gives, then call `turned`."""

    def __init__(self) -> None:
        self._quarters = 0  # clockwise
        self._size = (0, 0)  # upright
        self._turned: dict[Surface, Surface] = {}

    def inside(self, window: Rect, placement: Placement) -> Rect:
        quarters = placement.rotate // 90
        if quarters != self._quarters:
            self._quarters, self._turned = quarters, {}
        self._size = w, h = window.size[::-1] if quarters % 2 else window.size
        across, down = (round(side * placement.margin / 100) for side in (w, h))
        return Rect(across, down, w - 2 * across, h - 2 * down)

    def turned(self, sprites: Sequence[Sprite]) -> list[Sprite]:
        """Each surface is turned once, and kept while it is in the frame."""
        if not self._quarters:
            return list(sprites)
        self._turned = {
            surface: self._turned.get(surface)
            or pygame.transform.rotate(surface, -90 * self._quarters)
            for surface in {sprite.surface for sprite in sprites}
        }
        sky = Sprite(_turned_backdrop(self._size, self._quarters), 0, 0)
        return [sky, *(Sprite(self._turned[s.surface], *self._corner_of(s.rect)) for s in sprites)]

    def upright(self, pixel: Point) -> Point:
        """Where a pixel of the window is in the upright picture."""
        (x, y), (w, h) = pixel, self._size
        return ((x, y), (y, h - 1 - x), (w - 1 - x, h - 1 - y), (w - 1 - y, x))[self._quarters]

    def _corner_of(self, rect: Rect) -> tuple[int, int]:
        w, h = self._size
        left, top, right, bottom = rect.left, rect.top, w - rect.right, h - rect.bottom
        return ((left, top), (bottom, left), (right, bottom), (top, right))[self._quarters]


@lru_cache(maxsize=1)
def _turned_backdrop(size: Size, quarters: int) -> Surface:
    """It is kept apart from the rest, so that the upright one need not be."""
    return pygame.transform.rotate(paint_backdrop(size), -90 * quarters)
