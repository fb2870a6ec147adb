"""What is measured, against which target."""

import json
import statistics
import time
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from typing import Any

import click

from benchmarks import oled
from benchmarks.bench import resuming
from benchmarks.bench.figures import Figure, Target
from benchmarks.bench.lab import Lab
from benchmarks.bench.processes import Process
from benchmarks.bench.stopwatch import RESULT

WARM_UP_PRESSES = 10
LEAST_BUSY_SHARE = 0.8

Findings = Iterator[Figure | str]  # a string is a note under the table


def press(lab: Lab) -> Findings:
    with closing(lab.rig("racing")) as ours, closing(lab.racing_mpf()) as mpf:
        count = WARM_UP_PRESSES + (30 if lab.is_quick else 300)
        pairs = [(ask(ours), ask(mpf)) for _ in range(count)][WARM_UP_PRESSES:]
    for lamp in ("first", "last"):
        mine, theirs = ([pair[side][lamp] for pair in pairs] for side in (0, 1))
        name = f"Debounced press to the {lamp} of 5 lamps"
        yield Figure(name, "µs", mine, Target("ratio", 0.5), "MPF", theirs)


def busy(lab: Lab) -> Findings:
    with lab.display() as display, closing(lab.rig("busy_racing")) as rig:
        for _ in range(3 * WARM_UP_PRESSES):  # while the big screen draws its tiles
            ask(rig)
        start, cpu = time.monotonic(), rig.cpu_seconds()
        races = [ask(rig) for _ in range(50 if lab.is_quick else 500)]
        cpu_share = (rig.cpu_seconds() - cpu) / (time.monotonic() - start)
    shares = {part: statistics.mean(r["busy"][part] for r in races) for part in races[0]["busy"]}
    states = ", ".join(f"{part} {share:.0%}" for part, share in shares.items())
    if min(shares.values()) < LEAST_BUSY_SHARE:
        raise click.ClickException(f"The cabinet was not kept busy: {states}.")
    for name, key, limit in (("lamps dark", "last", 4.5), ("sound queued", "sound", 10)):
        times_ms = [race[key] / 1000 for race in races]
        yield Figure(f"First contact to {name}, all busy", "ms", times_ms, Target("p99", limit))
    yield f"Busy at first contact: {states}. That took {cpu_share:.0%} of a core ({display})."


def spawn(lab: Lab) -> Findings:
    starters = (lab.buzztower, lab.mpf, lambda: lab.mpf(is_cached=True))
    _warm_up(*starters)
    ready_ms: list[list[float]] = [[], [], []]
    cpu_ms: list[list[float]] = [[], [], []]
    for _ in range(3 if lab.is_quick else 15):
        for side, start in enumerate(starters):
            with closing(start()) as process:
                time.sleep(0.5)
                ready_ms[side].append(1000 * process.seconds_to_ready)
                cpu_ms[side].append(1000 * process.cpu_seconds())
    name = "Spawn to ready"
    yield Figure(name, "ms", ready_ms[0], Target("ratio", 0.55), "MPF uncached", ready_ms[1])
    yield Figure(name, "ms", ready_ms[0], None, "MPF cached", ready_ms[2])
    yield Figure("CPU by 0.5 s after ready", "ms", cpu_ms[0], None, "MPF uncached", cpu_ms[1])


def idle(lab: Lab) -> Findings:
    """Even a quick run waits the whole minute, since the sound card rests only after a while."""
    settle_seconds, wait_seconds, watch_seconds = 5, 60, 5 if lab.is_quick else 30
    starters = (lab.buzztower, lambda: lab.buzztower(sound=True), lab.mpf)
    _warm_up(*starters)
    with ExitStack() as stack:
        processes = [stack.enter_context(closing(start())) for start in starters]
        time.sleep(settle_seconds)  # the greeting ends, and the first reminder is yet to come
        [open_card] = _cpu_percents(processes[1:2], settle_seconds)
        sounding_mib = processes[1].resident_mib()
        time.sleep(wait_seconds - 2 * settle_seconds)
        silent, sounding, mpf = _cpu_percents(processes, watch_seconds)
        mib = [[process.resident_mib()] for process in processes]
        if not (processes[0].has_loaded("_imagingft") and processes[1].has_loaded("SDL2_mixer")):
            raise click.ClickException("The daemon has not drawn its lobby, or opened its mixer.")
    yield Figure("Memory", "MiB", mib[0], Target("ratio", 0.95), "MPF", mib[2])
    yield Figure("Memory with sound", "MiB", [max(sounding_mib, *mib[1])], Target("median", 100))
    yield Figure("Idle CPU", "%", silent, Target("median", 0.2), "MPF", mpf)
    yield Figure("Idle CPU with sound", "%", sounding, Target("median", 0.05))
    yield Figure("Idle CPU with the sound card open, as in a game", "%", open_card)
    yield f"Idle CPU is over {watch_seconds} s in the lobby, after {wait_seconds} s untouched."


def usb_press(lab: Lab) -> Findings:
    for players, sets, target in ((4, "one Buzz! set", Target("p99", 5)), (6, "two sets", None)):
        with closing(lab.rig("usb_racing", str(players))) as rig:
            races = [ask(rig) for _ in range(WARM_UP_PRESSES + (30 if lab.is_quick else 200))]
        times_ms = [race["last"] / 1000 for race in races[WARM_UP_PRESSES:]]
        yield Figure(f"USB report to lamps dark, {sets}", "ms", times_ms, target)


def usb_idle(lab: Lab) -> Findings:
    wait_seconds, watch_seconds = (6, 5) if lab.is_quick else (60, 60)
    starters = (lambda: lab.rig("idling", "usb"), lambda: lab.rig("idling", "gpio"))
    with ExitStack() as stack:
        rigs = [stack.enter_context(closing(start())) for start in starters]
        time.sleep(wait_seconds)
        before = [rig.wakes() for rig in rigs]
        shares = _cpu_percents(rigs, watch_seconds)
        wakes = [[rig.wakes() - count] for rig, count in zip(rigs, before, strict=True)]
        if (state := ask(rigs[0])) != {"devices": 2, "faults": []}:
            raise click.ClickException(f"The USB cabinet was not reading two sets: {state}.")
    # So little CPU is mostly noise, so the comparison is judged on wake-ups.
    yield Figure("Idle CPU on USB", "%", shares[0], Target("median", 0.2), "GPIO", shares[1])
    yield Figure("Idle wake-ups on USB", "times", wakes[0], Target("ratio", 1), "GPIO", wakes[1])
    yield f"Idle USB is over {watch_seconds} s, after {wait_seconds} s untouched."


def panel(lab: Lab) -> Findings:
    target = Target("ratio", 0.2)
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        for chip in ("ssd1306", "sh1106"):
            costs = oled.measure(chip, oled.countdown(), rounds=5 if lab.is_quick else 100)
            ours, luma = costs[oled.OURS], costs[oled.LUMA]
            name = f"I2C in a 30 s countdown, {chip.upper()}"
            yield Figure(name, "bytes", [ours.bytes_sent], target, oled.LUMA, [luma.bytes_sent])
            name = f"CPU to send a frame, {chip.upper()}"
            yield Figure(name, "µs", ours.frame_us, target, oled.LUMA, luma.frame_us)


def screen(lab: Lab) -> Findings:
    with lab.display() as display, closing(lab.rig("turning")) as rig:
        result = json.loads(rig.read_until(RESULT))
    name = f"Big screen while a tile turns ({display})"
    yield Figure(name, "ms", result["frames_ms"], Target("p99", 8))
    yield Figure("Big screen when still", "frames", [result["redraws"]], Target("median", 0))


def resume(lab: Lab) -> Findings:
    saved = {count: resuming.save_game(lab.folder / str(count), count) for count in (1000, 10_000)}
    times_ms: dict[int, list[float]] = {count: [] for count in saved}
    for _ in range(1 + (3 if lab.is_quick else 15)):
        for count, standing in saved.items():
            elapsed_ms, resumed = resuming.resume(lab.folder / str(count))
            assert resumed == standing
            times_ms[count].append(elapsed_ms)
    long, short = times_ms[10_000][1:], times_ms[1000][1:]  # the first round imports
    yield Figure("Resuming 10,000 moves", "ms", long, Target("ratio", 12), "1,000 moves", short)


ROWS: dict[str, Callable[[Lab], Findings]] = {
    "press": press,
    "busy": busy,
    "spawn": spawn,
    "idle": idle,
    "usb-press": usb_press,
    "usb-idle": usb_idle,
    "oled": panel,
    "screen": screen,
    "resume": resume,
}


def ask(rig: Process) -> dict[str, Any]:
    rig.tell("Once more")
    return json.loads(rig.read_until(RESULT))


def _cpu_percents(processes: Sequence[Process], seconds: float) -> list[list[float]]:
    """One sample for each process: its share of a core over the coming seconds."""
    before = [process.cpu_seconds() for process in processes]
    time.sleep(seconds)
    return [
        [100 * (process.cpu_seconds() - cpu) / seconds]
        for process, cpu in zip(processes, before, strict=True)
    ]


def _warm_up(*starters: Callable[[], Process]) -> None:
    """Let each compile its bytecode, even for what it imports after it is ready."""
    with ExitStack() as stack:
        for start in starters:
            stack.enter_context(closing(start()))
        time.sleep(3)
