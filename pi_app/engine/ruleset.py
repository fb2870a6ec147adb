"""The part of a game that is enough to read and referee its records."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pi_app.content.gallery import Gallery
from pi_app.engine.referee import Move, Referee, Setup, StateT

SetupT = TypeVar("SetupT", bound=Setup)


@dataclass(frozen=True, kw_only=True)
class Ruleset(Generic[SetupT, StateT]):
    """The base of `Game`: its name, its header and move types, and how to make its referee."""

    name: str  # in records and commands, in lower case
    title: str  # in the lobby
    setup_type: type[SetupT]
    moves: tuple[type[Move], ...]  # every kind that the game plays
    referee: Callable[[SetupT, Gallery], Referee[StateT]]


AnyRuleset = Ruleset[Any, Any]
