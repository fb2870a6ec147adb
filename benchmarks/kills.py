"""Kills games at random moments, to see whether any stored move is lost.

`demo --headless --data` prints each line once it is stored, so all that it printed before it
died must still be there. Run it as `python -m benchmarks.kills`.
"""

import random
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import click

from hardware.faults import Faults
from hardware.mock.clock import SimulatedLoop
from pi_app.store import Store
from pi_app.store.history import past_games, record_lines

KILLS_A_FOLDER = 10  # each daemon recovers from the last one's death, or makes a new database
START_UP_SHARE = 0.2
MOST_LINES = 60
MOST_DELAY_SECONDS = 0.02

Records = list[list[str]]


@dataclass
class Tally:
    kills: Counter[str] = field(default_factory=Counter)  # by what the daemon was doing
    lines: int = 0  # announced as stored
    losses: list[str] = field(default_factory=list)


class _Killer:
    def __init__(self, seed: int) -> None:
        self._chance = random.Random(seed)
        self._start_up_seconds = 0.0

    def play(self, folder: Path) -> tuple[list[str], bool]:
        """The lines that a game printed, and whether it was killed before it ended."""
        chance = self._chance
        game = [chance.choice(["pictureka", "small-world"]), f"--seed={chance.randrange(10**6)}"]
        command = [sys.executable, "-m", "pi_app", "demo", *game, "--headless", f"--data={folder}"]
        started = time.monotonic()
        with subprocess.Popen(command, stdout=subprocess.PIPE) as daemon:
            assert daemon.stdout is not None
            printed = b""
            if chance.random() < START_UP_SHARE:
                time.sleep(self._start_up_seconds * chance.uniform(0.7, 1))
            else:
                printed = daemon.stdout.readline()
                self._start_up_seconds = time.monotonic() - started
                for _ in range(chance.randrange(MOST_LINES)):
                    printed += daemon.stdout.readline()
                time.sleep(chance.uniform(0, MOST_DELAY_SECONDS))
            daemon.kill()
            printed += daemon.stdout.read()
        if daemon.returncode not in (0, -signal.SIGKILL):
            raise RuntimeError(f"{' '.join(command)} ended with status {daemon.returncode}")
        return printed.decode().split("\n")[:-1], daemon.returncode != 0


def soak(kills: int, seed: int, scratch: Path) -> Tally:
    tally, killer = Tally(), _Killer(seed)
    while tally.kills.total() < kills:
        folder = Path(tempfile.mkdtemp(dir=scratch))
        last = min(kills, tally.kills.total() + KILLS_A_FOLDER)
        while tally.kills.total() < last:
            before = stored_records(folder)
            printed, was_killed = killer.play(folder)
            tally.lines += len(printed)
            if was_killed:
                tally.kills["in play" if printed else "at start-up"] += 1
            if loss := find_loss(folder, before, printed):
                tally.losses.append(f"kill {tally.kills.total()}: {loss}")
    return tally


def stored_records(folder: Path) -> Records:
    return [record_lines(folder, game) for game in past_games(folder)]


def find_loss(folder: Path, before: Records, printed: list[str]) -> str | None:
    """What the next daemon would find missing. It looks at a copy, so that nothing is repaired."""
    with tempfile.TemporaryDirectory() as name:
        copy = Path(
            shutil.copytree(
                folder, name, ignore=shutil.ignore_patterns("*.sock"), dirs_exist_ok=True
            )
        )
        loop, faults = SimulatedLoop(), Faults()
        with closing(Store(copy, loop, faults)) as store:
            loop.advance(0)
        records, games = stored_records(copy), past_games(copy)
    latest = records[-1] if len(records) > len(before) else []
    if faults.open:
        return " ".join(fault.detail for fault in faults.open.values())
    if records[: len(before)] != before:
        return "an earlier game changed"
    if latest[: len(printed)] != printed:
        return f"{len(printed)} lines were announced, and {len(latest)} are stored"
    offered = list(store.unfinished.lines) if store.unfinished else []
    if latest and not games[-1].standing.over and offered != latest:
        return "the game is not offered"
    return None


@click.command(help=__doc__)
@click.option("--kills", default=1000, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(kills: int, seed: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        tally = soak(kills, seed, Path(scratch))
    moments = ", ".join(f"{count:,} {moment}" for moment, count in tally.kills.most_common())
    click.echo(f"{kills:,} kills ({moments}), {tally.lines:,} lines announced as stored")
    click.echo("\n".join([*tally.losses, f"{len(tally.losses)} losses"]))
    sys.exit(bool(tally.losses))


if __name__ == "__main__":
    main()
