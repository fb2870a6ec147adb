"""Keeps the sixteen scenes painted for the hour, and draws them with their subjects moving."""

import math
from collections.abc import Collection, Iterable
from functools import lru_cache, partial
from typing import NamedTuple

import pygame
from pygame import Surface

from pi_app.games.small_world.scenes import waving
from pi_app.games.small_world.stage.scene_art import SceneArt, paint_scene
from pi_app.plugin import Target
from pi_app.plugin.screen import GLASS, Box, Canvas, Easel, Size

FADE_SECONDS = 0.8
GREETING_SECONDS = 1.6
_WAVE_SECONDS, _HOP_SECONDS = 0.4, GREETING_SECONDS / 3
_IN_A_ROOM = 4


class _Fade(NamedTuple):
    earlier: Surface
    began: float


class Scenery:
    """Holds one painting of each scene, and for a moment the last hour's of those in view."""

    def __init__(self, seed: int | None, easel: Easel) -> None:
        self._seed = seed
        self._easel = easel
        self._size = (0, 0)
        self._art: dict[str, SceneArt] = {}
        self._fades: dict[str, _Fade] = {}
        self._flattened = lru_cache(maxsize=_IN_A_ROOM)(SceneArt.flattened)
        self._greetings: dict[str, float] = {}  # when each subject starts to wave or hop

    def greet(self, cards: Iterable[str], start: float) -> None:
        self._greetings.update(dict.fromkeys(cards, start))

    def is_moving(self, now: float) -> bool:
        is_greeting = any(now < start + GREETING_SECONDS for start in self._greetings.values())
        return is_greeting or bool(self._fades)

    def prepare(
        self,
        canvas: Canvas[Target],
        size: Size,
        hour: int,
        in_view: Collection[str],
        others: Iterable[str],
        now: float,
    ) -> None:
        """Call it each frame. Until a scene is painted for this hour, the last hour's is shown."""
        if size != self._size:
            self._size, self._art, self._fades = size, {}, {}
        for name in dict.fromkeys((*in_view, *others)):
            earlier = self._art.get(name)
            art = self._easel.get(
                (name, self._seed, hour, size),
                partial(paint_scene, canvas.pictures, name, self._seed, hour, size),
                is_needed=name in in_view and earlier is None,
            )
            if art and art is not earlier:
                self._art[name] = art
                if earlier and name in in_view:
                    self._fades[name] = _Fade(earlier.face, now)
        self._fades = {
            n: fade for n, fade in self._fades.items() if now < fade.began + FADE_SECONDS
        }

    def draw(
        self, canvas: Canvas[Target], cell: Box, name: str, matched: Collection[str], now: float
    ) -> None:
        art = self._art.get(name)
        if art is None:
            canvas.panel(cell, GLASS, cell.w / 24)
            canvas.picture("icon-timer", cell.scaled(0.3))
            return
        canvas.put(art.face, cell.centre)
        if fade := self._fades.get(name):
            veil = fade.earlier.subsurface(fade.earlier.get_rect())  # shares its pixels
            # Never 255, which SDL blends in a general loop that takes six times as long.
            veil.set_alpha(round(254 * (1 - (now - fade.began) / FADE_SECONDS)))
            canvas.put(veil, cell.centre)
        for card, (placed, surface) in art.subjects.items():
            box = Box.around(cell.at(placed.x, placed.y), placed.size * cell.w)
            if card in matched:
                seconds = now - self._greetings.get(card, -math.inf)
                seconds = seconds if 0 <= seconds < GREETING_SECONDS else 0
                box = box.moved(0, -box.h * hop(card, seconds))
                if (picture := pose(card, seconds)) != card:
                    canvas.picture(picture, box)
                    continue
            canvas.put(surface, box.centre)

    def draw_turning(self, canvas: Canvas[Target], cell: Box, name: str) -> None:
        """Squeezed to the cell's width."""
        if art := self._art.get(name):
            size = canvas.px(cell.w), self._size[1]
            canvas.put(pygame.transform.scale(self._flattened(art), size), cell.centre)

    def box_of(self, card: str, cell: Box, name: str) -> Box | None:
        """Where a card's subject stands, if it is in this scene."""
        subject = self._art[name].subjects.get(card) if name in self._art else None
        if subject is None:
            return None
        return Box.around(cell.at(subject.placed.x, subject.placed.y), subject.placed.size * cell.w)


def pose(card: str, seconds: float) -> str:
    """A matched child waves, beginning and ending with a hand up."""
    is_up = seconds % _WAVE_SECONDS < _WAVE_SECONDS / 2
    return (is_up and waving(card)) or card


def hop(card: str, seconds: float) -> float:
    """How high a matched animal is, as a share of its size."""
    return 0 if waving(card) else 0.3 * abs(math.sin(math.pi * seconds / _HOP_SECONDS))
