"""Undo and Redo, in the pause menu."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pi_app.cabinet.host import CabinetHost
from pi_app.engine.checks import checked_speech, expect
from pi_app.engine.menu import Item, Menu
from pi_app.engine.referee import Move
from pi_app.engine.sitting import Sitting
from pi_app.shell.personal_best import withdraw_result
from pi_app.views.sounds import Effect
from pi_app.views.view import Hint, Picture
from pi_app.views.words import Speech, shown, spoken

# Translators: said after "Taken back:" for a move that has no name.
_ANY_MOVE = spoken("one move")


class Undoing(Menu):
    """Stays up, with no timer running, until the table has gone back or on far enough."""

    wraps = False
    host: CabinetHost

    def __init__(
        self, host: CabinetHost, sitting: Sitting[Any, Any], play_on: Callable[[], object]
    ) -> None:
        super().__init__(host)
        self._sitting = sitting
        self._play_on = play_on
        self._news: Speech = ()
        self._is_redo_hidden = False

    def undo_items(self, label: str) -> list[Item]:
        latest = self._sitting.record.latest
        if latest is None:
            return []
        # Translators: what Undo will do. {move} is a noun phrase, such as "the colour die". Put a
        # colon before it if it would have to agree or contract.
        note = shown("Take back {move}", move=self._describe(latest))
        speech = label, *self._aloud(latest)
        return [Item(label, Picture("icon-undo"), partial(self._undo, latest), note, speech)]

    def redo_items(self) -> list[Item]:
        """One for each way that the game has gone on from here, the latest first."""
        return list(map(self._redo_item, self._sitting.record.undone))

    def items(self) -> Sequence[Item]:
        play_on = Item(spoken("Play on"), Picture("icon-play"), self._play_on)
        redo = [] if self._is_redo_hidden else self.redo_items()
        # Translators: a menu item: take back one more move.
        return [play_on, *self.undo_items(spoken("Undo more")), *redo]

    def hints(self) -> tuple[Hint, ...]:
        if self._is_redo_hidden:
            # Translators: hints: turning the knob reaches Redo, and a click confirms.
            return Hint("turn", shown("redo")), Hint("click", shown("OK"))
        return super().hints()

    def speech(self) -> Speech:
        return self._news

    def on_turn(self, clicks: int) -> None:
        self._is_redo_hidden = False
        super().on_turn(clicks)

    def on_knob_hold(self) -> None:
        self._play_on()

    def _redo_item(self, move: Move) -> Item:
        # Translators: what Redo will do. {move} is a noun phrase, such as "the colour die". Put a
        # colon before it if it would have to agree or contract.
        note = shown("Put back {move}", move=self._describe(move))
        # Translators: a menu item: play again the move that was undone.
        return Item(spoken("Redo"), Picture("icon-redo"), partial(self._redo, move), note)

    def _undo(self, move: Move) -> None:
        is_again = self.host.step is self
        withdraw_result(self.host, self._sitting)
        self._sitting.undo()
        self.host.sound(Effect.BACK)
        # Released scripts undo until one choice is left, so at the start Redo waits for a turn.
        self._is_redo_hidden = self._sitting.record.latest is None
        self.chosen = int(is_again and not self._is_redo_hidden)
        # Translators: what Undo has just done. {move} is a noun phrase, such as "the colour die".
        # Put a colon before it if it would have to agree or contract.
        title = shown("Undid {move}", move=self._describe(move))
        # Translators: said before the name of the move that was undone. It must not agree with it.
        self._announce(title, spoken("Taken back:"), move)

    def _redo(self, move: Move) -> None:
        is_again = self.host.step is self
        self._sitting.play(move)
        labels = [item.label for item in self.items()]
        self.chosen = labels.index("Redo") if is_again and "Redo" in labels else 0
        # Translators: what Redo has just done. {move} is a noun phrase, such as "the colour die".
        # Put a colon before it if it would have to agree or contract.
        title = shown("Redid {move}", move=self._describe(move))
        # Translators: said before the name of the move that was redone. It must not agree with it.
        self._announce(title, spoken("Put back:"), move)

    def _announce(self, title: str, phrase: str, move: Move) -> None:
        self.title, self._news = title, (phrase, *self._aloud(move))
        self.host.go(self)

    def _describe(self, move: Move) -> str:
        words = self._sitting.describe(move)
        expect(words, str, "what a sitting's describe() returns")
        return words

    def _aloud(self, move: Move) -> Speech:
        speech = checked_speech(self._sitting.describe_aloud(move))
        return speech if any(map(self._sitting.host.gallery.clips, speech)) else (_ANY_MOVE,)
