"""`buzztower bridge`: looks after the Arduino Nano."""

import json
from typing import TYPE_CHECKING

import click

from pi_app.commands.options import config_option, json_option
from wiring.errors import Failure, Refusal
from wiring.user_text import printable

if TYPE_CHECKING:
    from firmware_bridge.probe import Probe
    from wiring.config import Config

_port_option = click.option(
    "--port",
    metavar="PORT",
    help="The Nano's serial port, such as /dev/ttyUSB0. Left out: the config's, or a known board.",
)


@click.group()
def bridge() -> None:
    """Probe or flash the Arduino Nano bridge."""


@bridge.command()
@_port_option
@config_option
@json_option
def probe(port: str | None, config: "Config", as_json: bool) -> None:
    """Report the bridge's firmware and round trip."""
    from firmware_bridge.probe import probe

    found = probe(_setting(port, config))
    click.echo(json.dumps(found._asdict()) if as_json else _describe(found))


@bridge.command()
@_port_option
@config_option
@click.option(
    "--bootloader",
    type=click.Choice(["new", "old"], case_sensitive=False),
    help="The Nano's bootloader. Left out: both are tried.",
)
def flash(port: str | None, config: "Config", bootloader: str | None) -> None:
    """Put this version's firmware on the Nano, in place of whatever it runs."""
    from firmware_bridge import flash
    from firmware_bridge.probe import probe

    avrdude = flash.find_avrdude()
    port = _port_to_flash(_setting(port, config))
    bootloader = flash.find_bootloader(port, [bootloader] if bootloader else flash.BOOTLOADER_BAUDS)
    click.echo(f"Flashing {printable(port)} through its {bootloader} bootloader...")
    flash.flash(avrdude, port, bootloader)
    found = probe(port)
    if not found.is_shipped_firmware:
        raise Failure(f"{port}: the bridge still runs firmware {found.firmware}. Flash it again.")
    click.echo(_describe(found))


def _setting(port: str | None, config: "Config") -> str:
    # A script's unset variable must not be taken as leave to pick a port.
    if port is not None and not port.strip():
        raise Refusal("--port is empty. Name the Nano's port, such as /dev/ttyUSB0.")
    return port or config.bridge.port


def _port_to_flash(setting: str) -> str:
    from firmware_bridge import finder, troubles

    if not finder.is_auto(setting):
        return setting
    boards = finder.known_boards()
    if not boards:
        raise troubles.not_found()
    if len(boards) > 1:
        raise Refusal(f"Several boards are plugged in: {', '.join(boards)}. Name one with --port.")
    # Other devices share the Nano's USB chips, and flashing can't be undone.
    click.confirm(f"Replace the program on the board at {boards[0]}?", abort=True)
    return boards[0]


def _describe(found: "Probe") -> str:
    from firmware_bridge.troubles import flash_command

    verdict = (
        "this version's own"
        if found.is_shipped_firmware
        else f"it works, but is not this version's: to update it, run {flash_command(found.port)}"
    )
    return (
        f"Port        {printable(found.port)}\n"
        f"Protocol    {found.protocol}\n"
        f"Firmware    {found.firmware} ({printable(verdict)})\n"
        f"Round trip  {found.round_trip_ms:.1f} ms (slowest {found.slowest_round_trip_ms:.1f} ms)"
    )
