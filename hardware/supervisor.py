"""Keeps a part that may come and go up to date, off the loop."""

from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from hardware.faults import Fault, Faults
from hardware.loop import Loop, Timer

CHECK_SECONDS = 5.0
RETRY_SECONDS = 1.0
STEADY_SECONDS = 3.0  # a loose wire is one fault, not one for each time that it drops out
CLOSE_SECONDS = 0.5


class Device(Protocol):
    """A part's blocking side. It is used on one worker, and fails with `OSError`."""

    def open(self) -> None: ...

    def update(self) -> None:
        """Check that the part answers, and bring it to the state that its owner wants now."""

    def close(self) -> None:
        """Leave the part safe and let go of it. It may be half open, or gone."""

    def explain(self, error: OSError) -> Fault: ...


class Supervisor:
    """Opens a device, reports its loss once, and opens it again when it is back."""

    def __init__(
        self,
        loop: Loop,
        faults: Faults,
        part: str,
        device: Device,
        slowest_retry_seconds: float = RETRY_SECONDS,
    ) -> None:
        self.is_present = True  # until the first attempt shows otherwise
        self.when_lost: Callable[[], None] = lambda: None
        self._loop = loop
        self._faults = faults
        self._part = part
        self._device = device
        self._slowest_retry_seconds = slowest_retry_seconds
        self._worker = loop.worker(part)
        self._is_queued = False
        self._is_closed = False
        self._is_watching = False
        self._is_open = False  # the worker's own
        self._next_check = Timer()
        self._next_retry = Timer()
        self._all_clear = Timer()
        self.watch(True)

    def refresh(self) -> None:
        """Update the device soon. Calls made while it is busy add up to one update."""
        if self.is_present:
            self._queue()

    def watch(self, is_watching: bool) -> None:
        """Whether to check on the part now and then, when nothing else is sent to it."""
        if is_watching != self._is_watching:
            self._is_watching = is_watching
            self._next_check.cancel()
            if is_watching:
                self._check()

    def close(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            for timer in (self._next_check, self._next_retry, self._all_clear):
                timer.cancel()
            self._worker.submit(self._shut)
            self._worker.close(CLOSE_SECONDS)

    def _check(self) -> None:
        if not self._is_closed:
            self.refresh()
            self._next_check = self._loop.call_later(CHECK_SECONDS, self._check)

    def _retry_after(self, seconds: float) -> None:
        def retry() -> None:
            self._queue()
            self._retry_after(min(2 * seconds, self._slowest_retry_seconds))

        self._next_retry = self._loop.call_later(seconds, retry)

    def _queue(self) -> None:
        if not self._is_queued and not self._is_closed:
            self._is_queued = True
            self._worker.submit(self._update)

    def _update(self) -> None:
        self._is_queued = False
        if self._is_closed:
            return
        # One spoilt transfer is no loss, so a part that was working gets a second chance.
        for _ in range(2 if self._is_open else 1):
            try:
                self._open_and_update()
            except OSError as error:
                fault = self._device.explain(error)
                self._shut()
            else:
                return
        self._loop.call_soon(lambda: self._on_lost(fault))

    def _open_and_update(self) -> None:
        if not self._is_open:
            self._device.open()
            self._is_open = True
        self._device.update()
        if not self.is_present:
            self._loop.call_soon(self._on_found)

    def _shut(self) -> None:
        self._is_open = False
        with suppress(OSError):
            self._device.close()

    def _on_found(self) -> None:
        if not self.is_present and not self._is_closed:
            self.is_present = True
            self._next_retry.cancel()
            self._all_clear = self._loop.call_later(
                STEADY_SECONDS, lambda: self._faults.clear(self._part)
            )
            self._queue()  # whatever was asked for while it was being opened

    def _on_lost(self, fault: Fault) -> None:
        if not self._is_closed:
            self.is_present = False
            self._all_clear.cancel()
            if not self._next_retry.is_pending:
                self._retry_after(RETRY_SECONDS)
            self._faults.report(self._part, *fault)
            self.when_lost()
