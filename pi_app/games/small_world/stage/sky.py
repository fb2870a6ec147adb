"""The sky at each hour of the clock, from morning to the sleepy moon."""

import math
import random
from typing import NamedTuple

import pygame
from pygame import Surface

from pi_app.games.small_world.rules.world import MOON, STARS, SUNSET
from pi_app.games.small_world.scenes import SKY_DEPTH
from pi_app.plugin.content import SKETCH_HEIGHT, SKETCH_WIDTH
from pi_app.plugin.screen import WHITE, Size, path, rasterised, ring, spiky


class Light(NamedTuple):
    zenith: str
    horizon: str
    land: str  # multiplies a scene's backdrop, but never its pictures
    water: str


# Even the night is a mid blue, since pictures with dark outlines must show against it.
LIGHTS = {
    1: Light("#a6dcff", "#fff0d2", "#ffffff", "#8fdcf0"),
    2: Light("#8ad2ff", "#dff5ff", "#ffffff", "#7fd6f2"),
    3: Light("#6cc4ff", "#cdeeff", "#ffffff", "#6fcff4"),
    4: Light("#8cbdf5", "#ffe6b0", "#fff8ea", "#79c4ea"),
    SUNSET: Light("#c98bd6", "#ffb061", "#ffefe2", "#8fa9e6"),
    STARS: Light("#4d55bd", "#a58ad8", "#eae6ff", "#6480d8"),
    MOON: Light("#3f429f", "#7078cc", "#e0e2ff", "#5468c4"),
}
_SUNS = {1: (82, 62), 2: (112, 40), 3: (150, 30), 4: (192, 46), SUNSET: (218, 68)}
_SLEEPY_MOON = (
    path(ring(50, 50, 52), "#8f93dc", width=0).replace("/>", ' fill-opacity="0.35"/>')
    + path("M56 15 A35 35 0 1 0 82 64 A29 29 0 0 1 56 15Z", "#ffe680", width=0)
    + path("M25 50 q6 7 13 1 M38 70 q7 5 13 1", width=3)
    + path("M62 32 h13 l-13 14 h13", edge=WHITE, width=4)
)


def paint_sky(hour: int, size: Size) -> Surface:
    """An opaque sky of any shape, with its stars, and its sun or moon."""
    light, width = LIGHTS[hour], SKETCH_HEIGHT * size[0] / size[1]
    sky = _gradient(pygame.Color(light.zenith), pygame.Color(light.horizon), size).convert()
    sun = f'<g transform="translate({(width - SKETCH_WIDTH) / 2:.1f})">{_sun_or_moon(hour)}</g>'
    sky.blit(sketched(_stars(hour, width) + sun, size, SKY_DEPTH))
    return sky


def veil_sky(backdrop: Surface, hour: int) -> None:
    """Bring the evening to a backdrop whose own sky can't be taken out."""
    if hour >= SUNSET:
        light, size = LIGHTS[hour], backdrop.get_size()
        colour = pygame.Color(light.zenith).lerp(light.horizon, 0.5 if hour == SUNSET else 0)
        top, below = (pygame.Color(colour.r, colour.g, colour.b, alpha) for alpha in (220, 0))
        backdrop.blit(_gradient(top, below, size))
        backdrop.blit(sketched(_stars(hour, SKETCH_WIDTH), size, SKY_DEPTH))


def _gradient(top: pygame.Color, below: pygame.Color, size: Size) -> Surface:
    column = Surface((1, size[1]), pygame.SRCALPHA)
    for y in range(size[1]):
        column.set_at((0, y), top.lerp(below, min(1, y / size[1] / SKY_DEPTH)))
    return pygame.transform.scale(column, size)


def _sun_or_moon(hour: int) -> str:
    if hour == MOON:
        return f'<g transform="translate(124 10) scale(0.6)">{_SLEEPY_MOON}</g>'
    if hour == STARS:
        return ""
    x, y = _SUNS[hour]
    rays, disc = ("#ffd98a", "#ff8a4d") if hour == SUNSET else ("#fff3b8", "#ffd95c")
    return path(spiky(12, 25, 18, x, y), rays, width=0) + path(ring(x, y, 15), disc, width=0)


def _stars(hour: int, width: float) -> str:
    """One to each strip of the sky, so that they never clump."""
    chance, strips = random.Random(1), range(8, int(width), 14) if hour >= STARS else ()
    stars = ((chance.uniform(2.5, 5.5), x, chance.uniform(8, 115)) for x in strips)
    return "".join(path(spiky(4, r, r / 2.6, x, y), "#fff3b8", width=0) for r, x, y in stars)


def sketched(shapes: str, size: Size, depth: float = 1) -> Surface:
    """SVG shapes from a sheet as tall as a scene's, down to `depth`, a fraction of its height."""
    part = size[0], math.ceil(size[1] * depth)
    w, h = (side * SKETCH_HEIGHT / size[1] for side in part)
    start = f'<svg xmlns="http://www.w3.org/2000/svg" width="{w}" height="{h}">'
    return rasterised(f"{start}{shapes}</svg>", part)
