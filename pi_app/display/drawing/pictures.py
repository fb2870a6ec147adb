"""Turns the gallery's pictures into surfaces."""

import copy
import os
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import Surface

from pi_app.assets import ASSETS
from pi_app.content.gallery import Gallery
from pi_app.content.placed import Placed
from pi_app.display.drawing import surfaces
from pi_app.display.drawing.surface_cache import cached_surface
from pi_app.display.drawing.turned_svg import turned_svg

_MOST_FAILURES = 8
_PACKAGE = f"{ASSETS.parent}{os.sep}"
_UNREADABLE = '<circle cx="50" cy="50" r="30" fill="#d8d2e6" stroke="#2b2233" stroke-width="3"/>'


class Pictures:
    """One game's gallery, as pygame surfaces. A picture that can't be had is a grey disc."""

    def __init__(self, gallery: Gallery) -> None:
        self.gallery = gallery  #: The gallery that they come from.
        #: `small(name, px)` gives a picture fitted into a square. It is shared: never draw on it.
        self.small = cached_surface(self._load)
        self._by_game: dict[str, Pictures] = {"": self}
        self._translated: Pictures | None = None
        self._failures: deque[str] = deque(maxlen=_MOST_FAILURES)

    def for_game(self, game: str) -> "Pictures":
        """The pictures as the named game sees them."""
        if game not in self._by_game:
            self._by_game[game] = Pictures(self.gallery.for_game(game))
            self._by_game[game]._failures = self._failures
        return self._by_game[game]

    def in_language(self, code: str) -> "Pictures":
        """The same pictures, with a gallery that translates into this language."""
        gallery = self.gallery.in_language(code)
        if gallery is self.gallery:
            return self
        if self._translated is None or self._translated.gallery is not gallery:
            other = copy.copy(self)
            other.gallery, other._by_game, other._translated = gallery, {"": other}, None
            self._translated = other
        return self._translated

    def take_failures(self) -> list[str]:
        """Why each picture could not be drawn, since this was last called."""
        return [self._failures.popleft() for _ in range(len(self._failures))]

    def scatter(self, face: Surface, placed: Iterable[Placed]) -> None:
        """Paint pictures onto a surface, back to front."""
        w, h = face.get_size()
        for picture, x, y, size, angle in placed:
            px = max(1, round(size * w))
            drawn = self._turned(picture, px, angle) if angle else self._load(picture, px)
            face.blit(drawn, drawn.get_rect(center=(round(x * w), round(y * h))))

    def _turned(self, name: str, px: int, angle: float) -> Surface:
        with suppress(pygame.error, OSError, ValueError):  # `_load` reports it
            if drawn := _packaged_svg(self.gallery.colour(name), px, angle):
                return drawn
        # Turning pixels blurs them, so it is done at twice the size.
        large = pygame.transform.rotozoom(self._load(name, 2 * px), -angle, 1)
        return pygame.transform.smoothscale_by(large, 0.5)

    def _load(self, name: str, px: int) -> Surface:
        """The picture, fitted into a square."""
        try:
            path = self.gallery.colour(name)
            if path.suffix.lower() == ".svg":
                upright = _packaged_svg(path, px, 0)
                return upright or pygame.image.load_sized_svg(path, (px, px)).convert_alpha()
            photo = pygame.image.load(path).convert_alpha()
        except (pygame.error, OSError, ValueError) as error:
            self._failures.append(f"the picture {name!r} can't be read: {error}")
            return surfaces.icon(_UNREADABLE, (px, px))
        return pygame.transform.smoothscale(photo, photo.get_rect().fit((0, 0, px, px)).size)


def _packaged_svg(path: Path, px: int, angle: float) -> Surface | None:
    """The quick way to draw a picture, or None. A plugin's may hold SVG that it would spoil."""
    if path.suffix == ".svg" and str(path).startswith(_PACKAGE):
        return turned_svg(path.read_bytes(), px, angle)
    return None
