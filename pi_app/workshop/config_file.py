"""Chooses the config that a workshop command works on."""

import os
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from hardware.usb.buttons import HANDSETS
from pi_app.workshop.computer import Computer
from wiring.config import MAX_BUZZERS, Config
from wiring.errors import Failure
from wiring.load import load_config, parse_config, sets_only_content
from wiring.user_text import printable

INSTALLED = Path("/etc/buzztower/cabinet.toml")
LOCAL = Path("cabinet.toml")
USB_COMPUTER = """\
# USB buttons on a computer. To change them, run `buzztower calibrate buzzers`.
pi = "none"

[buzzers]
driver = "usb"

[knob]
driver = "usb"
"""
_USB_WORDS = "a computer with USB buttons"


class ConfigFile(NamedTuple):
    config: Config
    path: Path | None  # where a calibration goes; it may not exist yet
    words: str  # a sentence that says which it is

    @property
    def name(self) -> str:
        """What a refusal calls it."""
        return printable(str(self.path)) if self.path else "The mock's config"


def choose_config(given: Path | None, *, is_mock: bool, wants_usb: bool = False) -> ConfigFile:
    """Find and load the config. With a mock, only a file that was named is written to.

    Where there is none, it is one for USB buttons if they are wanted, or are all that there is.
    So is a ./cabinet.toml that sets only pictures or language, as a laptop's does.
    """
    if wants_usb and given is not None and not os.path.lexists(given):
        words = f"There is no {printable(str(given))} yet, so this is {_USB_WORDS}."
        return ConfigFile(_usb_config(sets=1), given.absolute(), words)
    if given is None and is_mock:
        if wants_usb:
            return ConfigFile(_usb_config(sets=1), None, f"Using {_USB_WORDS}.")
        return ConfigFile(Config(), None, "Using the default cabinet.")
    # Path.exists raises in a forbidden folder, such as the home that sudo leaves us in.
    path = given or next(filter(os.path.exists, (INSTALLED, LOCAL)), None)
    if path is None:
        return _from_nothing(wants_usb)
    config, words = load_config(path), f"Using {printable(str(path))}."
    if path is LOCAL and sets_only_content(path) and (usb := _usb_computer(wants_usb)):
        config = replace(usb, pictures=config.pictures, language=config.language)
        words += f" It names no parts, so this is {_USB_WORDS}."
    return ConfigFile(config, path.absolute(), words)


def _from_nothing(wants_usb: bool) -> ConfigFile:
    usb = _usb_computer(wants_usb)
    what = _USB_WORDS if usb else "the default cabinet"
    words = f"There is no {INSTALLED} or ./{LOCAL}, so this is {what}."
    return ConfigFile(usb or Config(), LOCAL.absolute(), words)


def _usb_computer(wants_usb: bool) -> Config | None:
    """A config for USB buttons, if they are wanted or are all that this computer has."""
    computer = Computer()
    devices = computer.usb_devices() if wants_usb or not computer.has_gpio() else []
    if wants_usb or not all(device.is_keyboard for device in devices):
        return _usb_config(sets=sum(device.is_buzz for device in devices))
    return None


def _usb_config(sets: int) -> Config:
    config = parse_config(USB_COMPUTER, LOCAL)
    count = MAX_BUZZERS if sets > 1 else len(HANDSETS)
    return replace(config, buzzers=replace(config.buzzers, count=count))


def require_writable(path: Path) -> None:
    """Raise now if the file can't be written, before the maker does any work."""
    folder = Path(os.path.realpath(path)).parent
    if not os.access(folder, os.W_OK):
        remedy = "Name a config in a folder of your own, with --config."
        if path == INSTALLED:
            remedy = "Run it as the service's user: sudo -u buzztower buzztower calibrate"
        raise Failure(f"Can't save in {printable(str(folder))}: it can't be written to. {remedy}")
