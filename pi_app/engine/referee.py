"""What every game's rules provide."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Annotated, ClassVar, Generic, TypeVar

from msgspec import Meta, Struct

from pi_app.engine.standing import Standing

FORMAT = 1

StateT = TypeVar("StateT")
#: The type of a player's name in a header: 1 to 200 characters.
Name = Annotated[str, Meta(min_length=1, max_length=200)]
Buzzer = Annotated[int, Meta(ge=1, le=6)]


class IllegalMove(Exception):
    """The referee refuses a move. The message is the reason."""


class Setup(Struct, frozen=True, kw_only=True):
    """A record's header: all that is fixed before the first move. Its fields are stored as JSON.

    A subclass is declared with `frozen=True, kw_only=True`, and gives `game` a default.
    """

    format: int = FORMAT  #: The version of the record's format.
    game: str  #: The game's `name`.
    #: Fixes all that is random. A record that is written by hand may have none.
    seed: int | None = None
    buzzers: tuple[tuple[Buzzer, ...], ...] = ()  #: The buzzers that speak for each seat.


class Move(Struct, frozen=True, tag_field="move", omit_defaults=True):
    """One line of a record. Its fields are stored as JSON.

    A subclass names itself with a tag: `class Buzz(Move, frozen=True, tag="buzz")`.
    """

    #: An undo takes back one main move, along with the minor ones made since.
    is_main: ClassVar[bool] = True


class Correct(Move, frozen=True, tag="correct"):
    """Sets a seat's score. List it among a game's moves to get Fix a score in the pause menu."""

    is_main = False
    seat: int  #: Whose score it is.
    score: Annotated[int, Meta(ge=0, le=9999)]  #: The new score, from 0 to 9999.


class Referee(ABC, Generic[StateT]):
    """One game's rules. Subclasses implement all four methods.

    A state may be any immutable value, such as a named tuple. No method may have any effect.
    """

    @abstractmethod
    def start(self) -> StateT:
        """The state before the first move."""

    @abstractmethod
    def apply(self, state: StateT, move: Move) -> StateT:
        """The state after a move. Raises `IllegalMove`, with the reason, to refuse it."""

    @abstractmethod
    def legal_moves(self, state: StateT) -> Iterator[Move]:
        """The moves that carry the game on from here. A random bot picks among them."""

    @abstractmethod
    def standing(self, state: StateT) -> Standing:
        """The scores, whose turn it is, and who has won."""


def require(condition: object, reason: str) -> None:
    """Raise `IllegalMove` with this reason, unless the condition holds."""
    if not condition:
        raise IllegalMove(reason)


def require_seat(seat: int, seat_count: int) -> None:
    """Raise `IllegalMove` unless the seat is one of 1 to `seat_count`."""
    require(1 <= seat <= seat_count, f"there is no seat {seat}; they go from 1 to {seat_count}")


ItemT = TypeVar("ItemT")


def with_seat(items: tuple[ItemT, ...], seat: int, item: ItemT) -> tuple[ItemT, ...]:
    """The per-seat items, with one seat's replaced."""
    return (*items[: seat - 1], item, *items[seat:])
