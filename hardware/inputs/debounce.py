"""Debounces one switch, keeping the time of first contact."""

from collections import deque
from collections.abc import Callable

from hardware.inputs.events import Edge, Gesture, Input, Press, Release
from hardware.inputs.race import DEAD_HEAT_US
from wiring.config import Debounce

NEVER = 2**62  # later than any time


class Timing:
    """The config's `[debounce]` table, in microseconds."""

    def __init__(self, debounce: Debounce) -> None:
        # A press is never settled before a dead heat with it could still begin.
        self.closed_us = max(DEAD_HEAT_US, round(debounce.closed_ms * 1000))
        self.quiet_us = round(debounce.quiet_ms * 1000)
        self.reorder_us = round(debounce.reorder_ms * 1000)
        # Closures are forgotten after this long, or constant noise would add up to a press.
        self.memory_us = self.closed_us + 4 * self.quiet_us


class Debouncer:
    """One contact of a `Switch`, which advances it to each change of level, then passes that on.

    A run of closures becomes a press once they total `closed_us`, and is stamped with the first
    of them. `quiet_us` of open contact ends a press, or dismisses a run that fell short.
    """

    def __init__(self, input: Input, timing: Timing, emit: Callable[[Gesture], None]) -> None:
        self.due_us = NEVER  # when something is decided, unless an edge comes first
        self.undecided_us = NEVER  # the first contact of a run that may yet be a press
        self._input = input
        self._timing = timing
        self._emit = emit
        self._is_down = False
        self._closed = False
        self._changed_us = 0
        self._closures: deque[tuple[int, int]] = deque()  # the run's finished ones: start, length
        self._total_us = 0

    def hear(self, edge: Edge) -> None:
        time_us, _, closed = edge
        if not closed and not self._is_down:
            self._closures.append((self._changed_us, time_us - self._changed_us))
            self._total_us += time_us - self._changed_us
        self._closed, self._changed_us = closed, time_us
        self._plan()

    def assume(self, closed: bool, time_us: int) -> None:
        """Change level without an edge, as at start-up. It can end a press, but not make one."""
        self._closed, self._changed_us = closed, time_us
        self._is_down |= closed
        self._forget_run()
        self._plan()

    def restart(self, closed: bool, time_us: int) -> None:
        """Forget all that came before this time, and emit nothing for it."""
        self._is_down = False
        self._closed, self._changed_us = closed, time_us
        self._forget_run()
        self._plan()

    def advance(self, time_us: int) -> None:
        """Make every decision that is due, given that no more edges come before this time."""
        while self.due_us <= time_us:
            if self._is_down:
                self._is_down = False
                self._emit(Release(self._input, self._changed_us))
            elif self.due_us < self._verdict_us():
                self._total_us -= self._closures.popleft()[1]
            else:
                if self._closed:
                    self._is_down = True
                    self._emit(Press(self._input, self.undecided_us))
                self._forget_run()
            self._plan()

    def _plan(self) -> None:
        if self._is_down:
            self.undecided_us = NEVER
            self.due_us = NEVER if self._closed else self._changed_us + self._timing.quiet_us
        elif self._closures:
            self.undecided_us = self._closures[0][0]
            self.due_us = min(self._verdict_us(), self.undecided_us + self._timing.memory_us)
        elif self._closed:
            self.undecided_us = self._changed_us
            self.due_us = self._verdict_us()
        else:
            self.undecided_us = self.due_us = NEVER

    def _verdict_us(self) -> int:
        """When the run becomes a press, if the contact stays closed, or noise, if it stays open."""
        if self._closed:
            return self._changed_us + self._timing.closed_us - self._total_us
        return self._changed_us + self._timing.quiet_us

    def _forget_run(self) -> None:
        self._closures.clear()
        self._total_us = 0
