"""Sets words as large as their box allows, and a translation as large as its English."""

from functools import lru_cache, partial

import pygame
from pygame import Font, Surface

from pi_app.assets import BOLD_FONT
from pi_app.content.wrapping import balanced, filled
from pi_app.display.drawing.surface_cache import cached_surface
from pi_app.display.drawing.surfaces import Size

LEADING = 1.12
# A translation that wrapping won't fit has narrower letters, of the same height.
NARROWINGS = (1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6)
_SMALLEST_PX = 7
_LONGEST = 200  # characters: no prompt comes near it
_NO_BREAK = "\u00a0"


class Lettering(Surface):
    """Words as they were drawn."""

    text: str
    px: int
    narrowing: float


@cached_surface
def lettering(text: str, room: Size, px: int, colour: str) -> Lettering:
    """The text in centred lines, `px` high or as much smaller as it takes to fit."""
    text = _printable(text)
    return _drawn(text, room[0], fitted_px(text, room, px), 1, colour)


@cached_surface
def held_lettering(text: str, room: Size, px: int, colour: str) -> Lettering:
    """The text `px` high: wrapped, then narrowed, and only then made smaller."""
    narrowing = narrowing_for(text, room, px) or NARROWINGS[-1]
    widened = _widened(room, narrowing)
    return _drawn(_printable(text), widened[0], fitted_px(text, widened, px), narrowing, colour)


@lru_cache(maxsize=256)
def narrowing_for(text: str, room: Size, px: int) -> float:
    """How much of their width the letters can keep, to fit at this size. 0 if too little."""
    text = _printable(text)
    return next((each for each in NARROWINGS if _fits(text, px, _widened(room, each))), 0)


@lru_cache(maxsize=256)
def fitted_px(text: str, room: Size, px: int) -> int:
    """The size at which `lettering` sets the text."""
    text = _printable(text)
    while px > _SMALLEST_PX and not _fits(text, px, room):
        px = int(px * 0.94)
    return px


@lru_cache(maxsize=256)
def ems(text: str, lines: int = 1) -> float:
    """How wide the text is on at most so many lines, over its size."""
    text, measure = _printable(text), partial(_width_of, 100)
    width = measure(text)
    while lines > 1 and len(rows := filled(text, measure, width - 1)) <= lines:
        if (narrower := max(map(measure, rows))) >= width:
            break
        width = narrower
    return width / 100


def height_of(lines: int) -> float:
    """How tall so many lines are, over their size."""
    return 1 + LEADING * (lines - 1)


def _widened(room: Size, narrowing: float) -> Size:
    return round(room[0] / narrowing), room[1]


def _drawn(text: str, width: int, px: int, narrowing: float, colour: str) -> Lettering:
    font, step = _font(px), round(px * LEADING)
    lines = balanced(text, partial(_width_of, px), width)
    drawn = [font.render(line, True, colour) for line in lines]
    if narrowing < 1:
        drawn = [pygame.transform.smoothscale_by(line, (narrowing, 1)) for line in drawn]
    width = max(1, *(line.get_width() for line in drawn))
    surface = Lettering((width, step * (len(drawn) - 1) + font.get_height()), pygame.SRCALPHA)
    surface.text, surface.px, surface.narrowing = text, px, narrowing
    for index, line in enumerate(drawn):
        surface.blit(line, ((width - line.get_width()) // 2, index * step))
    return surface


@lru_cache(maxsize=48)
def _font(px: int) -> Font:
    pygame.font.init()
    return Font(BOLD_FONT, max(px, _SMALLEST_PX))


def _printable(text: str) -> str:
    # A family's own task may hold anything, and SDL refuses a null character.
    text = text[:_LONGEST].replace("\u202f", _NO_BREAK)  # the font lacks the narrow one
    spaced = "".join(c if c.isprintable() or c == _NO_BREAK else " " for c in text)
    return " ".join(filter(None, spaced.split(" ")))


def _width_of(px: int, line: str) -> int:
    return _font(px).size(line)[0]


def _fits(text: str, px: int, room: Size) -> bool:
    lines = filled(text, partial(_width_of, px), room[0])
    is_short = px * height_of(len(lines)) <= room[1]
    return is_short and all(_width_of(px, line) <= room[0] for line in lines)
