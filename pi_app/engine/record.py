"""A game as the list of moves that still stand."""

from collections.abc import Sequence
from typing import Generic, Protocol

from pi_app.engine.checks import check_standing, expect
from pi_app.engine.referee import Move, Referee, StateT, require
from pi_app.engine.standing import Standing


class Undo(Move, frozen=True, tag="undo"):
    """Takes back the latest main move, with the minor moves made since."""


class Retract(Move, frozen=True, tag="retract"):
    """Takes back the latest move alone, which must be a minor one."""


class Journal(Protocol):
    """Where a game in progress is stored."""

    notes: dict[str, str]

    def append(self, move: Move, standing: Standing) -> None: ...

    def bookmark(self, seconds_left: float) -> None: ...

    def note(self, key: str, text: str) -> None: ...


# The moves that have been made from one state, the latest last, each with what came after it.
_Sequels = list[tuple[Move, "_Sequels"]]


class Record(Generic[StateT]):
    """A game's moves so far, as `Sitting.record`. It keeps each state, so an undo is no replay."""

    def __init__(self, referee: Referee[StateT]) -> None:
        self.referee = referee  #: The referee that judges each move.
        self.journal: Journal | None = None
        self._standing: Standing | None = None
        self._states = [referee.start()]
        self._moves: list[Move] = []
        self._main_moves: list[int] = []  # their places in `_moves`
        self._sequels: list[_Sequels] = [[]]  # for each of `_states`

    @property
    def state(self) -> StateT:
        """The referee's state after the latest move."""
        return self._states[-1]

    @property
    def standing(self) -> Standing:
        """The present standing. Raises `TypeError` or `ValueError` if it can't be stored."""
        if self._standing is None:
            standing = self.referee.standing(self.state)
            check_standing(standing)
            self._standing = standing
        return self._standing

    @property
    def latest(self) -> Move | None:
        """The last move that has not been taken back."""
        return self._moves[-1] if self._moves else None

    @property
    def moves(self) -> Sequence[Move]:
        """Every move that has not been taken back, the first first."""
        return tuple(self._moves)

    @property
    def undone(self) -> Sequence[Move]:
        """The moves that were made from here and taken back, the latest first. Play one to redo it.

        Playing on another way loses none: they are listed again when that is undone.
        """
        return [move for move, _ in reversed(self._sequels[-1])]

    def play(self, move: Move) -> None:
        """Add a move. Raises `IllegalMove`, and changes nothing, if the referee refuses it."""
        expect(move, Move, "a move")
        if isinstance(move, Undo):
            require(self._main_moves, "there is no move to undo")
            self._keep(self._main_moves.pop())
        elif isinstance(move, Retract):
            require(self.latest and not self.latest.is_main, "there is no minor move to retract")
            self._keep(len(self._moves) - 1)
        else:
            self._states.append(self.referee.apply(self.state, move))
            if move.is_main:
                self._main_moves.append(len(self._moves))
            self._moves.append(move)
            self._follow(move)
        self._standing = None
        if self.journal:
            self.journal.append(move, self.standing)

    def _follow(self, move: Move) -> None:
        made = self._sequels[-1]
        known = next((index for index, (other, _) in enumerate(made) if other == move), None)
        made.append((move, []) if known is None else made.pop(known))
        self._sequels.append(made[-1][1])

    def _keep(self, move_count: int) -> None:
        del self._moves[move_count:]
        del self._states[move_count + 1 :]
        del self._sequels[move_count + 1 :]
