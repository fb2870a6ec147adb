"""Recognises mains hum on one wire, by its beat."""

from hardware.inputs.debounce import NEVER

# Hum at 100 or 120 Hz repeats after these too.
_PERIOD_50_HZ_US = 20_000
_PERIOD_60_HZ_US = 16_667
_JITTER_US = 1_500
_CYCLES = 8  # in a row: too many for chance, and over well before a press becomes a hold
_STEADY_US = 2_000  # at any duty cycle, one half of each cycle is longer than this
_OPEN_US = 25_000  # longer than a cycle: a finger that lets go must not pass for quiet
_QUIET_US = 1_000_000
# Hum that comes and goes must wait for longer than halted boards do, or they would never turn.
_RELAPSE_US = 60_000_000
_QUIET_AFTER_RELAPSE_US = 5_000_000

_Beat = tuple[int, int, int]  # its time, and the cycles in a row that it ends at 50 and at 60 Hz
_NO_BEAT = (-NEVER, 0, 0)


class HumDetector:
    """Give it a wire's changes in time order.

    A beat is the edge that ends a steady spell, so chatter at each crossing adds none. It is in
    time if it comes one mains cycle after either of the last two beats in the same direction.
    """

    def __init__(self) -> None:
        self.is_humming = False
        self._closed = False
        self._changed_us = -NEVER
        self._beats: list[tuple[_Beat, _Beat]] = [(_NO_BEAT, _NO_BEAT)] * 2  # openings, closings
        self._in_time_us = -NEVER
        self._ended_us = -NEVER
        self._quiet_us = _QUIET_US

    @property
    def over_us(self) -> int:
        """When the hum is over, unless an edge comes first."""
        if self._closed:
            return NEVER
        return max(self._in_time_us + self._quiet_us, self._changed_us + _OPEN_US)

    def hear(self, closed: bool, time_us: int) -> bool:
        """Whether this change is in time with the mains."""
        steady_us = time_us - self._changed_us
        self._closed, self._changed_us = closed, time_us
        if steady_us < _STEADY_US:
            return False
        at_50_hz = at_60_hz = 0
        beats = self._beats[closed]
        for beat_us, before_50_hz, before_60_hz in beats:
            if abs(time_us - beat_us - _PERIOD_50_HZ_US) <= _JITTER_US:
                at_50_hz = max(at_50_hz, before_50_hz + 1)
            elif abs(time_us - beat_us - _PERIOD_60_HZ_US) <= _JITTER_US:
                at_60_hz = max(at_60_hz, before_60_hz + 1)
        self._beats[closed] = beats[1], (time_us, at_50_hz, at_60_hz)
        if not (at_50_hz or at_60_hz):
            return False
        self._in_time_us = time_us
        if max(at_50_hz, at_60_hz) >= _CYCLES and not self.is_humming:
            self.is_humming = True
            is_relapse = time_us < self._ended_us + _RELAPSE_US
            self._quiet_us = _QUIET_AFTER_RELAPSE_US if is_relapse else _QUIET_US
        return True

    def end(self) -> None:
        """Call at `over_us`."""
        self.is_humming = False
        self._ended_us = self.over_us
