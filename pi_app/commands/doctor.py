"""`buzztower doctor`: finds wiring mistakes."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TextIO

import click

from pi_app.commands.options import PATH, workshop_config_option
from wiring.errors import Failure, Refusal
from wiring.user_text import printable

PARTS = ("system", "buzzers", "lamps", "knob", "oled", "screen", "speaker", "servos", "race")


@click.command()
@click.argument(
    "parts", nargs=-1, type=click.Choice(PARTS, case_sensitive=False), metavar="[PART]..."
)
@workshop_config_option
@click.option("--mock", is_flag=True, help="Test a mock cabinet, which a stand-in works.")
@click.option("--record", type=PATH, metavar="FILE", help="Save every edge, for `buzztower trace`.")
def doctor(parts: tuple[str, ...], config: Path | None, mock: bool, record: Path | None) -> None:
    """Test every part, and name any wire or USB button that is wrong.

    To test only some, name them: system, buzzers, lamps, knob, oled, screen, speaker or servos.
    Only system needs nobody at the cabinet. The name race gives free play, for --record.

    The exit status is 1 if anything failed.
    """
    from pi_app.workshop.checks import RACE, checks_for, run_checks
    from pi_app.workshop.config_file import choose_config
    from pi_app.workshop.terminal_run import TerminalRun

    file = choose_config(config, is_mock=mock)
    checks = checks_for(file.config)
    if parts:
        fitted = {check.label.lower(): check for check in (*checks, RACE)}
        if missing := [part for part in parts if part not in fitted]:
            raise Refusal(f"{file.name}: this cabinet has no {missing[0]}. Name another part.")
        checks = [check for name, check in fitted.items() if name in parts]
    run = TerminalRun(file, is_mock=mock)
    with _recording(record) as trace:
        run.terminal.say(file.words)
        run.run(partial(run_checks, checks), trace)
    if not run.has_passed:
        raise SystemExit(1)


@contextmanager
def _recording(path: Path | None) -> Iterator[TextIO | None]:
    """The trace is written at the end, so that a slow disk delays no edge."""
    if path is None:
        yield None
        return
    name, trace = printable(str(path)), io.StringIO()
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        raise Refusal(f"{name}: exists already. Give --record a new name.") from None
    except OSError as error:
        raise Refusal(
            f"{name}: {error.strerror}. Give --record a file that this user may write, such as "
            "/tmp/edges.csv."
        ) from None
    try:
        yield trace
    finally:
        _save(path, name, trace.getvalue())


def _save(path: Path, name: str, text: str) -> None:
    try:
        if text:
            path.write_text(text, encoding="utf-8")
        else:
            path.unlink()
    except OSError as error:
        raise Failure(f"{name}: not saved: {error.strerror}. Record to another disk.") from None
    if text:
        click.echo(f"The edges are in {name}, for `buzztower trace`.")
