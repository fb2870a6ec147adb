"""Plays carefully, and puts the game back as it was. It acts only through the controls."""

from collections.abc import Sequence
from typing import NamedTuple

from pi_app.bots.autoplay import Autoplay
from pi_app.engine.referee import Move, Setup
from pi_app.shell.cabinet_menu import CabinetMenu
from pi_app.testing import Table
from pi_app.views.view import Picture

_HOLDS_TO_REACH_THE_MENU = 4
_GLOBE = Picture("icon-language")


class Moment(NamedTuple):
    setup: Setup
    moves: Sequence[Move]
    state: object


class Adult:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._host = table.daemon.host

    def play(self, seconds: float, seed: int) -> None:
        """Play on for about this long, or to the end."""
        table = self._table
        for wait in Autoplay(table.pins, table.daemon, seed).play():
            table.wait(wait)
            seconds -= wait
            if seconds < 0:
                break
        table.wait(1.5)  # for the last press to end

    def moment(self) -> Moment | None:
        sitting = self._host.sitting
        return sitting and Moment(sitting.setup, sitting.record.moves, sitting.state)

    def put_right(self, wanted: Moment) -> int:
        """Bring that moment back, and play on. Gives the number of Undos and Redos."""
        self._open_menu()
        if self._host.presenter.language != "en":
            self._return_to_english()
        now = self.moment()
        if now is None or now.setup != wanted.setup:
            self._go_back_to(wanted.setup)
            self._open_menu()
        count = 0
        while (moves := self._host.sitting.record.moves) != wanted.moves:
            if moves == wanted.moves[: len(moves)]:
                self._redo(wanted.moves[len(moves)])
            else:
                self._table.choose("Undo more" if count else "Undo")
            count += 1
        assert self.moment() == wanted
        self._table.pause()
        return count

    def _open_menu(self) -> None:
        for _ in range(_HOLDS_TO_REACH_THE_MENU):
            if not isinstance(self._host.step, CabinetMenu):
                self._table.pause()
        assert isinstance(self._host.step, CabinetMenu), f"no menu opens from {self._table.view}"

    def _return_to_english(self) -> None:
        """By the globe, as someone would who can't read the menu."""
        table = self._table
        figures = [choice.figure for choice in table.view.choices]
        table.turn(figures.index(_GLOBE) - table.view.chosen)
        table.click()
        table.choose("English")

    def _go_back_to(self, setup: Setup) -> None:
        """Try each game that is on offer, oldest first, which brings each round in turn."""
        table = self._table
        for _ in range(10):
            table.choose("Last game")
            table.turn(len(table.view.choices) - 2)
            table.click()
            if self._host.sitting.setup == setup:
                return
            self._open_menu()
        raise AssertionError("the game is lost")

    def _redo(self, move: Move) -> None:
        table = self._table
        if len(table.view.choices) == 1:
            table.turn(1)
        first = [choice.label for choice in table.view.choices].index("Redo")
        table.turn(first + self._host.sitting.record.undone.index(move) - table.view.chosen)
        table.click()
