"""Measures Buzztower beside Mission Pinball Framework and luma.oled, on Linux.

Name some rows, or none for all of them, which takes about eight minutes. `idle` includes memory.

A press is handed to a sleeping loop from another thread. MPF is on its virtual platform, with BCP,
the text UI and switch logging off, and takes its shortest route: a switch handler that sets the
lights. Spawn, memory and idle are of `run --mock` with no screen. The USB rows run the real reader
thread on a pipe for each device, so no time on the bus is counted. The OLED rows run the real
smbus2 over a stand-in for the kernel's call, and leave the drawing out.
"""

import sys
import tempfile
from pathlib import Path

import click
from rich.console import Console

from benchmarks.bench.figures import Figure
from benchmarks.bench.lab import Lab
from benchmarks.bench.report import machine, table_of
from benchmarks.bench.rows import ROWS

TABLE_WIDTH = 160


@click.command(help=__doc__)
@click.argument("rows", nargs=-1, type=click.Choice(list(ROWS)))
@click.option("--quick", is_flag=True, help="Few samples: for a glance, not for quoting.")
def main(rows: tuple[str, ...], quick: bool) -> None:
    if sys.platform != "linux":
        raise click.ClickException("The bench reads /proc, so it runs on Linux only.")
    click.echo(machine())
    findings = []
    with tempfile.TemporaryDirectory(prefix="buzztower-bench-") as folder:
        lab = Lab(Path(folder), is_quick=quick)
        for name in dict.fromkeys(rows or ROWS):
            click.echo(f"Measuring: {name}", err=True)
            findings += ROWS[name](lab)
    console = Console()
    if not console.is_terminal:
        console.width = TABLE_WIDTH
    console.print(table_of(finding for finding in findings if isinstance(finding, Figure)))
    for note in findings:
        if isinstance(note, str):
            click.echo(note)


if __name__ == "__main__":
    main()
