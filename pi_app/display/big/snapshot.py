"""Draws one view of the big screen into an image, with no window."""

import os
import pickle
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from unittest.mock import patch

import pygame
from PIL import Image

from pi_app.content.gallery import Gallery
from pi_app.display.big.painter import Painter
from pi_app.display.drawing.backdrop import backdrop
from pi_app.display.drawing.canvas import Sprite
from pi_app.display.drawing.compositor import Compositor
from pi_app.display.drawing.pictures import Pictures
from pi_app.views.view import View

_POLL_SECONDS = 0.005


def snapshot(view: View, gallery: Gallery, size: tuple[int, int]) -> Image.Image:
    """The view's first whole frame. Raises `AssertionError` if a game's drawing fails."""
    if min(size) < 1:
        raise ValueError(f"A screen can't be {size[0]} by {size[1]} pixels.")
    failures: list[str] = []
    with _pixel_format(), closing(Painter(Pictures(gallery))) as painter:
        painter.when_failed = lambda game, reason: failures.append(reason)
        surface = pygame.Surface(size)
        painter.show(pickle.loads(pickle.dumps(view)), 0)  # as it reaches the screen's process
        sprites = painter.frame(surface.get_rect(), 0)
        while painter.is_unfinished:
            time.sleep(_POLL_SECONDS)
            sprites = painter.frame(surface.get_rect(), 0)
        Compositor().paint(surface, [Sprite(backdrop(size), 0, 0), *sprites])
    if failures:
        raise AssertionError(f"The big screen can't be drawn whole: {failures[0]}")
    return Image.frombytes("RGB", size, pygame.image.tobytes(surface, "RGB"))


@contextmanager
def _pixel_format() -> Iterator[None]:
    """pygame converts surfaces only while it has a display, so one is lent if there is none."""
    if pygame.display.get_surface():
        yield
        return
    with patch.dict(os.environ, SDL_VIDEODRIVER="dummy"):
        pygame.display.init()
    try:
        pygame.display.set_mode((1, 1), pygame.HIDDEN)
        yield
    finally:
        pygame.display.quit()
