"""A step that only tells the table something."""

from collections.abc import Callable

from hardware.inputs.events import Press
from pi_app.engine.step import Host, Step
from pi_app.views.view import View
from pi_app.views.words import Speech

LISTENING_SECONDS = 0.1


class Notice(Step):
    """Shows a view and says `speech`, then calls `then` at a click or a lit buzzer's press.

    With `seconds`, it also goes on by itself once they have passed and the speech has ended: to
    `later` if that is given, or else to `then`. `lesson` and `reminder` are as on any step.
    """

    def __init__(
        self,
        host: Host,
        view: View,
        speech: Speech,
        then: Callable[[], object],
        *,
        seconds: float | None = None,
        later: Callable[[], object] | None = None,
        lesson: Speech = (),
        reminder: Speech | None = None,
    ) -> None:
        super().__init__(host)
        self._view = view
        self._speech = speech
        self._then = then
        self._later = later or then
        self._lesson = lesson
        self._reminder = reminder
        self.seconds = seconds  #: How long it stays by itself, or None if it waits for the table.

    def view(self) -> View:
        return self._view

    def speech(self) -> Speech:
        return self._speech

    def lesson(self) -> Speech:
        return self._lesson

    def reminder(self) -> Speech:
        return self.speech() if self._reminder is None else self._reminder

    def enter(self) -> None:
        if self.seconds is not None:
            self.host.after(self.seconds, self._go_on_when_quiet)

    def after_pause(self) -> Step:
        return self

    def on_press(self, buzzer: int, press: Press) -> None:
        if buzzer in self._view.lamps:
            self._then()

    def on_click(self) -> None:
        self._then()

    def _go_on_when_quiet(self) -> None:
        if self.host.is_speaking:
            self.host.after(LISTENING_SECONDS, self._go_on_when_quiet)
        else:
            self._later()
