"""Makes one switch's presses from its touches, in spite of dropouts and hum."""

from collections import deque
from collections.abc import Callable

from hardware.inputs.debounce import NEVER, Debouncer, Timing
from hardware.inputs.events import Edge, Gesture, Hum, Input, Press, Release
from hardware.inputs.hum import HumDetector

RELEASE_US = 22_000  # a dropout of 20 ms, with room for a clock's error
_NEXT_PRESS_US = 30_000  # counts this long after a release began, however that bounced
_LONGEST_BOUNCE_US = 10_000
_SHORTEST_TAP_US = 8_000


class Openings:
    """When a contact opened lately, to tell a dropout from the gap before a new press."""

    def __init__(self) -> None:
        self._times_us: deque[int] = deque()  # those within a bounce of the latest

    def note(self, time_us: int) -> None:
        self._times_us.append(time_us)
        while self._times_us[0] < time_us - _LONGEST_BOUNCE_US:
            self._times_us.popleft()

    def lapse_us(self, parted_us: int) -> int:
        """A touch that begins before this goes on with the press that parted then."""
        return min(parted_us + RELEASE_US, self._times_us[0] + _NEXT_PRESS_US)


class Switch:
    """A buzzer, or the knob's push switch. Give it edges in time order.

    The debouncer finds its touches. The first is a press at once, and one that follows a
    dropout belongs to the same press, so only the release waits. While the wire hums, the
    debouncer hears nothing, and so holds up no other switch.
    """

    def __init__(self, input: Input, timing: Timing, emit: Callable[[Gesture | Hum], None]) -> None:
        self.is_down = False
        self.due_us = NEVER  # when something is decided, unless an edge comes first
        self.undecided_us = NEVER  # the first contact of what may yet be a new press
        self._input = input
        self._memory_us = timing.memory_us
        self._emit = emit
        self._contact = Debouncer(input, timing, self._on_touch)
        self._hum = HumDetector()
        self._closed = False
        self._openings = Openings()
        self._touched_us = self._parted_us = -NEVER  # the latest touch's start and end
        self._lapse_us = NEVER  # a touch that begins before this goes on with the press

    def hear(self, edge: Edge) -> None:
        time_us, _, closed = edge
        if self.due_us <= time_us:
            self.advance(time_us)
        if closed == self._closed:
            return
        is_in_time = self._note_level(closed, time_us)
        if not self._hum.is_humming:
            if is_in_time and closed and self._lapse_us != NEVER and self._was_too_brief():
                # Weak hum has pulses too short to be touches. They must not split it into taps.
                self._lapse_us = time_us + RELEASE_US
            self._contact.hear(edge)
        self._plan()

    def assume(self, closed: bool, time_us: int) -> None:
        """Set the level without an edge, as at start-up. It can end a press, but not make one."""
        if closed == self._closed:
            return
        self._note_level(closed, time_us)
        if not self._hum.is_humming:
            self._contact.assume(closed, time_us)
            if closed:
                self.is_down, self._lapse_us = True, NEVER
        self._plan()

    def advance(self, time_us: int) -> None:
        """Make every decision that is due, given that no more edges come before this time."""
        while (due_us := self.due_us) <= time_us:
            if self._hum.is_humming:
                self._hum.end()
                self._emit(Hum(self._input, due_us, is_over=True))
            elif due_us < self._release_us():
                self._contact.advance(due_us)
            else:
                if self._contact.undecided_us < self._lapse_us:
                    self._contact.restart(self._closed, due_us)
                self._release(Release(self._input, self._parted_us))
            self._plan()

    def _note_level(self, closed: bool, time_us: int) -> bool:
        """Returns whether the change is in time with the mains."""
        self._closed = closed
        if not closed:
            self._openings.note(time_us)
        was_humming = self._hum.is_humming
        is_in_time = self._hum.hear(closed, time_us)
        if is_in_time and self._hum.is_humming and not was_humming:
            self._contact.restart(False, time_us)
            if self.is_down:
                self._release(Release(self._input, time_us, is_void=True))
            self._emit(Hum(self._input, time_us))
        return is_in_time

    def _on_touch(self, gesture: Gesture) -> None:
        if isinstance(gesture, Press):
            self._touched_us, self._lapse_us = gesture.time_us, NEVER
            if not self.is_down:
                self.is_down = True
                self._emit(gesture)
        else:
            self._parted_us = gesture.time_us
            self._lapse_us = self._openings.lapse_us(self._parted_us)

    def _was_too_brief(self) -> bool:
        """Whether the latest touch was shorter than a finger's tap."""
        return self._parted_us - self._touched_us < _SHORTEST_TAP_US

    def _release(self, release: Release) -> None:
        self.is_down, self._lapse_us = False, NEVER
        self._emit(release)

    def _release_us(self) -> int:
        """A closure that came in time is given its chance, but endless crackle is not."""
        first_us = self._contact.undecided_us
        if first_us < self._lapse_us:
            return max(self._lapse_us, first_us + self._memory_us)
        return self._lapse_us

    def _plan(self) -> None:
        contact = self._contact
        self.undecided_us = NEVER if self.is_down else contact.undecided_us
        if self._hum.is_humming:
            self.due_us = self._hum.over_us
        elif self._lapse_us == NEVER:
            self.due_us = contact.due_us
        else:
            self.due_us = min(contact.due_us, self._release_us())
