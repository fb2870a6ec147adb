"""Finds the version of a phrase for a cabinet with no knob, or with no lamps.

Each assets folder may have a `wording.toml`, with a table for each phrase that needs it:

    ["Click the knob to start."]
    buzz = "Press the green button to start."
    pad = "Press the OK button to start."
"""

import tomllib
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

import msgspec

from pi_app.assets import ASSETS

FILE_NAME = "wording.toml"


class Versions(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    buzz: str = ""  # for a Buzz! handset's coloured buttons
    pad: str = ""  # for any other buttons in the knob's place
    no_lamps: str = ""
    on: str = ""  # for a hint for turning whose two ways differ: what the button for on does
    back: str = ""  # and the button for back, if anything


@cache
def wording_in(folder: Path) -> Mapping[str, Versions]:
    """One folder's phrases. A file that can't be used is a `ValueError` that names it."""
    path = folder / FILE_NAME
    if not path.is_file():
        return {}
    try:
        tables = tomllib.loads(path.read_text(encoding="utf-8"))
        return msgspec.convert(tables, dict[str, Versions])
    except (OSError, ValueError, msgspec.ValidationError) as error:
        raise ValueError(f"{path}: {error}") from None


def versions_of(phrase: str, folders: Iterable[Path] = ()) -> Versions:
    """From the first of these folders that has the phrase, or else the shared one."""
    tables = map(wording_in, (*folders, ASSETS))
    return next((table[phrase] for table in tables if phrase in table), Versions())
