"""The sound effects, by name. `scripts/make_sounds.py` synthesises them."""

from enum import StrEnum
from pathlib import Path

from pi_app.assets import ASSETS
from pi_app.views.cast import animal_of


class Effect(StrEnum):
    """The shared sound effects, for `host.sound`."""

    TICK = "tick"  # the knob moves
    CONFIRM = "confirm"
    BACK = "back"  # undo, leaving, a gesture that can't be taken
    ROLL = "roll"
    BEEP = "beep"  # a countdown's beat
    GO = "go"
    FIND = "find"
    TIME_UP = "time-up"
    WIN = "win"
    MISS = "miss"  # kind, never a raspberry
    FANFARE = "fanfare"
    CHIME = "chime"  # the clock tower
    SAIL = "sail"
    WARNING = "warning"  # a board is about to turn
    FOX = "fox"
    OWL = "owl"
    FROG = "frog"
    CAT = "cat"
    DUCK = "duck"
    BEE = "bee"

    @property
    def path(self) -> Path:
        """The effect's file."""
        return ASSETS / "sounds" / f"{self}.ogg"


def call_of(buzzer: int) -> Effect:
    """The call of a buzzer's animal."""
    return Effect(animal_of(buzzer))
