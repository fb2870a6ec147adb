"""What a click or touch on the big screen lands on."""

from msgspec import Struct


class Target(Struct, frozen=True):
    """The base of every target. A game may add its own, with immutable fields."""


class OnChoice(Target, frozen=True):
    """One of the view's choices."""

    index: int  # into `View.choices`


class OnTile(Target, frozen=True):
    """A place on a board of tiles, counted from 1 in reading order."""

    place: int
    picture: str | None = None  # the object under the pointer, if any


class OnScene(Target, frozen=True):
    """A scene, by name."""

    scene: str


class OnBoard(Target, frozen=True):
    """One of the four scene boards, counted from 1."""

    board: int


class OnPrompt(Target, frozen=True):
    """The prompt itself, which stands for a click of the knob."""
