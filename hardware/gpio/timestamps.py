"""Puts an edge's timestamp on the loop's clock."""

import time

from hardware.loop import Loop

_LONGEST_DELAY_US = 10_000_000


class TimestampMapper:
    """Converts lgpio's timestamps, which may count from boot, as the loop does, or from 1970."""

    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self._wall_lead_us = time.time_ns() // 1000 - loop.now_us()

    def time_us(self, seconds: float) -> int:
        stamp_us, now_us = round(seconds * 1_000_000), self._loop.now_us()
        if stamp_us < now_us + _LONGEST_DELAY_US:
            return stamp_us
        time_us = stamp_us - self._measure_wall_lead_us()
        # The wall clock may have been set since the edge.
        return time_us if now_us - _LONGEST_DELAY_US < time_us <= now_us else now_us

    def _measure_wall_lead_us(self) -> int:
        """The wall clock's offset. The last value is kept while plausible, so gaps stay exact."""
        before_us = self._loop.now_us()
        wall_us = time.time_ns() // 1000
        least_us, most_us = wall_us - self._loop.now_us() - 1, wall_us - before_us + 1
        self._wall_lead_us = min(max(self._wall_lead_us, least_us), most_us)
        return self._wall_lead_us
