"""Counts the knob's clicks from the edges of its two contacts."""

from collections.abc import Callable

from hardware.inputs.debounce import NEVER, Timing
from hardware.inputs.events import Edge, Gesture, Input, Turn
from wiring.config import Knob

EDGES_PER_CLICK = {"full": 4, "half": 2, "quarter": 1}

# A turning knob moves one contact well before the other. Interference moves both at once.
_LEAST_STAGGER_US = 50


class Quadrature:
    """The knob's shaft. Give it edges in time order.

    Each edge is a step forward or back, so bounce cancels itself. A click counts once the shaft
    has rested on the next detent, or has gone past it. A missed edge can lose a click, but it
    leaves the shaft rocking between two detents, which counts neither way.

    A quarter-step knob has a detent at every edge, so no second contact confirms a click. It must
    rest for longer than a bounce instead.
    """

    def __init__(self, knob: Knob, timing: Timing, emit: Callable[[Gesture], None]) -> None:
        self.due_us = NEVER  # when a click counts, unless an edge comes first
        self._timing = timing
        self._emit = emit
        self._a = self._b = False
        self._changed_us = 0
        self._travel = 0  # in edges from the detent, clockwise
        self._stagger_us = 0  # how long the two contacts have differed during this travel
        self.use(knob)

    def use(self, knob: Knob) -> None:
        """Count as this kind of knob, from where the shaft stands."""
        self._edges_per_click = EDGES_PER_CLICK[knob.step]
        self._is_quarter = self._edges_per_click == 1
        self._rest_us = self._timing.quiet_us if self._is_quarter else self._timing.closed_us
        self._sense = -1 if knob.reversed else 1
        self._start_here()

    def assume(self, input: Input, closed: bool, time_us: int) -> None:
        """Set a contact's level without an edge, as at start-up. It makes no click."""
        levels = (closed, self._b) if input is Input.KNOB_A else (self._a, closed)
        if levels != (self._a, self._b):
            self._a, self._b = levels
            self._changed_us = time_us
            self._start_here()

    def hear(self, edge: Edge) -> None:
        time_us, input, closed = edge
        self.advance(time_us)
        is_a = input is Input.KNOB_A
        if closed == (self._a if is_a else self._b):
            return
        was_between = self._a != self._b
        # Clockwise, A changes first and B follows.
        step = 1 if is_a != was_between else -1
        if abs(self._travel + step) > self._edges_per_click:
            if self._is_quarter and time_us - self._changed_us < _LEAST_STAGGER_US:
                self._travel = step = 0  # both contacts moved at once, so neither counts
            else:
                self._click()
        self._travel += step
        if self._travel == 0:
            self._stagger_us = 0
        elif was_between:
            self._stagger_us += time_us - self._changed_us
        self._a, self._b = (closed, self._b) if is_a else (self._a, closed)
        self._changed_us = time_us
        has_arrived = abs(self._travel) == self._edges_per_click
        self.due_us = time_us + self._rest_us if has_arrived else NEVER

    def advance(self, time_us: int) -> None:
        """Make every decision that is due, given that no more edges come before this time."""
        if self.due_us <= time_us:
            self._click()

    def _click(self) -> None:
        if self._is_quarter or self._stagger_us >= _LEAST_STAGGER_US:
            self._emit(Turn(self._sense if self._travel > 0 else -self._sense, self._changed_us))
        self._start_here()

    def _start_here(self) -> None:
        self._travel = 0 if self._is_quarter else self._a - self._b
        self._stagger_us = 0
        self.due_us = NEVER
