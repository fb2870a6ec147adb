"""Words the figures for a reader."""

import os
import platform
import re
import statistics
from collections.abc import Iterable
from pathlib import Path

from rich import box
from rich.table import Table

from benchmarks.bench.figures import Figure, Samples
from benchmarks.percentiles import p99

_VERDICTS = {True: "[green]met", False: "[red]MISSED", None: ""}


def machine() -> str:
    cpus = Path("/proc/cpuinfo").read_text()
    model = re.search(r"^(?:model name|Model)\s*: (.+)", cpus, re.MULTILINE)
    gibibytes = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    return (
        f"{model[1] if model else platform.machine()}, {len(os.sched_getaffinity(0))} cores, "
        f"{gibibytes:.0f} GiB, Linux {platform.release()}, Python {platform.python_version()}. "
        f"Load average at the start: {os.getloadavg()[0]:.1f}."
    )


def table_of(figures: Iterable[Figure]) -> Table:
    """It is also Markdown."""
    columns = ("Measure", "n", "Median", "p99", "Peer", "Its median", "Its p99", "Ratio", "Target")
    table = Table(*columns, "Result", box=box.MARKDOWN)
    for figure in figures:
        table.add_row(*cells_of(figure))
    return table


def cells_of(figure: Figure) -> tuple[str, ...]:
    return (
        figure.name,
        str(len(figure.ours)),
        *_summary(figure.ours, figure.unit),
        figure.peer_name,
        *_summary(figure.peers, figure.unit),
        "" if figure.ratio is None else _number(figure.ratio),
        _target(figure),
        _VERDICTS[figure.is_met],
    )


def _summary(samples: Samples, unit: str) -> tuple[str, str]:
    median = _amount(statistics.median(samples), unit) if samples else ""
    return median, _amount(p99(samples), unit) if len(samples) > 1 else ""


def _target(figure: Figure) -> str:
    if figure.target is None:
        return ""
    measure, limit = figure.target
    bound = f"≤ {_amount(limit, '×' if measure == 'ratio' else figure.unit)}"
    return f"p99 {bound}" if measure == "p99" else bound


def _amount(value: float, unit: str) -> str:
    return f"{_number(value)}{'' if unit in '%×' else ' '}{unit}"


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
