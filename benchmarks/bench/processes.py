"""Watches a process from outside, through /proc."""

import subprocess
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

import click


class Process:
    """It is started at once, and has finished starting when it has printed `ready_words`."""

    def __init__(
        self, command: Sequence[str | Path], environment: Mapping[str, str], ready_words: str
    ) -> None:
        started = time.perf_counter()
        self._popen = subprocess.Popen(
            command,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        try:
            self.read_until(ready_words)
        except BaseException:
            self.close()
            raise
        self.seconds_to_ready = time.perf_counter() - started

    def tell(self, line: str) -> None:
        print(line, file=self._popen.stdin, flush=True)

    def read_until(self, words: str) -> str:
        """What follows these words, on the next line that has them."""
        said = ""
        for line in self._popen.stdout:
            if words in line:
                return line.partition(words)[2]
            said += line
        command = " ".join(map(str, self._popen.args))
        raise click.ClickException(f"`{command}` ended before it said {words!r}:\n{said}")

    def cpu_seconds(self) -> float:
        """So far, for it and its descendants. Threads that have ended still count."""
        return sum(time.clock_gettime(_cpu_clock(pid)) for pid in self._family())

    def wakes(self) -> int:
        """How often their living threads have been given a core."""
        tasks = (task for pid in self._family() for task in Path(f"/proc/{pid}/task").iterdir())
        return sum(int((task / "schedstat").read_text().split()[2]) for task in tasks)

    def resident_mib(self) -> float:
        """For it and its descendants. Shared libraries count in full."""
        rollups = (Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in self._family())
        return sum(int(text.partition("Rss:")[2].split()[0]) for text in rollups) / 1024

    def has_loaded(self, library: str) -> bool:
        return library in Path(f"/proc/{self._popen.pid}/maps").read_text()

    def close(self) -> None:
        self._popen.terminate()
        try:
            self._popen.communicate(timeout=10)
        except subprocess.TimeoutExpired:
            self._popen.kill()
            self._popen.wait()

    def _family(self) -> list[int]:
        if self._popen.poll() is not None:
            self.read_until("anything more")
        parents = {}
        for stat in Path("/proc").glob("[0-9]*/stat"):
            try:
                parents[int(stat.parent.name)] = int(stat.read_text().rpartition(")")[2].split()[1])
            except OSError:  # it has just ended
                continue
        family = [self._popen.pid]
        for member in family:
            family.extend(pid for pid, parent in parents.items() if parent == member)
        return family


def _cpu_clock(pid: int) -> int:
    """What C's clock_getcpuclockid gives on Linux. Python has no call for it."""
    return ~pid << 3 | 2
