"""The sound effects, by name. `scripts/make_sounds.py` synthesises them."""

from enum import StrEnum
from pathlib import Path

from pi_app.assets import ASSETS
from pi_app.views.cast import animal_of


class Effect(StrEnum):
    """The shared sound effects, for `host.sound`."""

    TICK = "tick"  #: The knob moves.
    CONFIRM = "confirm"  #: A choice is made.
    BACK = "back"  #: An undo, leaving, or a gesture that can't be taken.
    ROLL = "roll"  #: A die is rolled.
    BEEP = "beep"  #: A countdown's beat.
    GO = "go"  #: A race or a search begins.
    FIND = "find"  #: Something is found.
    TIME_UP = "time-up"  #: A countdown ends.
    WIN = "win"  #: A point is won.
    MISS = "miss"  #: A wrong try. It is a kind sound.
    FANFARE = "fanfare"  #: The game is won.
    CHIME = "chime"  #: A clock tower strikes.
    SAIL = "sail"  #: A boat moves.
    WARNING = "warning"  #: A board is about to turn.
    FOX = "fox"  #: The call of buzzer 1.
    OWL = "owl"  #: The call of buzzer 2.
    FROG = "frog"  #: The call of buzzer 3.
    CAT = "cat"  #: The call of buzzer 4.
    DUCK = "duck"  #: The call of buzzer 5.
    BEE = "bee"  #: The call of buzzer 6.

    @property
    def path(self) -> Path:
        """The effect's file."""
        return ASSETS / "sounds" / f"{self}.ogg"


def call_of(buzzer: int) -> Effect:
    """The call of a buzzer's animal."""
    return Effect(animal_of(buzzer))
