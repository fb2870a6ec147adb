"""Chooses the config that a workshop command works on."""

import os
from pathlib import Path
from typing import NamedTuple

from wiring.config import Config
from wiring.errors import Failure
from wiring.load import load_config
from wiring.user_text import printable

INSTALLED = Path("/etc/buzztower/cabinet.toml")
LOCAL = Path("cabinet.toml")


class ConfigFile(NamedTuple):
    config: Config
    path: Path | None  # where a calibration goes; it may not exist yet
    words: str  # a sentence that says which it is


def choose_config(given: Path | None, *, is_mock: bool) -> ConfigFile:
    """Find and load the config. With a mock, only a file that was named is written to."""
    if given is None and is_mock:
        return ConfigFile(Config(), None, "Using the default cabinet.")
    # Path.exists raises in a forbidden folder, such as the home that sudo leaves us in.
    path = given or next(filter(os.path.exists, (INSTALLED, LOCAL)), None)
    if path is None:
        words = f"There is no {INSTALLED} or ./{LOCAL}, so this is the default cabinet."
        return ConfigFile(Config(), LOCAL.absolute(), words)
    return ConfigFile(load_config(path), path.absolute(), f"Using {printable(str(path))}.")


def require_writable(path: Path) -> None:
    """Raise now if the file can't be written, before the maker does any work."""
    folder = Path(os.path.realpath(path)).parent
    if not os.access(folder, os.W_OK):
        remedy = "Name a config in a folder of your own, with --config."
        if path == INSTALLED:
            remedy = "Run it as the service's user: sudo -u buzztower buzztower calibrate"
        raise Failure(f"Can't save in {printable(str(folder))}: it can't be written to. {remedy}")
