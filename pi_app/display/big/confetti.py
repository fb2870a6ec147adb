"""Throws confetti: a puff for a win, a shower for the game."""

import math
import random
from functools import cache
from typing import NamedTuple

from pi_app.display.drawing import icons, surfaces
from pi_app.display.drawing.box import Box
from pi_app.display.drawing.canvas import Canvas
from pi_app.display.drawing.palette import PARTY
from pi_app.views.pointer import Target

SECONDS = {"plain": 0.0, "cheer": 1.3, "victory": 7.0}

_SIDE = 38
_POSES = 8
_SLIPS = [
    [
        icons.turned(icons.path(outline, colour, width=0), 180 * pose / _POSES)
        for pose in range(_POSES)
    ]
    for colour in PARTY
    for outline in ("M12 30 H88 V70 H12Z", icons.spiky(4, 50, 20))
]


class _Slip(NamedTuple):
    across: float
    delay: float
    speed: float
    spin: float


@cache
def _slips(count: int) -> list[_Slip]:
    chance = random.Random(count)
    return [
        _Slip(chance.random(), chance.random(), chance.uniform(0.6, 1), chance.uniform(-2, 2))
        for _ in range(count)
    ]


def draw_confetti(canvas: Canvas[Target], origin: Box, mood: str, seconds: float) -> None:
    """The confetti this long after it was thrown. A puff comes out of `origin`."""
    if seconds >= SECONDS[mood]:
        return
    size = canvas.px(_SIDE), canvas.px(_SIDE)
    for index, slip in enumerate(_slips(170 if mood == "victory" else 36)):
        if mood == "victory":
            fallen = (seconds - slip.delay * 3.3) * slip.speed / 2
            sway = 30 * math.sin(seconds * 3 + index)
            x, y = canvas.box.w * slip.across + sway, canvas.box.h * (fallen * 1.1 - 0.03)
        else:
            reach = 420 * slip.speed * (1 - math.exp(-4 * seconds))
            x, y = icons.polar(360 * slip.across, reach, *origin.centre)
            y += 220 * seconds**2
            if seconds > SECONDS[mood] * (0.6 + 0.4 * slip.delay):
                continue
        if -20 < y < canvas.box.h + 20:
            pose = int(index + seconds * slip.spin * _POSES) % _POSES
            canvas.put(surfaces.icon(_SLIPS[index % len(_SLIPS)][pose], size), (x, y))
