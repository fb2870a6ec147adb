"""A game, as its entry point hands it to the cabinet."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pi_app.engine.referee import StateT
from pi_app.engine.ruleset import Ruleset, SetupT
from pi_app.engine.sitting import Sitting
from pi_app.engine.step import Host
from pi_app.views.cast import seat_name
from pi_app.views.view import Stage

if TYPE_CHECKING:
    from pi_app.engine.options import Option

Answers = Mapping[str, Any]  # each option's value, by its key


class NotReady(Exception):
    """Raised by `new_setup` when the game can't start yet. The lobby shows its one short line."""


@dataclass(frozen=True)
class Entry:
    """Who has joined a game in the lobby, and the options that they chose."""

    seats: tuple[tuple[int, ...], ...]  #: Each seat's buzzers.
    first: int  #: The seat that starts.
    answers: Answers  #: Each option's value, by its key.
    seed: int = 0  #: The seed that the lobby will put in the header.

    @property
    def names(self) -> tuple[str, ...]:
        """Each seat's name, such as "Fox" or "Team Owl"."""
        return tuple(map(seat_name, self.seats))


@dataclass(frozen=True, kw_only=True)
class Game(Ruleset[SetupT, StateT]):
    """Joins a game's parts together. The package's `buzztower.games` entry point names one.

    The fields that are given as "module:name" are imported only when they are used, so that a
    cabinet loads pygame and ReportLab only if it needs them. Don't import those modules from a
    step.
    """

    picture: str  #: The name of its picture in the lobby.
    #: Makes the record's header from the lobby's `Entry`, or raises `NotReady`. The lobby fills in
    #: `seed` and `buzzers`.
    new_setup: Callable[[Host, Entry], SetupT]
    sitting_type: Callable[..., Sitting[SetupT, StateT]]  #: Its subclass of `Sitting`.
    #: Lists the options to offer in the lobby, given those chosen so far.
    options: Callable[[Host, Entry], Sequence["Option"]] = lambda host, entry: ()
    #: Gives the number of teams for the options' answers: 1 puts everyone together. None seats each
    #: player alone, and needs two of them unless `plays_alone`.
    team_count: Callable[[Answers], int | None] = lambda answers: None
    #: Says whether one player is enough, given the options' answers.
    plays_alone: Callable[[Answers], bool] = lambda answers: False
    asks_who_starts: bool = True  #: Set it to False for a game with no turns.
    #: Gives the stage that the game will open on, for the big screen to paint ahead. It takes the
    #: header, and a saved game's state or None. With this, `new_setup` and `rematch_setup` are also
    #: called for each view of the lobby and the victory, so all three must be quick and change
    #: nothing.
    first_stage: Callable[[SetupT, StateT | None], Stage | None] | None = None
    assets: Path | None = None  #: The folder of its own pictures, sounds and clips.
    #: The "module:name" of a `Bot` subclass. Without one, bots pick among the legal moves, and give
    #: up with the reason if there is none or 5,000 don't end the game.
    bot: str = ""
    kit: str = ""  #: The "module:name" of a function from a `KitOrder` to its `KitPart`.
    #: The "module:name" of a function `(pictures, board, is_back, size)` that paints one side of a
    #: scene board for the simulator, as a pygame surface. If it also takes `artwork=None`, it is
    #: given the stage's `artwork()`. At home, board N's front faces room N.
    board_art: str = ""
    folder_reader: str = ""  #: The "module:name" of a `FolderReader` subclass.
    #: The "module:name" of a function that lists the phrases that are data, and so are not marked
    #: `spoken`, for translators and the voice. Each is a `str` or a `Message`.
    phrases: str = ""


AnyGame = Game[Any, Any]
