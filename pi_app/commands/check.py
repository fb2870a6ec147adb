"""`buzztower check`: is this config a cabinet that can be built?"""

import json
from pathlib import Path

import click

from pi_app.commands.options import PATH, json_option
from pi_app.content.kit_code import read_code
from wiring.claims import free_pins
from wiring.header import pin_name
from wiring.load import load_config
from wiring.summary import as_settings, summary
from wiring.user_text import printable


@click.command()
@click.argument("path", metavar="CONFIG", type=PATH)
@json_option
def check(path: Path, as_json: bool) -> None:
    """Check a config, and report all of its problems at once.

    With --json, prints it in full: every default filled in, pins as BCM numbers.
    """
    config = load_config(path, {"pictures.kit": read_code}, to_build=True)
    if as_json:
        click.echo(json.dumps(as_settings(config)))
        return
    rows = list(summary(config))
    if config.pi != "none":
        free = sorted(free_pins(config))
        rows.append(("Free pins", ", ".join(map(pin_name, free)) or "none"))
    click.echo(f"{printable(str(path))} is good.")
    for part, words in rows:
        click.echo(f"  {part:<12}{printable(words)}")
