"""`buzztower rest`: makes the cabinet safe when no daemon is left to do it."""

import contextlib
from typing import TYPE_CHECKING

import click

from pi_app.commands.options import config_option
from wiring.errors import Failure
from wiring.user_text import printable

if TYPE_CHECKING:
    from wiring.config import Config


@click.command()
@config_option
def rest(config: "Config") -> None:
    """Release the servos and put out the lights. The service runs this after every stop."""
    from hardware.driver_kinds import drivers_of
    from hardware.faults import Faults
    from hardware.loop import Loop
    from hardware.ports import Ports

    with contextlib.closing(Ports(Loop(), config, Faults())) as ports:
        for driver in reversed(drivers_of(config)):  # the servos first: they alone can do harm
            try:
                driver.rest(ports)
            except Failure as failure:
                click.echo(printable(str(failure)), err=True)
