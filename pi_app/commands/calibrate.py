"""`buzztower calibrate`: fits the config to the cabinet's own parts."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from pi_app.commands.options import workshop_config_option
from wiring.config import BOARD_COUNT, Config
from wiring.drivers.kinds import wiring_of
from wiring.errors import Refusal

if TYPE_CHECKING:
    from pi_app.workshop.bench import Bench
    from pi_app.workshop.prompts import Routine

BOARDS = {f"board{number}": number for number in range(1, BOARD_COUNT + 1)}
PARTS = ("buzzers", "knob", *BOARDS, "screen", "oscillator")


@click.command()
@click.argument(
    "parts", nargs=-1, type=click.Choice(PARTS, case_sensitive=False), metavar="[PART]..."
)
@workshop_config_option
@click.option("--mock", is_flag=True, help="Try it on a mock cabinet. Saves only with --config.")
def calibrate(parts: tuple[str, ...], config: Path | None, mock: bool) -> None:
    """Learn the USB buttons, the knob's direction and step, and each servo's two ends.

    Each is saved in the config as it is found. To set only some, name them: buzzers, knob, or
    board1 to board4. With no config, buzzers writes one for USB buttons. The name screen sets the
    big screen's turn and margin. The name oscillator, by itself, measures a PCA9685's clock
    through a spare wire.
    """
    from pi_app.workshop.calibration.buttons import calibrate_buttons
    from pi_app.workshop.calibration.ends import calibrate_boards
    from pi_app.workshop.calibration.knob import calibrate_knob
    from pi_app.workshop.calibration.oscillator import calibrate_oscillator
    from pi_app.workshop.calibration.screen import calibrate_screen
    from pi_app.workshop.config_file import choose_config, require_writable
    from pi_app.workshop.terminal_run import TerminalRun

    file = choose_config(config, is_mock=mock, wants_usb="buzzers" in parts)
    _refuse_what_is_not_fitted(parts, file.config, file.name)
    drivers = wiring_of(file.config)
    parts = parts or ("buzzers", "knob", *(BOARDS if drivers.servos.is_fitted else ()))
    has_buttons = "buzzers" in parts or ("knob" in parts and drivers.knob.is_on_usb)

    def work(bench: "Bench") -> "Routine[None]":
        if "oscillator" in parts:
            yield from calibrate_oscillator(bench)
        if has_buttons and file.config.uses_usb:
            yield from calibrate_buttons(bench)
        if "knob" in parts and not drivers.knob.is_on_usb:
            yield from calibrate_knob(bench)
        if "screen" in parts:
            yield from calibrate_screen(bench)
        if boards := [number for name, number in BOARDS.items() if name in parts]:
            yield from calibrate_boards(boards, bench)

    run = TerminalRun(file, is_mock=mock)
    where = "Nothing will be saved."
    if file.path is not None:
        require_writable(file.path)
        where = f"Results will be saved in {file.name}."
    run.terminal.say(f"{file.words} {where}")
    run.run(work)
    if not run.has_passed:
        raise SystemExit(1)


def _refuse_what_is_not_fitted(parts: tuple[str, ...], config: Config, name: str) -> None:
    drivers = wiring_of(config)
    if "buzzers" in parts and not config.uses_usb:
        raise Refusal(
            f'{name}: only buttons on USB are calibrated. Set buzzers.driver to "usb", or give '
            "--config the name of a new file."
        )
    if not drivers.servos.is_fitted and set(parts) - {"buzzers", "knob", "screen"}:
        rest = "the controls" if config.uses_usb else "the knob"
        raise Refusal(f'{name}: servos.driver is "none", so only {rest} can be calibrated.')
    if "screen" in parts and config.screen.output == "none":
        raise Refusal(f'{name}: screen.output is "none", so there is no screen to calibrate.')
    if "oscillator" not in parts:
        return
    if set(parts) != {"oscillator"}:
        raise Refusal("Calibrate the oscillator by itself: its wire takes servo 1's place.")
    if not drivers.servos.has_oscillator:
        raise Refusal(f"{name}: servos.driver: only a PCA9685 has an oscillator to measure.")
    if not drivers.buzzers.times_header_pins:
        raise Refusal(
            f"{name}: buzzers.driver: the oscillator is timed on a buzzer's pin on the header. "
            "Measure the frame rate with a meter instead, and set servos.oscillator_hz to that "
            "times 499,712."
        )
