"""A countdown that survives a pause or a power cut."""

import math
from collections.abc import Callable
from typing import Any

from hardware.loop import microseconds
from pi_app.engine.sitting import Sitting
from pi_app.views.sounds import Effect
from pi_app.views.view import Countdown

TICK_SECONDS = 0.5  # how often the time left is stored
BEEPING_SECONDS = 5


class PlayTimer:
    """Belongs to one step, which calls `start` as it begins and `stop` as it ends."""

    def __init__(
        self,
        sitting: Sitting[Any, Any],
        *,
        total: int,
        left: float,
        when_over: Callable[[], object],
        beeps: bool = True,
    ) -> None:
        self._sitting = sitting
        self._loop = sitting.host.loop
        self._total = total
        self._when_over = when_over
        self._beeps = beeps
        left = left if sitting.seconds_left is None else sitting.seconds_left
        self._end_us = self._loop.now_us() + microseconds(left)
        self._state = sitting.state

    def left(self, at_us: int | None = None) -> float:
        now_us = self._loop.now_us() if at_us is None else at_us
        return max(0, self._end_us - now_us) / 1e6

    def countdown(self) -> Countdown:
        return Countdown(math.ceil(self.left()), self._total)

    def start(self) -> None:
        ticks_left = max(0, math.ceil(self.left() / TICK_SECONDS) - 1)
        self._sitting.host.after(
            self.left() - ticks_left * TICK_SECONDS, lambda: self._tick(ticks_left * TICK_SECONDS)
        )

    def keep_running(self) -> None:
        """The step has made a move that leaves this countdown running."""
        self._state = self._sitting.state

    def stop(self) -> None:
        if self._sitting.state is self._state:
            self._sitting.bookmark(self.left())

    def _tick(self, left: float) -> None:
        self._sitting.bookmark(left)
        if left == 0:
            self._sitting.host.sound(Effect.TIME_UP)
            self._when_over()
            return
        if self._beeps and left <= BEEPING_SECONDS and left.is_integer():
            self._sitting.host.sound(Effect.BEEP)
        self.start()
