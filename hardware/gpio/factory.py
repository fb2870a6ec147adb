"""Opens the pin library that the config names. It never falls back to another."""

import contextlib
import os
from typing import TYPE_CHECKING

from hardware.faults import join_group
from hardware.gpio.chip import Chip, find_chip
from wiring.config import Config
from wiring.errors import Failure

if TYPE_CHECKING:
    from gpiozero import Factory

_USE_LGPIO = 'Set gpio = "lgpio" in the config.'


def open_pins(config: Config) -> "Factory":
    """A gpiozero pin factory for the header, to be closed after the parts that use it.

    The working directory changes for a moment, so call this before starting any thread.
    """
    import tempfile

    chip = find_chip()
    if not os.access(".", os.X_OK):  # under `sudo -u` in another's home, chdir could not return
        os.chdir("/")
    try:
        # Importing lgpio, which rpi-lgpio does too, makes a FIFO in the working directory.
        # Both of its ends are open by the time the folder is removed.
        with tempfile.TemporaryDirectory(prefix="buzztower-") as folder, contextlib.chdir(folder):
            return _open_lgpio(chip) if config.gpio == "lgpio" else _open_rpigpio(chip)
    except OSError as error:
        raise Failure(
            f"{config.gpio} could not start: {error}. It needs a folder that it can write to:"
            " check TMPDIR, and LG_WD if that is set."
        ) from error


def _open_lgpio(chip: Chip) -> "Factory":
    try:
        import lgpio

        from hardware.gpio.on_lgpio import LgpioHeader
    except (ImportError, AttributeError) as error:  # PyPI has an empty lgpio for some Pythons
        raise Failure(
            "lgpio is not installed. Run `sudo apt install python3-lgpio`, and make the"
            " virtual environment with --system-site-packages."
        ) from error
    try:
        return LgpioHeader(chip.number)
    except lgpio.error as error:
        raise Failure(
            f"lgpio can't open /dev/gpiochip{chip.number}: {error.value}. {join_group('gpio')}"
        ) from error


def _open_rpigpio(chip: Chip) -> "Factory":
    try:
        from hardware.gpio.on_rpigpio import RpiGpioHeader

        return RpiGpioHeader()
    except ImportError as error:
        raise Failure(
            f"RPi.GPIO is not installed. {_USE_LGPIO} "
            "Or run `pip install '.[rpigpio]'` in Buzztower's checkout."
        ) from error
    except RuntimeError as error:
        raise Failure(f"RPi.GPIO can't drive {chip.label}: {error} {_USE_LGPIO}") from error
