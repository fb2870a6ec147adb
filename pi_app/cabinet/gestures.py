"""Turns presses, releases and turns into a step's gestures: press, tap, hold, turn and click."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from hardware.inputs.events import BUZZER_NUMBERS, Gesture, Input, Press, Release, Turn
from hardware.loop import Job, Timer, microseconds
from hardware.servos import Motion
from pi_app.cabinet.host import CabinetHost
from pi_app.engine.step import Step
from pi_app.views.pointer import Target

GUARD_SECONDS = 0.3
BUZZER_HOLD_SECONDS = 0.6
KNOB_HOLD_SECONDS = 0.8
_RELEASE_SECONDS = 0.05  # by now a release has been told from a dropout, even through the bridge


class _Down(NamedTuple):
    """A press that has yet to become a tap, a click or a hold."""

    step: Step | None  # the step that it counted on
    hold: Timer
    found_boards_halted: bool


class Gestures:
    def __init__(self, host: CabinetHost) -> None:
        # Does the job of a gesture, or of an input's hold. The daemon's events watch from here.
        self.run: Callable[[Gesture | Input, Job], None] = lambda cause, job: host.run(job)
        self._host = host
        self._down: dict[Input, _Down] = {}
        self._early_us: dict[Input, int] = {}

    def on_gesture(self, gesture: Gesture) -> None:
        self.run(gesture, partial(self._on_gesture, gesture))
        self._host.presenter.wake()

    def on_point(self, target: Target) -> None:
        self._host.run(partial(self._on_point, target))
        self._host.presenter.wake()

    def _on_gesture(self, gesture: Gesture) -> None:
        match gesture:
            case Press():
                self._on_press(gesture)
            case Release(is_void=True):
                self._forget(gesture.input)
            case Release():
                self._on_release(gesture.input)
            case Turn():
                self._host.step.on_turn(gesture.clicks)

    def _on_point(self, target: Target) -> None:
        host = self._host
        if not (host.step.is_guarded and _is_too_soon(host.now_us(), host.entered_us)):
            host.say()
            host.step.on_point(target)

    def _on_press(self, press: Press) -> None:
        host, source = self._host, press.input
        motion = host.cabinet.boards.motion
        if motion is not Motion.RESTING:
            host.cabinet.boards.halt()
        # Each early press starts the guard afresh, so a masher must stop before going on.
        since_us = max(host.entered_us, self._early_us.get(source, host.entered_us))
        is_early = _is_too_soon(press.time_us, since_us)
        if is_early:
            self._early_us[source] = press.time_us
        elif source is Input.KNOB_PUSH or BUZZER_NUMBERS[source] in host.presenter.lit:
            host.say()  # one who may not press can't cut short what the others need to hear
        is_guarded = host.step.is_guarded or source is Input.KNOB_PUSH
        step = None if is_guarded and is_early else host.step
        if step is not None and source in BUZZER_NUMBERS:
            step.on_press(BUZZER_NUMBERS[source], press)
        seconds = BUZZER_HOLD_SECONDS if source in BUZZER_NUMBERS else KNOB_HOLD_SECONDS
        self._forget(source)
        hold = host.loop.call_later(seconds, partial(self._on_hold_due, source))
        self._down[source] = _Down(step, hold, motion is Motion.HALTED)

    def _on_release(self, source: Input) -> None:
        down = self._forget(source)
        if down is None:
            return
        if source is Input.KNOB_PUSH and down.found_boards_halted:
            self._host.cabinet.boards.carry_on()
        if down.step is not self._host.step:
            return
        if source in BUZZER_NUMBERS:
            self._host.step.on_tap(BUZZER_NUMBERS[source])
        else:
            self._host.step.on_click()

    def _on_hold_due(self, source: Input) -> None:
        hold = partial(self.run, source, partial(self._on_hold, source))
        if self._host.cabinet.controls.levels[source]:
            hold()
        else:  # it was let go just in time, unless this is a dropout
            timer = self._host.loop.call_later(_RELEASE_SECONDS, hold)
            self._down[source] = self._down[source]._replace(hold=timer)

    def _on_hold(self, source: Input) -> None:
        down, step = self._down.pop(source), self._host.step
        if source is Input.KNOB_PUSH:
            step.on_knob_hold()
        elif down.step is step:
            step.on_hold(BUZZER_NUMBERS[source])

    def _forget(self, source: Input) -> _Down | None:
        down = self._down.pop(source, None)
        if down is not None:
            down.hold.cancel()
        return down


def _is_too_soon(time_us: int, since_us: int) -> bool:
    return time_us < since_us + microseconds(GUARD_SECONDS)
