"""Each row of the report: what is run, and the figures that come of it."""

import statistics
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import json
from msgspec.structs import replace

from benchmarks.arm.emulator import Emulator
from benchmarks.arm.job import Job
from benchmarks.arm.meter import Meter
from benchmarks.motions import MOTIONS

GUEST = "benchmarks.arm.guest"
UNITS = {"G": 1e9, "M": 1e6, "MB": 1e6}
FRAME_TARGET = 15


class Figure(NamedTuple):
    name: str
    count: float  # of instructions or bytes
    unit: str
    target: float | None = None  # in that unit
    detail: str = ""

    @property
    def is_met(self) -> bool | None:
        return None if self.target is None else self.count <= self.target * UNITS[self.unit]


class Run(NamedTuple):
    result: Any
    daemon: Meter
    screen: Meter


def amount(count: float, unit: str) -> str:
    return f"{count / UNITS[unit]:.{3 if unit == 'G' else 1}f} {unit}"


def start(
    name: str, game: str, measure: str, target: float | None, emulator: Emulator, job: Job
) -> Iterator[Figure]:
    result = _run(emulator, replace(job, measure=f"{GUEST}.starts:{measure}", game=game)).result
    parts = [f"{part} {amount(count, 'G')}" for part, count in result["start"].items()]
    detail = f"{', '.join(parts)}; {amount(sum(result['before'].values()), 'G')} before Start"
    yield Figure(f"Start to {name}, {measure}", sum(result["start"].values()), "G", target, detail)


def frames(emulator: Emulator, job: Job) -> Iterator[Figure]:
    worst = {}
    for game, motions in MOTIONS.items():
        if job.motions and motions.keys().isdisjoint(job.motions):
            continue
        counts = _run(emulator, replace(job, measure=f"{GUEST}.frames:count", game=game)).result
        for name, each in counts.items():
            worst[name] = max(each)
            over = sum(count > FRAME_TARGET * UNITS["M"] for count in each)
            detail = f"worst {amount(max(each), 'M')}; {over} of {len(each)} frames miss"
            median = statistics.median(each)
            yield Figure(f"A median frame: {game}, {name}", median, "M", FRAME_TARGET, detail)
    name = max(worst, key=worst.__getitem__)
    yield Figure("The worst frame", worst[name], "M", FRAME_TARGET, name)


def screen_memory(emulator: Emulator, job: Job) -> Iterator[Figure]:
    run = _run(emulator, replace(job, measure=f"{GUEST}.frames:show_all"), watches_memory=True)
    detail = "peak RSS, over both games and every motion"
    yield Figure("Memory of the screen's process", run.screen.peak_bytes, "MB", 90, detail)


def all_memory(emulator: Emulator, job: Job) -> Iterator[Figure]:
    for game in MOTIONS:
        playing = replace(job, measure=f"{GUEST}.live:play", game=game)
        run = _run(emulator, playing, watches_memory=True)
        daemon, screen = run.daemon.peak_bytes, run.screen.peak_bytes
        detail = f"peak RSS: daemon {amount(daemon, 'MB')}, screen {amount(screen, 'MB')}"
        yield Figure(f"Memory of all processes: {game}", daemon + screen, "MB", 200, detail)


def _run(emulator: Emulator, job: Job, *, watches_memory: bool = False) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        daemon, screen = Path(folder, "daemon"), Path(folder, "screen")
        meters = Meter(daemon), Meter(screen)
        python = partial(emulator.python, watches_memory=watches_memory)
        job = replace(
            job, screen_python=python(screen), daemon_meter=str(daemon), screen_meter=str(screen)
        )
        output = emulator.run(*python(daemon), "-m", GUEST, json.encode(job).decode())
    return Run(json.decode(output), *meters)


ROWS: dict[str, Callable[[Emulator, Job], Iterator[Figure]]] = {
    "board-prepared": partial(start, "a crowded board", "pictureka", "prepared", 0.3),
    "board": partial(start, "a crowded board", "pictureka", "unprepared", 1.5),
    "room-prepared": partial(start, "a room", "small-world", "prepared", None),
    "room": partial(start, "a room", "small-world", "unprepared", 1),
    "frames": frames,
    "screen-memory": screen_memory,
    "all-memory": all_memory,
}
