"""A mock cabinet with the guest's luck. It knows what the guest should show, and where to touch."""

import itertools

import pygame
from PIL import Image

from pi_app.content.gallery import Gallery
from pi_app.display.big.painter import Painter
from pi_app.display.drawing.backdrop import backdrop
from pi_app.display.drawing.canvas import Sprite
from pi_app.display.drawing.compositor import Compositor
from pi_app.display.drawing.pictures import Pictures
from pi_app.engine.discovery import assets_of, installed_games
from pi_app.testing import Table

SETTLING_SECONDS = 60  # simulated: long enough for all that ends by itself to end
_STRIDE = 4  # pixels


class Twin:
    def __init__(self, config, seed, size):
        self.table = Table(config, seed=seed, big_screen=True)
        self._surface = pygame.Surface(size)
        self._painter = Painter(Pictures(Gallery(assets=assets_of(installed_games()))))
        self._clock = itertools.count(step=SETTLING_SECONDS)

    @property
    def step(self):
        return self.table.daemon.host.step

    @property
    def sitting(self):
        return self.table.daemon.host.sitting

    @property
    def seconds_until_touchable(self):
        """How long after this step began a touch is still dropped, which no picture shows."""
        host = self.table.daemon.host
        ready_us = max(host.guard.ready_us(None), self.step.touch_ready_us())
        return (ready_us - host.entered_us) / 1e6

    def settle(self):
        """Wait until it needs a player, and give its picture once that is still."""
        self.table.wait(SETTLING_SECONDS)
        painter, area = self._painter, self._surface.get_rect()
        painter.show(self.table.view, next(self._clock))
        sprites = painter.frame(area, next(self._clock))
        while painter.is_moving:
            pygame.time.wait(10)  # for its easel
            sprites = painter.frame(area, next(self._clock))
        self.table.screen.board_px = painter.board_px
        Compositor().paint(self._surface, [Sprite(backdrop(area.size), 0, 0), *sprites])
        return Image.frombytes("RGB", area.size, pygame.image.tobytes(self._surface, "RGB"))

    def pixel_of(self, target):
        """The pixel nearest the middle of all those that mean this target."""
        grid = itertools.product(*(range(0, side, _STRIDE) for side in self._surface.get_size()))
        hits = [pygame.Vector2(p) for p in grid if self._painter.target_at(p) == target]
        assert hits, f"Nothing on the screen means {target}: {self.table.view}"
        middle = sum(hits, pygame.Vector2()) / len(hits)
        return tuple(min(hits, key=middle.distance_to))

    def close(self):
        self._painter.close()
        self.table.close()
