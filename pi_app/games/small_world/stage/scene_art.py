"""Paints scenes as surfaces, for the big screen and the simulator's boards."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import pygame
from pygame import Surface

from pi_app.games.small_world.rules.edition import Edition
from pi_app.games.small_world.rules.world import BOARDS, STARS
from pi_app.games.small_world.scenes import scene
from pi_app.games.small_world.stage.sky import LIGHTS, paint_sky, sketched, veil_sky
from pi_app.plugin.content import Placed
from pi_app.plugin.screen import Pictures, Size, path, rasterised, ring, round_corners

_MORNING = 2
_SKYLESS = ("reef", "moon")
_BADGE = path(ring(29, 29, 21), "#fff", width=2)  # behind the emblem, and white at every hour
_BADGE_DEPTH = 0.13


class Subject(NamedTuple):
    """A card's subject, kept apart from its scene so that it can move."""

    placed: Placed
    surface: Surface


@dataclass(frozen=True, eq=False)
class SceneArt:
    face: Surface  # opaque, which is several times quicker to draw
    subjects: Mapping[str, Subject]

    def flattened(self) -> Surface:
        """A new surface with the subjects in their places."""
        flat = self.face.copy()
        w, h = flat.get_size()
        for placed, surface in self.subjects.values():
            flat.blit(surface, surface.get_rect(center=(round(placed.x * w), round(placed.y * h))))
        return flat


def paint_scene(pictures: Pictures, name: str, seed: int | None, hour: int, size: Size) -> SceneArt:
    drawing, cards = scene(name, seed), Edition(seed).homes
    if hour >= STARS:
        drawing = drawing.at_night()
    land = rasterised(drawing.without_sky or drawing.backdrop, size)
    land.fill(LIGHTS[hour].land, special_flags=pygame.BLEND_RGB_MULT)
    if drawing.without_sky:
        face = paint_sky(hour, size)
        face.blit(land)
    else:
        face = land.convert()
        if name not in _SKYLESS:
            veil_sky(face, hour)
    face.blit(sketched(_BADGE, size, _BADGE_DEPTH))
    pictures.scatter(face, (placed for placed in drawing.placed if placed.picture not in cards))
    subjects = {
        placed.picture: Subject(placed, _paint_alone(pictures, placed, size[0]))
        for placed in drawing.placed
        if placed.picture in cards
    }
    return SceneArt(face, subjects)


def paint_board(
    pictures: Pictures, board: int, is_back: bool, size: Size, artwork: int | None = None
) -> Surface:
    """One side of a scene board: two scenes, side by side. `artwork` is their seed."""
    side, width = Surface(size, pygame.SRCALPHA), size[0] // 2
    for index, name in enumerate(BOARDS[board - 1][is_back]):
        art = paint_scene(pictures, name, artwork, _MORNING, (width, size[1]))
        face = art.flattened().convert_alpha()
        round_corners(face, width // 24)
        side.blit(face, (index * width, 0))
    return side


def _paint_alone(pictures: Pictures, placed: Placed, scene_width: int) -> Surface:
    px = placed.size * scene_width
    side = max(1, round(px * (1.5 if placed.angle else 1)))
    surface = Surface((side, side), pygame.SRCALPHA)
    middle = side // 2 / side
    pictures.scatter(surface, [Placed(placed.picture, middle, middle, px / side, placed.angle)])
    return surface
