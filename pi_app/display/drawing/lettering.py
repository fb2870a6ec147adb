"""Sets words as large as their box allows."""

from functools import lru_cache, partial

import pygame
from pygame import Font, Surface

from pi_app.assets import BOLD_FONT
from pi_app.content.wrapping import balanced, filled
from pi_app.display.drawing.surfaces import Size

_SMALLEST_PX = 7
_LEADING = 1.12
_LONGEST = 200  # characters: no prompt comes near it


@lru_cache(maxsize=256)
def lettering(text: str, room: Size, px: int, colour: str) -> Surface:
    """The text in centred lines, `px` high or as much smaller as it takes to fit."""
    text = _printable(text)
    while px > _SMALLEST_PX and not _fits(text, px, room):
        px = int(px * 0.94)
    font, step = _font(px), round(px * _LEADING)
    lines = balanced(text, partial(_width_of, px), room[0])
    drawn = [font.render(line, True, colour) for line in lines]
    width = max(1, *(line.get_width() for line in drawn))
    surface = Surface((width, step * (len(drawn) - 1) + font.get_height()), pygame.SRCALPHA)
    for index, line in enumerate(drawn):
        surface.blit(line, ((width - line.get_width()) // 2, index * step))
    return surface


@lru_cache(maxsize=256)
def ems(text: str) -> float:
    """How wide the text is on one line, over its size."""
    return _width_of(100, _printable(text)) / 100


@lru_cache(maxsize=48)
def _font(px: int) -> Font:
    pygame.font.init()
    return Font(BOLD_FONT, max(px, _SMALLEST_PX))


def _printable(text: str) -> str:
    # A family's own task may hold anything, and SDL refuses a null character.
    return " ".join("".join(c if c.isprintable() else " " for c in text[:_LONGEST]).split())


def _width_of(px: int, line: str) -> int:
    return _font(px).size(line)[0]


def _fits(text: str, px: int, room: Size) -> bool:
    lines = filled(text, partial(_width_of, px), room[0])
    is_short = px * (1 + _LEADING * (len(lines) - 1)) <= room[1]
    return is_short and all(_width_of(px, line) <= room[0] for line in lines)
