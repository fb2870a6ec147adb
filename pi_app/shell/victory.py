"""The victory screen."""

from collections import defaultdict
from typing import Any

from hardware.inputs.events import Press
from hardware.loop import microseconds
from pi_app.engine.burst import Burst
from pi_app.engine.game import AnyGame
from pi_app.engine.sitting import Sitting
from pi_app.engine.step import Step
from pi_app.shell.personal_best import enter_result
from pi_app.shell.sittings import Sittings
from pi_app.shell.upcoming import upcoming_of
from pi_app.views.cast import portrait
from pi_app.views.sounds import Effect
from pi_app.views.view import Figure, Hint, Picture, View
from pi_app.views.words import Speech, shown, spoken

FLASHES = 10
FLASH_SECONDS = 0.25
REST_SECONDS = 1.5  # a hand that never rests this long is only cheering


class Victory(Step):
    """The winners' lamps flash. Only then does a press mean a rematch, or a click the lobby."""

    is_guarded = False  # it has to see early presses, to know that the next is more of the same

    def __init__(self, sittings: Sittings, game: AnyGame, sitting: Sitting[Any, Any]) -> None:
        super().__init__(sittings.host)
        self._sittings = sittings
        self._game = game
        self._sitting = sitting
        self._standing = sitting.record.standing
        self._winners = [b for seat in self._standing.winners for b in sitting.buzzers_of(seat)]
        self._flashes_left = FLASHES
        self._cheering: dict[int | None, Burst] = defaultdict(lambda: Burst(REST_SECONDS))
        self._comparison = enter_result(sittings.host, sitting)

    def view(self) -> View:
        figure: Figure = portrait(self._winners) if self._winners else Picture("icon-moon")
        hints: tuple[Hint, ...] = ()
        if self._flashes_left:
            lamps = frozenset(self._winners if self._flashes_left % 2 == 0 else ())
        else:
            lamps = self._sitting.everyone
            # Translators: hints: a press plays again, and a click goes to the list of games.
            hints = Hint("press", shown("again")), Hint("click", shown("games"))
        return View(
            self._line(),
            figure=figure,
            big=self._headline(),
            hints=hints,
            lamps=lamps,
            mood="victory" if self._winners else "plain",
        )

    def speech(self) -> Speech:
        comparison = self._comparison
        if comparison is None:
            return self._headline(), self._spoken_score()
        if comparison.is_new_best:
            return self._headline(), *comparison.result.words
        # Translators: {best} is a number: the player's personal record.
        best = spoken("Your best is {best}", best=str(comparison.before))
        return self._headline(), *comparison.result.words, best

    def reminder(self) -> Speech:
        return (spoken("Press your buzzer to play again. Or click the knob for another game."),)

    def ready_us(self, buzzer: int | None) -> int:
        """The lamps say when a buzzer may be pressed. A click has to wait for them."""
        if buzzer is None:
            ends_us = self.host.entered_us + microseconds(FLASHES * FLASH_SECONDS)
            return max(ends_us, self._cheering[None].ends_us)
        return 0 if self._flashes_left else self._cheering[buzzer].ends_us

    def _spoken_score(self) -> str:
        """The winner's score and the next best, or a lone seat's against its goal."""
        first, *others = sorted(self._standing.scores, reverse=True)
        if others:
            # Translators: the final score, said as in sport: "6 to 4".
            return spoken("{first} to {second}", first=first, second=others[0])
        goal = self._sitting.goal
        # Translators: a lone player's final score: "4 out of 6".
        return spoken("{score} out of {goal}", score=first, goal=goal) if goal else str(first)

    def _line(self) -> str:
        comparison, line = self._comparison, self._sitting.final_score()
        if comparison is None or comparison.before is None:
            return line
        if comparison.is_new_best:
            # Translators: {score} is the final score, and {best} the record that it has just
            # beaten.
            return shown("{score}. Old best: {best}", score=line, best=comparison.before)
        # Translators: {score} is the final score, and {best} the player's record.
        return shown("{score}. Best: {best}", score=line, best=comparison.before)

    def _headline(self) -> str:
        winners = self._standing.winners
        if self._comparison and self._comparison.is_new_best:
            # Translators: a new personal record.
            return spoken("A new best!")
        if not winners:
            # Translators: kind words when the players have lost.
            return spoken("Good try!")
        if len(self._winners) == len(self._standing.players) == 1:
            return spoken("You did it!")
        if len(winners) == len(self._standing.players):
            return spoken("You all win!")
        if len(winners) > 1:
            return spoken("A tie!")
        # Translators: {name} is a player or a team: "Fox", "Team Owl".
        return spoken("{name} wins!", name=self._sitting.name_of(winners[0]))

    def enter(self) -> None:
        self.host.sound(Effect.FANFARE if self._winners else Effect.MISS)
        self.host.after(FLASH_SECONDS, self._flash)
        self._sittings.host.upcoming = lambda: upcoming_of(
            self._game, lambda: self._sitting.rematch_setup(self._sittings.next_seed)
        )

    def leave(self) -> None:
        self._sittings.host.upcoming = None

    def on_press(self, buzzer: int, press: Press) -> None:
        if self._is_meant(buzzer, press.time_us) and buzzer in self._sitting.everyone:
            self.host.sound(Effect.CONFIRM)
            setup = self._sitting.rematch_setup(self._sittings.take_seed())
            self._sittings.begin(self._game, setup)

    def on_click(self) -> None:
        if self._is_meant(None, self.host.now_us()):
            self.host.open_lobby()

    def _is_meant(self, buzzer: int | None, time_us: int) -> bool:
        return self._cheering[buzzer].is_new(time_us) and not self._flashes_left

    def _flash(self) -> None:
        self._flashes_left -= 1
        if self._flashes_left:
            self.host.after(FLASH_SECONDS, self._flash)
