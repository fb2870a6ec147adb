"""The one event loop that owns all state. It sleeps until there is something to do."""

import heapq
import itertools
import logging
import queue
import threading
import time
from collections.abc import Callable
from typing import Protocol

log = logging.getLogger(__name__)

Job = Callable[[], object]

_EXIT_SECONDS = 10  # the longest that an unfinished worker delays the program's exit


def microseconds(seconds: float) -> int:
    """Seconds as whole microseconds, the unit of the loop's clock."""
    return round(seconds * 1_000_000)


class Timer:
    """A call that is due later, as `Host.after` returns it."""

    __slots__ = ("job",)

    def __init__(self, job: Job | None = None) -> None:
        self.job = job

    @property
    def is_pending(self) -> bool:
        """True until the call is made or cancelled."""
        return self.job is not None

    def cancel(self) -> None:
        """Drop the call. It is safe to cancel twice."""
        self.job = None


class Worker(Protocol):
    """Runs slow jobs in order, off the loop. A job reports back with `Loop.call_soon`."""

    def submit(self, job: Job) -> None: ...

    def close(self, timeout: float = 1.0) -> None:
        """Finish the jobs already submitted, giving up after `timeout` seconds."""


class Loop:
    """Runs callbacks one at a time, on a monotonic clock.

    Only `call_soon`, `stop`, `sleep` and `now_us` may be used from another thread.
    """

    def __init__(self) -> None:
        self._ready: queue.SimpleQueue[Job] = queue.SimpleQueue()
        self._timers: list[tuple[int, int, Timer]] = []
        self._order = itertools.count()
        self._running = False
        self._workers: list[_ThreadWorker] = []

    @property
    def has_live_workers(self) -> bool:
        """True until every worker is closed and has finished its last job."""
        return any(worker.thread.is_alive() for worker in self._workers)

    def now_us(self) -> int:
        return time.monotonic_ns() // 1000

    def call_soon(self, job: Job) -> None:
        self._ready.put(job)

    def call_at(self, time_us: int, job: Job) -> Timer:
        timer = Timer(job)
        heapq.heappush(self._timers, (time_us, next(self._order), timer))
        return timer

    def call_later(self, seconds: float, job: Job) -> Timer:
        """Call `job` after this many seconds, unless the timer that is returned is cancelled."""
        return self.call_at(self.now_us() + microseconds(seconds), job)

    def worker(self, name: str) -> Worker:
        alive = [worker for worker in self._workers if worker.thread.is_alive()]
        self._workers = [*alive, _ThreadWorker(name)]
        return self._workers[-1]

    def sleep(self, seconds: float) -> None:
        """Let time pass inside a worker's job."""
        time.sleep(seconds)

    def run(self) -> None:
        """Run until `stop`. An exception in a callback ends the run."""
        self._running = True
        while self._running:
            due_us = self._next_due_us()
            timeout = None if due_us is None else max(0, due_us - self.now_us()) / 1e6
            try:
                # Queued edges go before timers, so no timer decides on less than is known.
                job = self._ready.get(timeout=timeout)
            except queue.Empty:
                self._fire_next_timer()
            else:
                job()

    def stop(self) -> None:
        """End `run`. Safe in a signal handler."""
        self.call_soon(self._halt)

    def _halt(self) -> None:
        self._running = False

    def _next_due_us(self) -> int | None:
        while self._timers and not self._timers[0][2].is_pending:
            heapq.heappop(self._timers)
        return self._timers[0][0] if self._timers else None

    def _fire_next_timer(self) -> None:
        if self._timers[0][0] <= self.now_us():
            timer = heapq.heappop(self._timers)[2]
            job, timer.job = timer.job, None
            if job is not None:
                job()


class _ThreadWorker:
    def __init__(self, name: str) -> None:
        self._jobs: queue.SimpleQueue[Job | None] = queue.SimpleQueue()
        self.thread = threading.Thread(target=self._work, name=name, daemon=True)
        self.thread.start()

    def submit(self, job: Job) -> None:
        self._jobs.put(job)

    def close(self, timeout: float = 1.0) -> None:
        self._jobs.put(None)
        self.thread.join(timeout)
        if self.thread.is_alive():
            # Python waits for this thread before it exits. An exit while the worker is still
            # opening the sound card would hang inside SDL.
            threading.Thread(target=self.thread.join, args=(_EXIT_SECONDS,), daemon=False).start()

    def _work(self) -> None:
        for job in iter(self._jobs.get, None):
            run_logging_errors(job, self.thread.name)


def run_logging_errors(job: Job, worker_name: str) -> None:
    """Run a worker's job. No error ends the worker, or its queue would grow without bound."""
    try:
        job()
    except (Exception, SystemExit):
        log.exception("A job failed in the %s worker", worker_name)
