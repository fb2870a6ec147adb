"""Presses the mock's switches for the keyboard, long enough to pass the debounce."""

from collections.abc import Callable
from functools import partial

from hardware.inputs.events import BUZZERS, Input
from hardware.loop import Loop, microseconds
from hardware.mock.pins import MockPins
from pi_app.cabinet.gestures import BUZZER_HOLD_SECONDS, KNOB_HOLD_SECONDS

_SHORTEST_US = 35_000  # a closure or a gap: much less would be taken for noise or bounce
_BACKLOG_US = 150_000  # a push that would have to wait this long is dropped
_APART_US = 1000  # keys that arrive together keep their order, clear of a dead heat
_HOLD_MARGIN_SECONDS = 0.1


class SwitchPresser:
    """Every method may be called from any thread. A buzzer that isn't fitted is ignored."""

    def __init__(
        self, loop: Loop, pins: MockPins, buzzers: int, when_moved: Callable[[], None]
    ) -> None:
        self.clicks = 0  # how far the knob has been turned
        self._loop = loop
        self._pins = pins
        self._when_moved = when_moved
        self._free_us = dict.fromkeys((*BUZZERS[:buzzers], Input.KNOB_PUSH), 0)
        self._down: set[Input] = set()
        self._latest_us = 0

    def push(self, switch: Input) -> None:
        self._loop.call_soon(partial(self._push, switch, _SHORTEST_US))

    def let_go(self, switch: Input) -> None:
        self._loop.call_soon(partial(self._let_go, switch))

    def tap(self, switch: Input) -> None:
        self.push(switch)
        self.let_go(switch)

    def hold(self, switch: Input) -> None:
        """Push for just long enough to be a hold."""
        seconds = KNOB_HOLD_SECONDS if switch is Input.KNOB_PUSH else BUZZER_HOLD_SECONDS
        held_us = microseconds(seconds + _HOLD_MARGIN_SECONDS)
        self._loop.call_soon(partial(self._push, switch, held_us))
        self.let_go(switch)

    def turn(self, clicks: int) -> None:
        self.clicks += clicks
        self._loop.call_soon(partial(self._pins.turn, clicks))
        self._loop.call_soon(self._when_moved)

    def _push(self, switch: Input, at_least_us: int) -> None:
        now_us, free_us = self._loop.now_us(), self._free_us.get(switch)
        if free_us is None or switch in self._down or free_us > now_us + _BACKLOG_US:
            return
        self._down.add(switch)
        self._latest_us = max(now_us, self._latest_us + _APART_US)
        start_us = max(self._latest_us, free_us)
        self._free_us[switch] = start_us + at_least_us
        self._loop.call_at(start_us, partial(self._move, self._pins.push, switch))

    def _let_go(self, switch: Input) -> None:
        if switch in self._down:
            self._down.remove(switch)
            end_us = max(self._loop.now_us(), self._free_us[switch])
            self._free_us[switch] = end_us + _SHORTEST_US
            self._loop.call_at(end_us, partial(self._move, self._pins.let_go, switch))

    def _move(self, move: Callable[[Input], None], switch: Input) -> None:
        move(switch)
        self._when_moved()
