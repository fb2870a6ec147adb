"""The part of a game that is enough to read and referee its records."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from pi_app.content.gallery import Gallery
from pi_app.engine.referee import Move, Referee, Setup, StateT

SetupT = TypeVar("SetupT", bound=Setup)


@dataclass(frozen=True, kw_only=True)
class Ruleset(Generic[SetupT, StateT]):
    """The base of `Game`: its name, its header and move types, and how to make its referee."""

    name: str  #: Its name in records and commands, in lower case.
    title: str  #: Its name in the lobby.
    setup_type: type[SetupT]  #: Its subclass of `Setup`.
    moves: tuple[type[Move], ...]  #: Every kind of move that it plays.
    #: Makes the referee for a header, given the game's gallery.
    referee: Callable[[SetupT, Gallery], Referee[StateT]]
