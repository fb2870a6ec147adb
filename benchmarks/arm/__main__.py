"""Counts arm64 instructions and memory under QEMU, for a cabinet with a 720p screen.

Name some rows, or none for all of them. It needs an x86-64 Debian with gcc and mmdebstrap.

The daemon and the screen's process are the real ones, on Trixie's Python and the wheels that a Pi
would get. Counts are of user space, on all threads of both. They leave out the kernel, the upload
of a frame to the graphics chip, sound, the disk, and the idle frames that pass while one slow
picture is painted. They take in the mock pins and I2C bus. Memory is the emulated program's own
resident pages, without the emulator's or a graphics driver's.
"""

import platform
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

import click
from rich import box
from rich.console import Console
from rich.table import Table

from benchmarks.arm.emulator import Emulator
from benchmarks.arm.job import Job
from benchmarks.arm.rows import ROWS, Figure, amount
from benchmarks.emulation.host import CHECKOUT, HostError
from benchmarks.motions import MOTIONS

TABLE_WIDTH = 160
_VERDICTS = {True: "[green]met", False: "[red]MISSED", None: ""}
_FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)
_MOTION = click.Choice([name for motions in MOTIONS.values() for name in motions])


@click.command(help=__doc__)
@click.argument("rows", nargs=-1, type=click.Choice(list(ROWS)))
@click.option("--motion", "motions", multiple=True, type=_MOTION, help="Only this, in `frames`.")
@click.option("--seed", default=1, help="The games' seed.")
@click.option("--profile", is_flag=True, help="List instructions by function, adding 2,500 a call.")
@click.option("--pictures", type=_FOLDER, help="Save what was measured in this folder.")
@click.option("--checkout", type=_FOLDER, default=CHECKOUT, help="Measure another checkout.")
def main(
    rows: tuple[str, ...],
    motions: tuple[str, ...],
    seed: int,
    profile: bool,
    pictures: Path | None,
    checkout: Path,
) -> None:
    if platform.machine() != "x86_64" or not all(map(shutil.which, ("gcc", "mmdebstrap"))):
        raise click.ClickException("It needs an x86-64 Debian: `apt-get install gcc mmdebstrap`.")
    job = Job(motions=motions, seed=seed, is_profiled=profile, pictures=str(pictures or ""))
    figures: list[Figure] = []
    try:
        with tempfile.TemporaryDirectory() as scratch:
            emulator = Emulator(checkout, Path(scratch))
            for name in dict.fromkeys(rows or ROWS):
                click.echo(f"Measuring: {name}", err=True)
                figures += ROWS[name](emulator, job)
    except HostError as error:
        raise click.ClickException(str(error)) from None
    finally:
        if figures:
            console = Console()
            if not console.is_terminal:
                console.width = TABLE_WIDTH
            console.print(table_of(figures))


def table_of(figures: Iterable[Figure]) -> Table:
    """It is also Markdown."""
    table = Table("Measure", "Figure", "Target", "Result", "Detail", box=box.MARKDOWN)
    for figure in figures:
        target = "" if figure.target is None else f"{figure.target:g} {figure.unit}"
        count = amount(figure.count, figure.unit)
        table.add_row(figure.name, count, target, _VERDICTS[figure.is_met], figure.detail)
    return table


if __name__ == "__main__":
    main()
