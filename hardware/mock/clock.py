"""The event loop in simulated time, for tests that must not wait."""

from collections import deque
from collections.abc import Callable
from functools import partial

from hardware.loop import Job, Loop, Worker, microseconds, run_logging_errors


class SimulatedLoop(Loop):
    """A loop with no threads, whose clock moves only in `advance` and `run`.

    A worker's job runs in line. Time that it spends in `sleep` holds up that worker's next job
    and the job's own replies, as a slow bus would, but never the loop.

    An error in a worker's job is raised from `advance` or `run`, so that a test fails. With
    `strict=False` it is logged, as on the real loop.
    """

    def __init__(self, *, strict: bool = True) -> None:
        super().__init__()
        self._is_strict = strict
        self._now_us = 0
        self._slept_us = 0

    def now_us(self) -> int:
        """The simulated time, in microseconds."""
        return self._now_us + self._slept_us

    def call_soon(self, job: Job) -> None:
        self.call_at(self.now_us(), job)

    def worker(self, name: str) -> Worker:
        return _SimulatedWorker(self, partial(self._time_job, name))

    def sleep(self, seconds: float) -> None:
        self._slept_us += microseconds(seconds)

    def advance(self, seconds: float) -> None:
        """Let time pass, running everything that falls due."""
        end_us = self._now_us + microseconds(seconds)
        while (due_us := self._next_due_us()) is not None and due_us <= end_us:
            self._run_timer_due(due_us)
        self._now_us = end_us

    def run(self) -> None:
        """Run until `stop`, or until nothing is left to happen."""
        self._running = True
        while self._running and (due_us := self._next_due_us()) is not None:
            self._run_timer_due(due_us)

    def _run_timer_due(self, due_us: int) -> None:
        self._now_us = max(self._now_us, due_us)
        self._slept_us = 0
        self._fire_next_timer()

    def _time_job(self, worker_name: str, job: Job) -> int:
        """Run a worker's job, and give the time at which it would have finished."""
        try:
            if self._is_strict:
                job()
            else:
                run_logging_errors(job, worker_name)
            return self.now_us()
        finally:
            self._slept_us = 0


class _SimulatedWorker:
    def __init__(self, loop: Loop, time_job: Callable[[Job], int]) -> None:
        self._loop = loop
        self._time_job = time_job
        self._jobs: deque[Job] = deque()
        self._is_busy = False

    def submit(self, job: Job) -> None:
        self._jobs.append(job)
        if not self._is_busy:
            self._is_busy = True
            self._loop.call_soon(self._work)

    def close(self, timeout: float = 1.0) -> None:
        while self._jobs:
            self._time_job(self._jobs.popleft())

    def _work(self) -> None:
        self._is_busy = bool(self._jobs)
        if self._jobs:
            done_us = self._loop.now_us()
            try:
                done_us = self._time_job(self._jobs.popleft())
            finally:
                self._loop.call_at(done_us, self._work)
