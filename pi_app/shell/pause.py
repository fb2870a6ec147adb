"""The menu that a hold of the knob opens during a game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pi_app.engine.checks import expect
from pi_app.engine.menu import FixedMenu, Item, Question, back_item
from pi_app.engine.referee import Correct, Move
from pi_app.engine.sitting import Sitting
from pi_app.engine.step import Step
from pi_app.shell.cabinet_menu import CabinetMenu
from pi_app.shell.sittings import Sittings
from pi_app.views.sounds import Effect
from pi_app.views.view import Picture
from pi_app.views.words import LARGEST_SPOKEN_NUMBER, Speech, spoken


class PauseMenu(CabinetMenu):
    title = spoken("Paused")

    def __init__(
        self, sittings: Sittings, sitting: Sitting[Any, Any], power_off: Callable[[], None]
    ) -> None:
        super().__init__(sittings.host, power_off)
        self._store = sittings.store
        self._sitting = sitting
        sitting.is_paused = True

    def speech(self) -> Speech:
        return self.item_speech() if self.chosen else (self.title,)

    def own_items(self) -> Sequence[Item]:
        sitting = self._sitting
        items = [Item(spoken("Resume"), Picture("icon-play"), self.close), *self._undo_items()]
        items.append(Item(spoken("Say again"), Picture("icon-repeat"), self._go_back))
        if sitting.record.standing.over:
            return items
        if Correct in sitting.game.moves:
            items.append(Item(spoken("Fix a score"), Picture("icon-score"), self._choose_seat))
        if move := sitting.skip_move():
            skip = partial(self._play, move)
            items.append(Item(spoken("Skip"), Picture("icon-skip"), skip, "Pass this turn"))
        return [*items, Item(spoken("End game"), Picture("icon-finish"), self._ask_to_end)]

    def close(self) -> None:
        self._go_back()
        self.host.say()

    def _go_back(self) -> None:
        self._play_on(self._interrupted.after_pause())

    def _play_on(self, step: Step | None = None) -> None:
        self._sitting.is_paused = False
        if step is not None:
            self.host.go(step)
        else:
            self._sitting.carry_on()

    def _play(self, move: Move) -> None:
        self._sitting.play(move)
        self._play_on()

    def _undo_items(self, *, again: bool = False) -> list[Item]:
        latest = self._sitting.record.latest
        if latest is None:
            return []
        label = spoken("Undo more") if again else spoken("Undo")
        move = self._sitting.describe(latest)
        expect(move, str, "what a sitting's describe() returns")
        undo = partial(self._undo, move, again=again)
        return [Item(label, Picture("icon-undo"), undo, f"Take back {move}")]

    def _undo(self, move: str, *, again: bool) -> None:
        """Stay in the menu, where no timer runs, until the table has gone back far enough."""
        self._sitting.undo()
        self.host.sound(Effect.BACK)
        play_on = Item(spoken("Play on"), Picture("icon-play"), self._play_on)
        items = [play_on, *self._undo_items(again=True)]
        title = f"Undid {move}"
        self.host.go(FixedMenu(self.host, title, items, chosen=int(again), back=self._play_on))

    def _choose_seat(self) -> None:
        standing = self._sitting.record.standing
        items = [
            Item(name, self._sitting.portrait_of(seat), partial(self._choose_score, seat))
            for seat, name in enumerate(standing.players, start=1)
        ]
        items.append(back_item(self.reopen))
        self.host.go(FixedMenu(self.host, "Whose score?", items, back=self.reopen))

    def _choose_score(self, seat: int) -> None:
        sitting = self._sitting
        score = sitting.record.standing.scores[seat - 1]
        figure = sitting.portrait_of(seat)
        highest = sitting.goal or max(score, LARGEST_SPOKEN_NUMBER)
        scores = range(max(0, score - LARGEST_SPOKEN_NUMBER), highest + 1)
        items = [Item(str(n), figure, partial(self._play, Correct(seat, n))) for n in scores]
        title = f"{sitting.name_of(seat)}'s score"
        menu = FixedMenu(self.host, title, items, chosen=scores.index(score), back=self.reopen)
        menu.wraps = False
        self.host.go(menu)

    def _ask_to_end(self) -> None:
        self.host.go(Question(self.host, spoken("End this game?"), self._end, self.reopen))

    def _end(self) -> None:
        self._store.abandon()
        self.host.open_lobby()
