"""A game as the list of moves that still stand."""

from typing import Generic

from pi_app.engine.referee import Move, Referee, StateT, require
from pi_app.engine.standing import Standing


class Undo(Move, frozen=True, tag="undo"):
    """Takes back the latest main move, with the minor moves made since."""


class Retract(Move, frozen=True, tag="retract"):
    """Takes back the latest move alone, which must be a minor one."""


class Record(Generic[StateT]):
    """Keeps the state after each move, so an undo costs no replay."""

    def __init__(self, referee: Referee[StateT]) -> None:
        self.referee = referee
        self._states = [referee.start()]
        self._moves: list[Move] = []
        self._main_moves: list[int] = []  # their places in `_moves`

    @property
    def state(self) -> StateT:
        return self._states[-1]

    @property
    def standing(self) -> Standing:
        return self.referee.standing(self.state)

    @property
    def latest(self) -> Move | None:
        return self._moves[-1] if self._moves else None

    def play(self, move: Move) -> None:
        """Add a move, or raise `IllegalMove` and change nothing."""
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

    def _keep(self, move_count: int) -> None:
        del self._moves[move_count:]
        del self._states[move_count + 1 :]
