"""Turns the gallery's pictures into surfaces, singly or as a whole tile or scene."""

import logging
from collections.abc import Iterable
from functools import lru_cache

import pygame
from pygame import Surface

from pi_app.content.gallery import Gallery
from pi_app.content.placed import Placed
from pi_app.display.drawing import surfaces
from pi_app.display.drawing.surfaces import Size
from pi_app.games.small_world.scenes import scene

log = logging.getLogger(__name__)

_UNREADABLE = '<circle cx="50" cy="50" r="30" fill="#d8d2e6" stroke="#2b2233" stroke-width="3"/>'


class Pictures:
    def __init__(self, gallery: Gallery) -> None:
        self.gallery = gallery
        self.small = lru_cache(maxsize=160)(self._load)

    def tile(self, placed: Iterable[Placed], tint: str, px: int) -> Surface:
        face = Surface((px, px), pygame.SRCALPHA)
        face.fill(tint)
        self._scatter(face, placed)
        surfaces.round_corners(face, px // 28)
        return face

    def scene(self, name: str, size: Size) -> Surface:
        drawing = scene(name)
        face = surfaces.rasterised(drawing.backdrop, size)
        self._scatter(face, drawing.placed)
        surfaces.round_corners(face, size[0] // 24)
        return face

    def _scatter(self, face: Surface, placed: Iterable[Placed]) -> None:
        w, h = face.get_size()
        for picture, x, y, size, angle in placed:
            px = max(1, round(size * w))
            if angle:  # turning blurs, so it is done at twice the size
                large = pygame.transform.rotozoom(self._load(picture, 2 * px), -angle, 1)
                drawn = pygame.transform.smoothscale_by(large, 0.5)
            else:
                drawn = self._load(picture, px)
            face.blit(drawn, drawn.get_rect(center=(round(x * w), round(y * h))))

    def _load(self, name: str, px: int) -> Surface:
        """The picture, fitted into a square."""
        try:
            path = self.gallery.colour(name)
            if path.suffix.lower() == ".svg":
                return pygame.image.load_sized_svg(path, (px, px)).convert_alpha()
            photo = pygame.image.load(path).convert_alpha()
        except (pygame.error, OSError, KeyError) as error:
            log.warning("The picture %r can't be drawn: %s", name, error)
            return surfaces.icon(_UNREADABLE, (px, px))
        return pygame.transform.smoothscale(photo, photo.get_rect().fit((0, 0, px, px)).size)
