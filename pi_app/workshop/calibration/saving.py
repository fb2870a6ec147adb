"""Saves calibrated settings in the config file."""

import json
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from pi_app.workshop.bench import Bench
from pi_app.workshop.config_file import USB_COMPUTER
from pi_app.workshop.findings import failure, ok
from pi_app.workshop.prompts import Routine
from wiring.errors import Failure, Refusal
from wiring.user_text import printable

Changes = Mapping[str, Mapping[str, object]]  # by table, then by key


def save(bench: Bench, part: str, learnt: str, changes: Changes) -> Routine[None]:
    """Save these in the config, if the cabinet has one. `learnt` is a sentence about them."""
    path = bench.host.config_path
    if path is None:
        yield ok(f"{part} is set", f"{learnt} There is no config to save it in.", "Until a restart")
        return
    start = USB_COMPUTER if bench.config.pi == "none" else ""
    problem = yield from bench.off_loop("Saving", partial(_write, path, changes, start))
    if problem == "":
        yield ok(f"{part} is set", f"{learnt} Saved in {printable(str(path))}.", "Saved")
    else:
        problem = problem or f"{printable(str(path))}: the disk does not answer."
        lines = ", and ".join(_as_lines(table, settings) for table, settings in changes.items())
        detail = f"{learnt} {problem} To keep it, put {lines}."
        yield failure(f"{part} is not saved", detail, "It is set until a restart")


def _as_lines(table: str, settings: Mapping[str, object]) -> str:
    lines = " and ".join(f"{key} = {json.dumps(value)}" for key, value in settings.items())
    return f"{lines} under [{table}]"


def _write(path: Path, changes: Changes, start: str) -> str:
    """Save the settings. Returns what went wrong, if anything."""
    from wiring.save import save_settings

    try:
        save_settings(path, changes, start)
    except (Failure, Refusal) as error:
        return str(error)
    return ""
