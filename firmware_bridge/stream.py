"""Orders one session's numbered samples, drops duplicates and detects gaps."""

import logging

from firmware_bridge.clock import BridgeClock, OutOfStep
from firmware_bridge.protocol import TICKS_PER_US, Greeting, Report, ahead
from firmware_bridge.switches import BridgeSwitches

log = logging.getLogger(__name__)

_SEQUENCE_BITS = 16
# Well short of the 8.4 s after which a sample's stamp would be ambiguous.
_GIVE_UP_US = 2_000_000
_IDLE_US = 1_000_000  # longer than any step of the clock's map
_LOG_OVERFLOW_EVERY_US = 10_000_000


class SampleStream:
    """Passes samples to `switches` on the host's clock. `take` raises `OutOfStep`."""

    def __init__(self, greeting: Greeting, arrived_us: int, switches: BridgeSwitches) -> None:
        self.next_sample = greeting.next_sample
        self.is_missing_samples = False
        self._switches = switches
        self._clock = BridgeClock(greeting.ticks, arrived_us)
        self._complete_us = greeting.ticks // TICKS_PER_US
        self._idle_from_us = 0
        self._log_overflow_from_us = 0
        switches.connect(greeting.levels, arrived_us)

    def take(self, report: Report, arrived_us: int) -> None:
        """Pass on the new samples. A report that arrives after a gap is dropped, to be resent."""
        now_us = self._clock.observe(report.ticks, arrived_us)
        skipped = ahead(report.first_sample, self.next_sample, bits=_SEQUENCE_BITS)
        if skipped > 0 and not (report.follows_gap and report.samples):
            self.is_missing_samples = True
            if now_us - self._complete_us > _GIVE_UP_US:
                raise OutOfStep("a damaged report was never made good")
            return
        if skipped > 0:
            self._accept_loss(skipped, now_us - report.samples[0].age_us)
        if skipped + len(report.samples) < 0 and not report.has_more:
            raise OutOfStep("its count of edges ran backwards")
        fresh = report.samples[max(0, -skipped) :]
        if report.has_more and not fresh:
            return
        for sample in fresh:
            self._reach(now_us - sample.age_us)
            self._idle_from_us = self._complete_us + _IDLE_US
            self._switches.change(sample.levels, self._clock.to_host(self._complete_us))
        if not report.has_more:
            self._reach(now_us)
        self.next_sample = (self.next_sample + len(fresh)) % (1 << _SEQUENCE_BITS)
        self.is_missing_samples = False
        self._clock.steer(self._complete_us, may_step=self._complete_us > self._idle_from_us)
        self._switches.progress(self._clock.to_host(self._complete_us))

    def _reach(self, bridge_us: int) -> None:
        if bridge_us < self._complete_us:
            raise OutOfStep("its clock ran backwards")
        self._complete_us = bridge_us

    def _accept_loss(self, count: int, until_us: int) -> None:
        if until_us >= self._log_overflow_from_us:
            self._log_overflow_from_us = until_us + _LOG_OVERFLOW_EVERY_US
            log.warning("The bridge's memory overflowed, and %d edges were lost.", count)
        self.next_sample += count
        self._switches.lose(self._clock.to_host(until_us))
