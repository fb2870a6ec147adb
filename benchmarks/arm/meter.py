"""Reads what the plugin in meter.c has measured, from inside the guest or outside it."""

import mmap
import sys
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

THREADS = 63
_PROFILE_LINES = 40


class Meter:
    """The readings of one emulated process. They start at zero if the file is new."""

    def __init__(self, path: Path) -> None:
        if not path.exists():
            path.write_bytes(bytes(8 * (1 + THREADS)))
        with path.open("rb") as file:
            self._words = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)).cast("Q")
        self.main_thread_instructions = partial(self._words.__getitem__, 1)

    @property
    def instructions(self) -> int:
        """So far, on all threads."""
        return sum(self._words[1:])

    @property
    def peak_bytes(self) -> int:
        return self._words[0] * 1024


class Profile:
    """Python's profiler, with the main thread's instructions for a clock."""

    def __init__(self, meter: Meter) -> None:
        import cProfile

        self._profile = cProfile.Profile(meter.main_thread_instructions, 1e-6)

    def running(self) -> AbstractContextManager[object]:
        return self._profile

    def print(self, title: str) -> None:
        import pstats

        print(f"{title}. Each 'second' is a million instructions.", file=sys.stderr)
        stats = pstats.Stats(self._profile, stream=sys.stderr).strip_dirs()
        for order in ("tottime", "cumulative"):
            stats.sort_stats(order).print_stats(_PROFILE_LINES)
