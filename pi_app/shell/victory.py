"""The victory screen."""

from typing import Any

from hardware.inputs.events import Press
from pi_app.engine.game import AnyGame
from pi_app.engine.sitting import Sitting
from pi_app.engine.step import Step
from pi_app.shell.sittings import Sittings
from pi_app.views.cast import portrait
from pi_app.views.sounds import Effect
from pi_app.views.view import Figure, Hint, Picture, View
from pi_app.views.words import Speech, spoken

FLASHES = 10
FLASH_SECONDS = 0.25


class Victory(Step):
    """The winners' lamps flash. Only then does a press mean a rematch."""

    def __init__(self, sittings: Sittings, game: AnyGame, sitting: Sitting[Any, Any]) -> None:
        super().__init__(sittings.host)
        self._sittings = sittings
        self._game = game
        self._sitting = sitting
        self._standing = sitting.record.standing
        self._winners = [b for seat in self._standing.winners for b in sitting.buzzers_of(seat)]
        self._flashes_left = FLASHES

    def view(self) -> View:
        figure: Figure = portrait(self._winners) if self._winners else Picture("icon-moon")
        hints = [Hint("click", "games")]
        if self._flashes_left:
            lamps = frozenset(self._winners if self._flashes_left % 2 == 0 else ())
        else:
            lamps = self._sitting.everyone
            hints.insert(0, Hint("press", "again"))
        return View(
            self._sitting.final_score(),
            figure=figure,
            big=" ".join(self.speech()),
            hints=tuple(hints),
            lamps=lamps,
            mood="victory" if self._winners else "plain",
        )

    def speech(self) -> Speech:
        winners = self._standing.winners
        if not winners:
            return (spoken("Good try!"),)
        if len(winners) == len(self._standing.players):
            return (spoken("You all win!"),)
        if len(winners) > 1:
            return (spoken("A tie!"),)
        return self._sitting.name_of(winners[0]), spoken("wins!")

    def enter(self) -> None:
        self.host.sound(Effect.FANFARE if self._winners else Effect.MISS)
        self.host.after(FLASH_SECONDS, self._flash)

    def on_press(self, buzzer: int, press: Press) -> None:
        if not self._flashes_left and buzzer in self._sitting.everyone:
            self.host.sound(Effect.CONFIRM)
            setup = self._sitting.rematch_setup(next(self._sittings.seeds))
            self._sittings.begin(self._game, setup)

    def on_click(self) -> None:
        self.host.open_lobby()

    def _flash(self) -> None:
        self._flashes_left -= 1
        if self._flashes_left:
            self.host.after(FLASH_SECONDS, self._flash)
