"""Draws the big screen's background: an evening sky over a town."""

import itertools
import random
from functools import lru_cache

import pygame
from pygame import Surface

from pi_app.display.drawing.icons import path, spiky
from pi_app.display.drawing.surfaces import Size, document, rasterised

_ZENITH, _HORIZON = "#191646", "#3c2c7c"
_TOWNS = (("#33276f", 250), ("#271f5c", 150))  # the far row, then the near: colour, height


@lru_cache(maxsize=1)
def backdrop(size: Size) -> Surface:
    """The same surface, for as long as the window keeps its size."""
    return paint_backdrop(size)


def paint_backdrop(size: Size) -> Surface:
    seed = Surface((1, 2))
    seed.set_at((0, 0), _ZENITH)
    seed.set_at((0, 1), _HORIZON)
    sky = pygame.transform.smoothscale(seed.convert(32), size)
    width = 1080 * size[0] / size[1]
    chance = random.Random(7)
    shapes = "".join(
        path(spiky(4, reach, reach / 3, x, chance.uniform(20, 700)), "#3f3887", width=0)
        for x in range(30, int(width), 56)
        for reach in [chance.uniform(5, 12)]
    )
    for colour, height in _TOWNS:
        shapes += path(_skyline(chance, width, height), colour, width=0)
    sky.blit(rasterised(document(shapes, width, 1080), size))
    return sky.convert()


def _skyline(chance: random.Random, width: float, height: float) -> str:
    outline, x = "M-20 1080", -20.0
    for roof in itertools.cycle((_spire, _dome, _battlements, _gable, _onion, _gable, _spire)):
        if x > width:
            break
        w = chance.uniform(60, 120)
        outline += f" V{1080 - height * chance.uniform(0.4, 1):.0f} {roof(w)}"
        x += w
    return outline + " V1080Z"


def _spire(w: float) -> str:
    return f"l{w / 2} {-w * 1.1} l{w / 2} {w * 1.1}"


def _gable(w: float) -> str:
    return f"l{w / 2} {-w * 0.4} l{w / 2} {w * 0.4}"


def _dome(w: float) -> str:
    return f"a{w / 2} {w / 2} 0 0 1 {w} 0"


def _onion(w: float) -> str:
    return (
        f"c{-w * 0.2} {-w * 0.5} {w * 0.4} {-w * 0.5} {w / 2} {-w * 0.9}"
        f" c{w * 0.1} {w * 0.4} {w * 0.7} {w * 0.4} {w / 2} {w * 0.9}"
    )


def _battlements(w: float) -> str:
    return f"h{w / 5} v16 h{w / 5} v-16 " * 2 + f"h{w / 5}"
