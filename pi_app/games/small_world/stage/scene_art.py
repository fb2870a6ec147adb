"""Paints scenes as surfaces, for the big screen and the simulator's boards."""

import pygame
from pygame import Surface

from pi_app.games.small_world.rules.world import BOARDS
from pi_app.games.small_world.scenes import scene
from pi_app.plugin.screen import Pictures, Size, rasterised, round_corners


def paint_scene(pictures: Pictures, name: str, size: Size) -> Surface:
    drawing = scene(name)
    face = rasterised(drawing.backdrop, size)
    pictures.scatter(face, drawing.placed)
    round_corners(face, size[0] // 24)
    return face


def paint_board(pictures: Pictures, board: int, is_back: bool, size: Size) -> Surface:
    """One side of a scene board: two scenes, side by side."""
    side, width = Surface(size, pygame.SRCALPHA), size[0] // 2
    for index, name in enumerate(BOARDS[board - 1][is_back]):
        side.blit(paint_scene(pictures, name, (width, size[1])), (index * width, 0))
    return side
