"""Makes a player's gestures on the mock's pins."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Protocol

from hardware.inputs.events import BUZZER_NUMBERS, BUZZERS, Input
from pi_app.cabinet.gestures import BUZZER_HOLD_SECONDS, KNOB_HOLD_SECONDS
from pi_app.shell.grown_ups import GrownUpsOnly
from pi_app.views.pointer import Target
from pi_app.views.view import Figure, View

if TYPE_CHECKING:
    from pi_app.daemon.daemon import Daemon

#: A generator that acts on the pins as it is iterated, and yields the seconds to wait.
Actions = Iterator[float]

TAP_SECONDS = 0.06
REST_SECONDS = 0.06  # for a gesture to be heard, even through the bridge
TOUCH_SECONDS = 0.05
SECONDS_A_CLICK = 0.006


class Pins(Protocol):
    """`MockPins`, or anything else that can work the switches."""

    def press(
        self, input: Input | int, *, hold_ms: float, bounce_ms: float, after_ms: float
    ) -> None: ...

    def turn(self, clicks: int) -> float | None:
        """Returns the seconds that it will take, if it is slower than a knob."""


class Fingers:
    """A calm player. Use each gesture with `yield from`: it waits until the screen will take it."""

    def __init__(self, pins: Pins, daemon: "Daemon") -> None:
        self.pins = pins  #: The switches, for raw presses that may overlap: see `MockPins.press`.
        self.bounce_ms = 0.0  #: How long each press chatters.
        self._host = daemon.host
        self._screen = daemon.screen

    @property
    def view(self) -> View:
        """The current step's view."""
        return self._host.step.view()

    def settle(self) -> Actions:
        """Wait until the screen has been up long enough to take a press."""
        return self._wait_for(lambda: self._host.guard.ready_us(None))

    def tap(self, buzzer: int) -> Actions:
        """Press a buzzer briefly."""
        return self._press(buzzer, TAP_SECONDS)

    def hold(self, buzzer: int) -> Actions:
        """Press a buzzer for long enough to be a hold."""
        return self._press(buzzer, BUZZER_HOLD_SECONDS + 0.1)

    def click(self) -> Actions:
        """Push the knob briefly."""
        return self._press(Input.KNOB_PUSH, TAP_SECONDS)

    def hold_knob(self) -> Actions:
        """Push the knob for long enough to open the menu."""
        yield from self.settle()
        yield from self._press_now(Input.KNOB_PUSH, KNOB_HOLD_SECONDS + 0.1)

    def turn(self, clicks: int) -> Actions:
        """Turn the knob: clockwise for a positive number of clicks."""
        if clicks:
            seconds = self.pins.turn(clicks) or abs(clicks) * SECONDS_A_CLICK
            yield seconds + REST_SECONDS

    def turn_to(self, index: int) -> Actions:
        """Turn the knob to one of the view's choices."""
        return self.turn(index - self.view.chosen)

    def choose(self, wanted: str | Figure) -> Actions:
        """Turn to the choice with this label or figure, and click. Raises `LookupError`.

        If the choice is for grown-ups only, this also dials the numbers that prove it.
        """
        offered = [c.label if isinstance(wanted, str) else c.figure for c in self.view.choices]
        if wanted not in offered:
            raise LookupError(f"{wanted!r} is not on offer, only {offered}.")
        yield from self.turn_to(offered.index(wanted))
        yield from self.click()
        while isinstance(gate := self._host.step, GrownUpsOnly):
            yield from self.turn(gate.clicks_to_go)
            yield from self.click()

    def point(self, target: Target) -> Actions:
        """Touch the big screen. Raises `LookupError` if there is none: see `host.board_px`."""
        if self._screen is None:
            raise LookupError("There is no big screen to touch.")
        yield from self._wait_for(self._touch_ready_us)
        self._screen.when_pointed(target)
        yield TOUCH_SECONDS

    def _press(self, input: Input | int, seconds: float) -> Actions:
        source = input if isinstance(input, Input) else BUZZERS[input - 1]
        yield from self._wait_for(lambda: self._ready_us(source))
        yield from self._press_now(input, seconds)

    def _press_now(self, input: Input | int, seconds: float) -> Actions:
        self.pins.press(input, hold_ms=seconds * 1000, bounce_ms=self.bounce_ms, after_ms=0)
        yield seconds + REST_SECONDS

    def _ready_us(self, source: Input) -> int:
        host, buzzer = self._host, BUZZER_NUMBERS.get(source)
        is_guarded = host.step.is_guarded or buzzer is None
        return max(host.guard.ready_us(source if is_guarded else None), host.ready_us(buzzer))

    def _touch_ready_us(self) -> int:
        return max(self._host.guard.ready_us(None), self._host.ready_us(None, is_touch=True))

    def _wait_for(self, ready_us: Callable[[], int]) -> Actions:
        while (early_us := ready_us() - self._host.now_us()) >= 0:
            yield early_us / 1e6 + 0.01
