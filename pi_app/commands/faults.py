"""`buzztower faults`: shows what went wrong in the latest runs, even before a power cut."""

import json
import time
from datetime import timedelta
from itertools import groupby
from pathlib import Path

import click
import msgspec

from pi_app.commands.options import data_option, json_option
from pi_app.store.fault_log import past_faults
from wiring.errors import Failure
from wiring.user_text import printable


@click.command()
@data_option
@json_option
def faults(data: Path, as_json: bool) -> None:
    """List the cabinet's latest faults, the newest last.

    They outlast a power cut. For the service's, use sudo and --data /var/lib/buzztower.
    """
    name = printable(str(data))
    try:
        found = past_faults(data)
    except OSError as error:
        raise Failure(
            f"{name}: can't read its faults: {error.strerror}. Check the name, or use sudo."
        ) from None
    if as_json:
        click.echo(json.dumps({"faults": msgspec.to_builtins(found)}))
        return
    if not found:
        click.echo(f"No faults in {name}.")
    for run, group in groupby(found, lambda fault: fault.run):
        of_run = list(group)
        start = time.localtime(max(0, of_run[0].at - of_run[0].seconds_in))
        click.echo(f"Run {run}, started {time.strftime('%Y-%m-%d %H:%M', start)}")
        for fault in of_run:
            words = printable(f"{fault.brief}: {fault.detail}")
            click.echo(f"  {timedelta(seconds=fault.seconds_in)}  {words}")
