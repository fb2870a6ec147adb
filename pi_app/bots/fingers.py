"""A calm player's gestures, made on the pins."""

from collections.abc import Iterator
from typing import Protocol

from hardware.inputs.events import Input
from pi_app.cabinet.gestures import BUZZER_HOLD_SECONDS, GUARD_SECONDS, KNOB_HOLD_SECONDS
from pi_app.daemon.daemon import Daemon

Actions = Iterator[float]  # acts on the pins as it is iterated, yielding the seconds to wait

TAP_SECONDS = 0.06
REST_SECONDS = 0.06  # for a gesture to be heard, even through the bridge
SECONDS_A_CLICK = 0.006


class Pins(Protocol):
    """`MockPins`, or anything else that can work the switches."""

    def press(
        self, input: Input | int, *, hold_ms: float, bounce_ms: float, after_ms: float
    ) -> None: ...

    def turn(self, clicks: int) -> None: ...


class Fingers:
    def __init__(self, pins: Pins, daemon: Daemon) -> None:
        self.pins = pins
        self.daemon = daemon
        self.bounce_ms = 0.0

    def settle(self) -> Actions:
        """Wait until the screen has been up long enough to take a press."""
        host = self.daemon.host
        while (age := (host.loop.now_us() - host.entered_us) / 1e6) <= GUARD_SECONDS:
            yield GUARD_SECONDS - age + 0.01

    def tap(self, buzzer: int) -> Actions:
        return self._press(buzzer, TAP_SECONDS)

    def hold(self, buzzer: int) -> Actions:
        return self._press(buzzer, BUZZER_HOLD_SECONDS + 0.1)

    def click(self) -> Actions:
        return self._press(Input.KNOB_PUSH, TAP_SECONDS)

    def hold_knob(self) -> Actions:
        return self._press(Input.KNOB_PUSH, KNOB_HOLD_SECONDS + 0.1)

    def turn(self, clicks: int) -> Actions:
        if clicks:
            self.pins.turn(clicks)
            yield abs(clicks) * SECONDS_A_CLICK + REST_SECONDS

    def turn_to(self, index: int) -> Actions:
        return self.turn(index - self.daemon.host.step.view().chosen)

    def choose(self, label: str) -> Actions:
        labels = [choice.label for choice in self.daemon.host.step.view().choices]
        if label not in labels:
            raise LookupError(f"{label!r} is not on offer, only {labels}.")
        yield from self.turn_to(labels.index(label))
        yield from self.click()

    def _press(self, input: Input | int, seconds: float) -> Actions:
        yield from self.settle()
        self.pins.press(input, hold_ms=seconds * 1000, bounce_ms=self.bounce_ms, after_ms=0)
        yield seconds + REST_SECONDS
