"""What a click or touch on the big screen lands on."""

from msgspec import Struct

__all__ = ["OnBoard", "OnChoice", "OnPrompt", "OnScene", "OnTile", "Target"]


class Target(Struct, frozen=True):
    """The base of every target. A game may add its own, with immutable fields."""


class OnChoice(Target, frozen=True):
    """One of the view's choices."""

    index: int  #: Its index in the view's `choices`.


class OnTile(Target, frozen=True):
    """A place on a board of tiles, counted from 1 in reading order."""

    place: int  #: The tile's place.
    picture: str | None = None  #: The name of the object under the pointer, if any.


class OnScene(Target, frozen=True):
    """A scene, by name."""

    scene: str  #: The scene's name.


class OnBoard(Target, frozen=True):
    """One of the four scene boards, counted from 1."""

    board: int  #: From 1 to 4.


class OnPrompt(Target, frozen=True):
    """The prompt itself, which stands for a click of the knob."""
