"""Counts the races that each way of reading buzzers gets wrong, on the same edges."""

import random
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from math import ceil, inf
from multiprocessing import Pool
from typing import NamedTuple

import click
from rich.console import Console
from rich.progress import track
from rich.table import Table

from benchmarks import usb_fairness
from benchmarks.evenness import FAIR_CHI_SQUARED, chi_squared
from benchmarks.race_cabinet import Heard, RaceCabinet, lamp_us
from benchmarks.races import LENGTH_US, Race, make_race
from hardware.inputs.events import BUZZERS, Edge, Input
from hardware.inputs.race import finish
from wiring.config import Config

SHARD_RACES = 5_000  # each shard has its own seed, so the result is the same for any --jobs
POLL_US = 16_667
STABLE_US = 5_000  # as long as our own quiet time, so it too hears one press for each bounce
LEAD_BANDS = {"20 µs to 0.2 ms": 200, "0.2 to 2 ms": 2_000, "2 to 20 ms": 20_001}

OURS, POLLING, STABLE_LEVEL = "Buzztower", "60 Hz polling", "Stable level, 5 ms"


class Call(NamedTuple):
    """What a judge made of a race."""

    presses: list[tuple[int, Input]]
    winner: Input | None


@dataclass
class Score:
    wrong_winners: int = 0
    lost_presses: int = 0
    phantom_presses: int = 0
    wrong_by_lead: Counter[str] = field(default_factory=Counter)
    dead_heats_won: Counter[Input] = field(default_factory=Counter)

    def add(self, race: Race, call: Call) -> None:
        heard = Counter(input for _, input in call.presses)
        lost = len(race.contacts.keys() - heard.keys())
        self.lost_presses += lost
        self.phantom_presses += len(call.presses) - (len(race.contacts) - lost)
        if call.winner not in race.leaders:
            self.wrong_winners += 1
            self.wrong_by_lead[_band(race)] += 1
        elif len(race.leaders) > 1:
            self.dead_heats_won[call.winner] += 1

    def include(self, other: "Score") -> None:
        self.wrong_winners += other.wrong_winners
        self.lost_presses += other.lost_presses
        self.phantom_presses += other.phantom_presses
        self.wrong_by_lead += other.wrong_by_lead
        self.dead_heats_won += other.dead_heats_won


@dataclass
class Results:
    scores: dict[str, Score] = field(default_factory=lambda: defaultdict(Score))
    races_by_lead: Counter[str] = field(default_factory=Counter)
    dead_heats_due: dict[Input, float] = field(default_factory=lambda: defaultdict(float))
    edges: int = 0
    dropouts: int = 0
    hums: int = 0
    void_presses: int = 0  # made by the first pulse of a hum, and then withdrawn
    misreported: int = 0  # races in which one of our stamps, or our list of the tied, is not exact
    misnamed: int = 0  # races in which hum was not named and then cleared, or a sound wire was
    later_lamps: int = 0  # races decided later than they are without their dropouts and hum

    @property
    def races(self) -> int:
        return self.races_by_lead.total()

    @property
    def unevenness(self) -> float:
        """Chi-squared of our dead heats by seat."""
        return chi_squared(self.scores[OURS].dead_heats_won, self.dead_heats_due)

    @property
    def is_faultless(self) -> bool:
        faults = self.scores[OURS].wrong_winners, self.misreported, self.misnamed, self.later_lamps
        return not any(faults) and self.unevenness < FAIR_CHI_SQUARED

    def include(self, other: "Results") -> None:
        for judge, score in other.scores.items():
            self.scores[judge].include(score)
        self.races_by_lead += other.races_by_lead
        for seat, due in other.dead_heats_due.items():
            self.dead_heats_due[seat] += due
        for name, count in vars(other).items():
            if isinstance(count, int):
                setattr(self, name, getattr(self, name) + count)


def poll(edges: list[Edge]) -> Call:
    """Read every buzzer once a frame, in seat order."""
    presses = []
    for input, closures in _closures(edges).items():
        last_frame = -2
        for start_us, end_us in closures:
            frames = range(-(-start_us // POLL_US), -(-end_us // POLL_US))
            if frames:
                if frames[0] > last_frame + 1:
                    presses.append((frames[0] * POLL_US, input))
                last_frame = frames[-1]
    return _earliest_wins(presses)


def wait_for_stable_level(edges: list[Edge]) -> Call:
    """Report a level once it has held for the debounce time, and stamp it then, as lgpio does."""
    presses = []
    for input, closures in _closures(edges).items():
        is_down = False
        for (_, opened_us), (start_us, end_us) in pairwise([(0, 0), *closures]):
            if start_us - opened_us > STABLE_US:
                is_down = False
            if end_us - start_us > STABLE_US and not is_down:
                is_down = True
                presses.append((start_us + STABLE_US, input))
    return _earliest_wins(presses)


def _closures(edges: list[Edge]) -> dict[Input, list[tuple[int, int]]]:
    times = defaultdict(list)
    for edge in edges:
        times[edge.input].append(edge.time_us)
    return {input: list(zip(each[::2], each[1::2], strict=True)) for input, each in times.items()}


def _earliest_wins(presses: list[tuple[int, Input]]) -> Call:
    return Call(presses, min(presses)[1] if presses else None)


def _band(race: Race) -> str:
    if len(race.leaders) > 1:
        return "dead heat"
    return next(band for band, limit_us in LEAD_BANDS.items() if race.lead_us < limit_us)


def _once_armed(race: Race, call: Call) -> Call:
    """A peer is excused the first press of a hum too, which nothing can tell from a finger's."""
    if race.humming is None:
        return call
    onset = min((press for press in call.presses if press[1] is race.humming), default=None)
    presses = [press for press in call.presses if press != onset]
    return Call(presses, _earliest_wins([p for p in presses if p[0] >= race.armed_us]).winner)


def _score_ours(results: Results, race: Race, heard: Heard) -> None:
    armed = [press for press in heard.presses if press.time_us >= race.armed_us]
    result = finish(armed[0]) if armed else None
    stamps = [(press.time_us, press.input) for press in heard.presses]
    if race.humming in heard.voided:
        stamps.remove(next(stamp for stamp in stamps if stamp[1] is race.humming))
        results.void_presses += 1
    results.scores[OURS].add(race, Call(stamps, result.winner.input if result else None))

    tied = [press.input for press in result.dead_heat or [result.winner]] if result else []
    true_stamps = sorted((time_us, input) for input, time_us in race.contacts.items())
    results.misreported += stamps != true_stamps or tied != race.leaders
    noisy = [[f"Buzzer {BUZZERS.index(race.humming) + 1} is noisy"], []] if race.humming else []
    results.misnamed += heard.faults != noisy


def _run_shard(seed: int, shard: tuple[int, int]) -> Results:
    number, races = shard
    rng, results = random.Random(f"{seed}/{number}"), Results()
    cabinet = RaceCabinet(Config())
    for start_us in range(0, races * LENGTH_US, LENGTH_US):
        race = make_race(rng, start_us)
        heard = cabinet.hear(race.deliveries, race.armed_us, start_us + LENGTH_US)
        _score_ours(results, race, heard)
        results.scores[POLLING].add(race, _once_armed(race, poll(race.edges)))
        results.scores[STABLE_LEVEL].add(race, _once_armed(race, wait_for_stable_level(race.edges)))
        if race.dropouts or race.humming:
            results.later_lamps += heard.lamp_us > lamp_us(race.sound_deliveries, Config())

        results.edges += len(race.edges)
        results.dropouts += race.dropouts
        results.hums += race.humming is not None
        results.races_by_lead[_band(race)] += 1
        if len(race.leaders) > 1:
            for leader in race.leaders:
                results.dead_heats_due[leader] += 1 / len(race.leaders)
    return results


def _shards(races: int, seed: int, jobs: int) -> Iterator[Results]:
    sizes = [min(SHARD_RACES, races - done) for done in range(0, races, SHARD_RACES)]
    if jobs == 1:
        yield from map(partial(_run_shard, seed), enumerate(sizes))
    else:
        with Pool(jobs) as pool:
            yield from pool.imap(partial(_run_shard, seed), enumerate(sizes))


def run(
    races: int, seed: int, *, jobs: int = 1, minutes: float = inf, show_progress: bool = False
) -> Results:
    """After `minutes`, it stops at the end of a shard."""
    results, deadline = Results(), time.monotonic() + minutes * 60
    shards, count = _shards(races, seed, jobs), ceil(races / SHARD_RACES)
    for shard in track(shards, "Racing", count, transient=True, disable=not show_progress):
        results.include(shard)
        if time.monotonic() > deadline:
            break
    return results


def _tabulate(results: Results) -> Table:
    scores = results.scores.values()
    table = Table("", *results.scores)
    table.add_row("Wrong winners", *(f"{score.wrong_winners:,}" for score in scores))
    for band in LEAD_BANDS:
        count = max(1, results.races_by_lead[band])
        shares = (f"{score.wrong_by_lead[band] / count:.1%}" for score in scores)
        table.add_row(f"  at a lead of {band}", *shares)
    table.add_row("Lost presses", *(f"{score.lost_presses:,}" for score in scores))
    table.add_row("Phantom presses", *(f"{score.phantom_presses:,}" for score in scores))
    for seat in BUZZERS:
        label = f"Dead heats to {seat} ({results.dead_heats_due[seat]:,.0f} due)"
        table.add_row(label, *(f"{score.dead_heats_won[seat]:,}" for score in scores))
    return table


def _race_on_usb(races: int, seed: int) -> None:
    results = usb_fairness.run(races, seed)
    console = Console(width=160, highlight=False)
    console.print(*(usb_fairness.tabulate(name, each) for name, each in results.items()))
    if not usb_fairness.is_faultless(results):
        raise SystemExit(1)


@click.command(help=__doc__)
@click.option("--races", default=1_000_000, type=click.IntRange(min=1), show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--jobs", default=1, type=click.IntRange(min=1), help="Processes to share the races.")
@click.option("--minutes", default=inf, help="Stop after this long, and report the races so far.")
@click.option("--usb", is_flag=True, help="Race on USB devices, in one process and to the end.")
def main(races: int, seed: int, jobs: int, minutes: float, usb: bool) -> None:
    if usb:
        _race_on_usb(races, seed)
        return
    console = Console(width=100, highlight=False)
    results = run(races, seed, jobs=jobs, minutes=minutes, show_progress=console.is_terminal)
    console.print(
        f"{results.races:,} races, {results.edges:,} edges, {results.dropouts:,} dropouts,"
        f" {results.hums:,} humming wires, seed {seed}",
        _tabulate(results),
    )
    console.print(f"Races with an inexact stamp or list of the tied: {results.misreported:,}")
    console.print(f"Races with a lamp made later by dropouts or hum: {results.later_lamps:,}")
    console.print(f"Races with hum unnamed, or a sound wire named: {results.misnamed:,}")
    console.print(f"Presses made by a hum's first pulse, and withdrawn: {results.void_presses:,}")
    console.print(
        f"Dead heats by seat: chi-squared {results.unevenness:.1f} (fair: under {FAIR_CHI_SQUARED})"
    )
    if not results.is_faultless:
        raise SystemExit(1)


if __name__ == "__main__":
    main()
