import time

import pygame
import pytest

from pi_app.content.gallery import Gallery
from pi_app.display.big.painter import Painter
from pi_app.display.drawing.backdrop import backdrop
from pi_app.display.drawing.canvas import Sprite
from pi_app.display.drawing.compositor import Compositor
from pi_app.display.drawing.pictures import Pictures


class Television:
    """The big screen on a plain surface, with a clock that moves only in `wait`."""

    def __init__(self, pictures, size):
        self.surface = pygame.Surface(size)
        self.area = self.surface.get_rect()
        self.painter = Painter(pictures)
        self.compositor = Compositor()
        self.now = 0

    def show(self, view):
        self.painter.show(view, self.now)
        return self.wait(0)

    def wait(self, seconds):
        """The patches of the next frame, once its tiles or scenes have been painted."""
        self.now += seconds
        self.sprites = self.painter.frame(self.area, self.now)
        while self.painter.is_unfinished:
            time.sleep(0.005)
            self.sprites = self.painter.frame(self.area, self.now)
        sky = Sprite(backdrop(self.area.size), 0, 0)
        return self.compositor.paint(self.surface, [sky, *self.sprites])

    def pixels(self, rect=None):
        return pygame.image.tobytes(self.surface.subsurface(rect or self.area), "RGB")

    def targets(self, step=12):
        """Everything that a pointer can reach, with a pixel where it does."""
        return {
            self.painter.target_at((x, y)): (x, y)
            for x in range(0, self.area.w, step)
            for y in range(0, self.area.h, step)
        }


@pytest.fixture
def display():
    pygame.display.init()
    pygame.display.set_mode((16, 16))


@pytest.fixture(scope="session")
def pictures():
    return Pictures(Gallery())


@pytest.fixture
def make_tv(display, pictures):
    made = []

    def make(size=(640, 360)):
        made.append(Television(pictures, size))
        return made[-1]

    yield make
    for tv in made:
        tv.painter.close()


@pytest.fixture
def tv(make_tv):
    return make_tv()
