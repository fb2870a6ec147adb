"""Tells a new press from more of the same burst."""

from hardware.loop import microseconds


class Burst:
    """Counts a mash as one press. Presses belong to one burst until `seconds` pass with none."""

    def __init__(self, seconds: float) -> None:
        self.ends_us = 0  #: When a press would begin a new burst. Return it from `Step.ready_us`.
        self._gap_us = microseconds(seconds)

    def is_new(self, time_us: int) -> bool:
        """Count a press at this time, and say whether it begins a burst."""
        is_new = time_us >= self.ends_us
        self.ends_us = max(self.ends_us, time_us + self._gap_us)
        return is_new
