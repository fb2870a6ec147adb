"""Finds the version of a phrase for a cabinet with no knob, or with no lamps.

Each assets folder may have a `wording.toml`, with a table for each phrase that needs it:

    ["Click the knob to start."]
    buzz = "Press the green button to start."
    pad = "Press the OK button to start."
"""

import re
import tomllib
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

import msgspec

from pi_app.assets import ASSETS
from pi_app.views.words import PLACEHOLDER
from wiring.errors import Refusal
from wiring.reading.statements import statements
from wiring.user_text import read_text

FILE_NAME = "wording.toml"
MAX_BYTES = 1024 * 1024


class Versions(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    buzz: str = ""  # for a Buzz! handset's coloured buttons
    pad: str = ""  # for any other buttons in the knob's place
    no_lamps: str = ""
    on: str = ""  # for a hint for turning whose two ways differ: what the button for on does
    back: str = ""  # and the button for back, if anything


@cache
def wording_in(folder: Path) -> Mapping[str, Versions]:
    """One folder's phrases. A file that can't be used is a `Refusal` that names it."""
    path = folder / FILE_NAME
    if not path.is_file():
        return {}
    text = read_text(path, max_bytes=MAX_BYTES)
    try:
        tables = tomllib.loads("".join(statement.text for statement in statements(text)))
    except tomllib.TOMLDecodeError as error:
        raise Refusal(f"{path}: {error}.") from None
    return {phrase: _as_versions(table, phrase, path) for phrase, table in tables.items()}


def _as_versions(table: object, phrase: str, path: Path) -> Versions:
    try:
        return msgspec.convert(table, Versions)
    except msgspec.ValidationError as error:
        raise Refusal(
            f"{path}: {phrase!r}: {error}. Put the phrase in quotes and brackets, "
            f"and give it any of: {', '.join(Versions.__struct_fields__)}."
        ) from None


def versions_of(phrase: str, folders: Iterable[Path] = ()) -> Versions:
    """From the first of these folders that has the phrase, or else the shared one."""
    tables = map(wording_in, (*folders, ASSETS))
    return next((table[phrase] for table in tables if phrase in table), Versions())


def wording_mistakes(folder: Path, phrases: Collection[str]) -> Iterator[str]:
    """The tables that are for none of `phrases`, and the placeholders that nothing would fill."""
    for phrase, versions in wording_in(folder).items():
        where = f"{folder / FILE_NAME}: {phrase!r}"
        if phrase not in phrases:
            yield f"{where} is no marked phrase. Copy it exactly from the code."
        filled = {"count", *re.findall(PLACEHOLDER, phrase)}
        used = re.findall(PLACEHOLDER, " ".join(msgspec.structs.astuple(versions)))
        for name in sorted(set(used) - filled):
            yield f"{where} has no {{{name}}}, which a version of it uses."
