"""Exchanges outputs, reports and heartbeats with a connected bridge."""

from collections.abc import Callable

from firmware_bridge import protocol
from firmware_bridge.outputs import BridgeLamps, BridgeServos
from firmware_bridge.protocol import Report
from firmware_bridge.stream import SampleStream
from hardware.loop import Loop, Timer

_HEARTBEAT_SECONDS = 0.2
_RETRY_SECONDS = 0.025  # longer than an FTDI chip's default latency of 16 ms
# Tries are counted, not time, so that a stall on the host is not reported as a silent bridge.
_TRIES = 40
# Short, since a busy bridge soon overwrites what is missing. A needless resend does no harm.
_RESEND_EVERY_US = 3000


class Session:
    """Resends each request until the bridge acknowledges it. The resends are also the heartbeat.

    They run on the loop, so that the firmware lets go of the servos if the daemon hangs.
    """

    def __init__(
        self,
        loop: Loop,
        session_id: int,
        stream: SampleStream,
        lamps: BridgeLamps,
        servos: BridgeServos,
        *,
        write: Callable[[bytes], None],
        when_silent: Callable[[], None],
    ) -> None:
        self.id = session_id
        self._loop = loop
        self._stream = stream
        self._lamps = lamps
        self._servos = servos
        self._write = write
        self._when_silent = when_silent
        self._number = 0
        self._acknowledged: int | None = None
        self._tries = 0
        self._resend_from_us = 0
        self._timer = Timer()
        self.send_outputs()

    def send_outputs(self) -> None:
        self._number = (self._number + 1) % 256
        self._write(
            protocol.outputs(self.id, self._number, self._lamps.mask, self._servos.widths_us)
        )
        self._expect_answer()

    def take(self, report: Report, arrived_us: int) -> None:
        self._stream.take(report, arrived_us)
        if not self._stream.is_missing_samples:
            self._resend_from_us = 0
        elif arrived_us >= self._resend_from_us:
            self._resend_from_us = arrived_us + _RESEND_EVERY_US
            self._write(protocol.resend(self.id, self._stream.next_sample))
            self._expect_answer()
        if report.acknowledged != self._acknowledged:
            self._acknowledged = report.acknowledged
            self._tries = 1
        is_done = self._acknowledged == self._number and not self._stream.is_missing_samples
        if is_done and self._tries:
            self._tries = 0
            self._wait(_HEARTBEAT_SECONDS)

    def close(self) -> None:
        self._timer.cancel()

    def _expect_answer(self) -> None:
        if self._tries == 0:
            self._tries = 1
            self._wait(_RETRY_SECONDS)

    def _wait(self, seconds: float) -> None:
        self._timer.cancel()
        self._timer = self._loop.call_later(seconds, self._ask_again)

    def _ask_again(self) -> None:
        self._tries += 1
        if self._tries > _TRIES:
            self._when_silent()
            return
        self.send_outputs()
        self._wait(_RETRY_SECONDS)
