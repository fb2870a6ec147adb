"""What the cabinet needs to know of a game in order to offer it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pi_app.content.gallery import Gallery
from pi_app.engine.referee import Move, Referee, Setup, StateT
from pi_app.views.cast import seat_name

if TYPE_CHECKING:
    from pi_app.cabinet.host import Host
    from pi_app.engine.options import Option
    from pi_app.engine.sitting import Sitting

SetupT = TypeVar("SetupT", bound=Setup)
Answers = Mapping[str, Any]  # each option's value, by its key


class NotReady(Exception):
    """The game can't start as the lobby stands. The message is one short line."""


@dataclass(frozen=True)
class Entry:
    """What the lobby has settled."""

    seats: tuple[tuple[int, ...], ...]  # each seat's buzzers
    first: int
    answers: Answers
    seed: int = 0

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(map(seat_name, self.seats))


@dataclass(frozen=True, kw_only=True)
class Game(Generic[SetupT, StateT]):
    name: str  # in records
    title: str  # in the lobby
    picture: str
    setup_type: type[SetupT]
    moves: tuple[type[Move], ...]
    referee: Callable[[SetupT, Gallery], Referee[StateT]]
    new_setup: Callable[["Host", Entry], SetupT]
    sitting_type: "type[Sitting[SetupT, StateT]]"
    options: Callable[["Host", Entry], Sequence["Option"]] = lambda host, entry: ()
    # None seats each player alone, and needs two of them.
    team_count: Callable[[Answers], int | None] = lambda answers: None


AnyGame = Game[Any, Any]
