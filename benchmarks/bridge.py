"""Runs races through the shipped firmware in simavr. Every time given is the simulator's."""

import statistics
import tempfile
from pathlib import Path

import click
from rich.console import Console
from rich.table import Table

from benchmarks.percentiles import p99
from hardware.inputs.events import Press
from tests.firmware_bridge.simulator.cabinet import Cabinet
from tests.firmware_bridge.simulator.races import SHORTEST_LEAD_US, run_races
from tests.firmware_bridge.simulator.rig import Rig, damaging

LAMP_TRIALS = 200
RESTING_SECONDS = 60


def spread(values: list[float]) -> str:
    marks = statistics.median(values), p99(values), max(values)
    return " / ".join(f"{mark:.1f}" for mark in marks)


def resting_jitter_us(rig: Rig, cabinet: Cabinet) -> float:
    for board, pulses in rig.chip.pulses.items():
        cabinet.bridge.servos.pulse(board, 500 * board)
        rig.wait(0.1)
        pulses.clear()
    rig.wait(RESTING_SECONDS)
    widths = ([pulse.width_us for pulse in pulses] for pulses in rig.chip.pulses.values())
    return max(max(each) - min(each) for each in widths)


def lamp_delays_ms(rig: Rig, cabinet: Cabinet) -> list[float]:
    lamps = cabinet.bridge.lamps
    cabinet.controls.when_gesture = lambda it: lamps.show({1} if isinstance(it, Press) else set())
    delays_ms = []
    for _ in range(LAMP_TRIALS):
        after_ms = rig.random.random()
        pressed_us = rig.loop.now_us() + after_ms * 1000
        rig.press(1, after_ms=after_ms, hold_ms=40)
        rig.wait_until(lambda: rig.chip.lit_lamps, step=0.001)
        delays_ms.append((rig.loop.now_us() - pressed_us) / 1000)
        rig.wait(0.1)
    return delays_ms


@click.command(help=__doc__)
@click.option("--races", default=10_000, type=click.IntRange(min=1))
@click.option("--seed", default=1)
@click.option("--drift", default=0.003, help="How fast the chip's clock runs, as a fraction.")
@click.option(
    "--damage", default=0, metavar="N", help="In the races, damage one byte in N, both ways."
)
def main(races: int, seed: int, drift: float, damage: int) -> None:
    table = Table("Measure", "Simulated")
    with tempfile.TemporaryDirectory() as folder, Rig(Path(folder), seed=seed, drift=drift) as rig:
        cabinet = Cabinet(rig)
        rig.wait_until(cabinet.is_connected)
        jitter_us = resting_jitter_us(rig, cabinet)
        if damage:
            rig.to_host = rig.to_chip = damaging(rig.random, damage)
        tally = run_races(rig, cabinet, races)
        rig.to_host = rig.to_chip = lambda data: data
        delays_ms = lamp_delays_ms(rig, cabinet)
    table.add_row(f"Races, with leads from {SHORTEST_LEAD_US} µs", f"{tally.races:,}")
    table.add_row("Wrongly ordered", str(tally.wrong))
    table.add_row("Void", str(tally.void))
    table.add_row("Knob clicks lost", str(tally.clicks_lost))
    if tally.gap_errors_us:
        table.add_row("Error in a margin, µs: median / p99 / most", spread(tally.gap_errors_us))
    table.add_row("First contact to lamp, ms: median / p99 / most", spread(delays_ms))
    table.add_row("A resting servo's jitter, µs, peak to peak", f"{jitter_us:.2f}")
    Console().print(table)
    raise SystemExit(1 if tally.wrong else 0)


if __name__ == "__main__":
    main()
