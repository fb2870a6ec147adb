"""How a thing is held."""

from collections.abc import Callable
from typing import NamedTuple

from pi_app.content.sketch import Sketch

Drawing = Callable[[Sketch], None]
HIGH, LOW = 57, 65  # how far down the picture the hand is


class Thing(NamedTuple):
    draw: Drawing
    hand: int
    tilt: int  # degrees away from the child


def held(hand: int = HIGH, tilt: int = 0) -> Callable[[Drawing], Thing]:
    return lambda draw: Thing(draw, hand, tilt)
