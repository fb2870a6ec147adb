"""Writes a game in progress to the store, refusing what could not be read back."""

from collections.abc import Callable

import msgspec

from pi_app.engine.game import AnyGame
from pi_app.engine.record import Retract, Undo
from pi_app.engine.referee import Move, Setup
from pi_app.engine.standing import Standing
from pi_app.store import Store
from pi_app.store.store import NOTES
from pi_app.views.words import plain


class StoreJournal:
    """The `Journal` of the store's latest game."""

    def __init__(self, store: Store, game: AnyGame, when_moved: Callable[[Standing], None]) -> None:
        self._store = store
        self._moves = (*game.moves, Undo, Retract)
        self._when_moved = when_moved
        try:
            self.notes = msgspec.json.decode(store.setting(NOTES) or "{}", type=dict[str, str])
        except msgspec.MsgspecError:
            self.notes = {}

    def append(self, move: Move, standing: Standing) -> None:
        if type(move) not in self._moves:
            raise TypeError(f"{type(move).__name__} must be listed among the game's moves")
        self._store.append(line_of(move), standing)
        self._when_moved(standing)

    def bookmark(self, seconds_left: float) -> None:
        self._store.bookmark(seconds_left)

    def note(self, key: str, text: str) -> None:
        self.notes[key] = text
        self._store.remember(NOTES, msgspec.json.encode(self.notes, enc_hook=plain).decode())


def line_of(value: Setup | Move) -> str:
    """Its line in a record. Raises `TypeError` if that could not be read back."""
    line = msgspec.json.encode(value, enc_hook=plain)
    try:
        msgspec.json.decode(line, type=type(value), strict=False)
    except msgspec.ValidationError as error:
        raise TypeError(f"{value!r:.120} could not be read back: {error}") from None
    return line.decode()
