"""The step that keeps a small child out of the makers' screens, End game and Power off."""

from collections.abc import Callable

from hardware.inputs.events import Press
from pi_app.cabinet.host import CabinetHost
from pi_app.engine.chance import Chance
from pi_app.engine.step import Step
from pi_app.views.pointer import Target
from pi_app.views.sounds import Effect
from pi_app.views.view import Hint, Picture, View
from pi_app.views.words import Speech, shown, spoken

ROUNDS = 3
# One is left out, since a nudge of the knob gives it.
_WORDS = {
    # Translators: in letters, never a digit: only a reader may pass the grown-ups' check.
    2: shown("two"),
    # Translators: in letters, never a digit: only a reader may pass the grown-ups' check.
    3: shown("three"),
    # Translators: in letters, never a digit: only a reader may pass the grown-ups' check.
    4: shown("four"),
    # Translators: in letters, never a digit: only a reader may pass the grown-ups' check.
    5: shown("five"),
    # Translators: in letters, never a digit: only a reader may pass the grown-ups' check.
    6: shown("six"),
    # Translators: in letters, never a digit: only a reader may pass the grown-ups' check.
    7: shown("seven"),
    # Translators: in letters, never a digit: only a reader may pass the grown-ups' check.
    8: shown("eight"),
    # Translators: in letters, never a digit: only a reader may pass the grown-ups' check.
    9: shown("nine"),
}


class GrownUpsOnly(Step):
    """Asks for numbers that are written in words and never spoken. Any slip goes `back`."""

    def __init__(
        self, host: CabinetHost, then: Callable[[], object], back: Callable[[], object]
    ) -> None:
        super().__init__(host)
        self._then = then
        self._back = back
        self._numbers = Chance(host.now_us(), "grown-ups").shuffled(_WORDS)[:ROUNDS]
        self._dial = 0

    @property
    def clicks_to_go(self) -> int:
        """How far the knob is from the number that is asked for."""
        return self._numbers[0] - self._dial

    def view(self) -> View:
        # Translators: turn the knob until the screen shows {number}, which is a word: "seven".
        line = shown("Grown-ups: turn to {number}", number=_WORDS[self._numbers[0]])
        # Translators: hints, a short word each, for what a click does: on to the next number;
        # confirm.
        meaning = shown("next") if len(self._numbers) > 1 else shown("OK")
        # Translators: a hint: turning the knob changes the number.
        hints = Hint("turn", shown("number")), Hint("click", meaning)
        lamps = frozenset(range(1, self.host.buzzer_count + 1))
        return View(line, Picture("locked"), str(self._dial), hints, lamps)

    def speech(self) -> Speech:
        return (spoken("Ask a grown-up. Or press a buzzer to go back."),)

    def on_turn(self, clicks: int) -> None:
        self._dial = max(0, self._dial + clicks)
        self.host.sound(Effect.TICK)

    def on_click(self) -> None:
        if self.clicks_to_go:
            self.on_knob_hold()
            return
        self.host.sound(Effect.CONFIRM)
        if len(self._numbers) == 1:
            self._then()
        else:
            self._numbers, self._dial = self._numbers[1:], 0

    def on_knob_hold(self) -> None:
        self.host.sound(Effect.BACK)
        self._back()

    def on_press(self, buzzer: int, press: Press) -> None:
        self.on_knob_hold()

    def on_point(self, target: Target) -> None:
        self.on_click()
