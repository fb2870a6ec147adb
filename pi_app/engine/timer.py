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
    """Counts down `total` seconds, or the last `left` of them, then calls `when_over`.

    It belongs to one step, which calls `start()` in `enter` and `stop()` in `leave`, and shows
    `countdown()` in its view. After a pause or a resume, it or a new one takes up the time that
    was left. A move ends that, unless the step then calls `keep_running()`.
    """

    def __init__(
        self,
        sitting: Sitting[Any, Any],
        *,
        total: int,
        left: float | None = None,
        when_over: Callable[[], object],
        beeps: bool = True,
    ) -> None:
        self._sitting = sitting
        self._host = sitting.host
        self._total = total
        self._when_over = when_over
        self._beeps = beeps
        if sitting.seconds_left is not None:
            left = sitting.seconds_left
        self._left_us = microseconds(total if left is None else left)  # while it is stopped
        self._end_us: int | None = None
        self._state = sitting.state

    def left(self, at_us: int | None = None) -> float:
        """The seconds left: now, or at a time such as a press's."""
        if self._end_us is None:
            return self._left_us / 1e6
        now_us = self._host.now_us() if at_us is None else at_us
        return max(0, self._end_us - now_us) / 1e6

    def countdown(self) -> Countdown:
        """The time left, for a view's `countdown`."""
        return Countdown(math.ceil(self.left()), self._total)

    def start(self) -> None:
        """Start ticking. The time left is stored twice a second."""
        if self._end_us is None:
            self._end_us = self._host.now_us() + self._left_us
        ticks_left = max(0, math.ceil(self.left() / TICK_SECONDS) - 1)
        self._host.after(
            self.left() - ticks_left * TICK_SECONDS, lambda: self._tick(ticks_left * TICK_SECONDS)
        )

    def keep_running(self) -> None:
        """Call this after a move that leaves the countdown running."""
        self._state = self._sitting.state

    def stop(self) -> None:
        """Stop, and store the time left, for this timer's next start or a new one's."""
        self._left_us, self._end_us = microseconds(self.left()), None
        if self._sitting.state is self._state:
            self._sitting.bookmark(self.left())

    def _tick(self, left: float) -> None:
        self._sitting.bookmark(left)
        if left == 0:
            self._host.sound(Effect.TIME_UP)
            self._when_over()
            return
        if self._beeps and left <= BEEPING_SECONDS and left.is_integer():
            self._host.sound(Effect.BEEP)
        self.start()
