"""The nine tiles on the table, and the cards that are played on them."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, Protocol

Colour = Literal["green", "red", "blue"]
Symbol = Literal["swap", "flip", "rotate"]

COLOURS: tuple[Colour, ...] = ("green", "red", "blue")
PLACE_COUNT = 9
PLACES_NEEDED: Mapping[Symbol, int] = {"swap": 2, "flip": 1, "rotate": 1}


class Lying(NamedTuple):
    """How one tile lies."""

    tile: int  # 1 to 9
    flipped: bool = False  # side B is up
    rotated: bool = False  # by a half turn


# The places count from 1, in reading order.
Arrangement = tuple[Lying, ...]
START: Arrangement = tuple(Lying(tile) for tile in range(1, PLACE_COUNT + 1))


class Card(NamedTuple):
    subject: str  # a task's name on green and red, an object's on blue
    symbol: Symbol | None = None


class Find(NamedTuple):
    """An object on the board. No face shows the same object twice."""

    place: int
    picture: str


class Tiles(Protocol):
    """What the dealer needs to know of a set of tiles."""

    @property
    def decks(self) -> Mapping[Colour, Sequence[Card]]: ...

    def answers(
        self, colour: Colour, subject: str, arrangement: Arrangement, *, arguable: bool = False
    ) -> Sequence[Find]:
        """The objects in view that surely fit a card; with `arguable`, those that might, too."""


def rearranged(arrangement: Arrangement, symbol: Symbol, places: Sequence[int]) -> Arrangement:
    """The board once a card's symbol is obeyed on these places."""
    tiles = list(arrangement)
    first, last = places[0] - 1, places[-1] - 1
    match symbol:
        case "swap":
            tiles[first], tiles[last] = tiles[last], tiles[first]
        case "flip":
            tiles[first] = tiles[first]._replace(flipped=not tiles[first].flipped)
        case "rotate":
            tiles[first] = tiles[first]._replace(rotated=not tiles[first].rotated)
    return tuple(tiles)
