"""Changes settings in a config file, leaving the rest as its owner wrote it."""

import os
from collections.abc import Mapping, MutableMapping
from pathlib import Path
from typing import Any, cast

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import InlineTable

from wiring.errors import Failure, Refusal
from wiring.load import MAX_CONFIG_BYTES, parse_config, sets_only_content
from wiring.reading.settings import proper_name
from wiring.reading.statements import statements
from wiring.safe_write import replace_file
from wiring.user_text import TextStyle, read_styled_text


def save_settings(path: Path, changes: Mapping[str, Mapping[str, object]], start: str = "") -> None:
    """Apply `{"knob": {"step": "half"}}`, all or nothing.

    A new file begins as `start`, and one that sets only pictures or language gains its settings.
    Raises `Refusal` if the result would be a bad config, and `Failure` if it can't be written.
    """
    text, style = start, TextStyle()
    is_there = os.path.exists(path)  # noqa: PTH110  # Path.exists raises in a forbidden folder
    if is_there:
        text, style = read_styled_text(path, max_bytes=MAX_CONFIG_BYTES)
    try:
        document = tomlkit.parse("".join(statement.text for statement in statements(text)))
    except TOMLKitError as error:
        parse_config(text, path)  # Words the refusal better, where it finds the mistake too.
        raise Refusal(f"{path}: can't be edited safely: {error}. Mend that line.") from None
    if is_there and sets_only_content(path):
        for name, item in tomlkit.parse(start).items():
            document.setdefault(_as_written(name, document), item)
    _apply(changes, document)
    text = tomlkit.dumps(document)
    parse_config(text, path)
    try:
        replace_file(path, style.encode(text))
    except UnicodeEncodeError:
        raise Refusal(f"{path}: its encoding can't hold the new text. Save it as UTF-8.") from None
    except OSError as error:
        raise Failure(
            f"{path}: not saved: {error.strerror}. The file is as it was. "
            "Check that its folder can be written to, and that the disk has room."
        ) from None


def _apply(changes: Mapping[str, Mapping[str, object]], document: tomlkit.TOMLDocument) -> None:
    for name, settings in changes.items():
        table = document.setdefault(_as_written(name, document), tomlkit.table())
        if isinstance(table, MutableMapping):
            for key, value in settings.items():
                written = _as_written(key, table)
                if value == "" and written not in table:
                    continue  # it only undoes an earlier setting
                if not _update_list(table.get(written), value):
                    table[written] = _laid_out(value, table)


def _laid_out(value: object, table: object) -> object:
    """A list of texts gets a line for each, where TOML allows it."""
    is_texts = isinstance(value, list) and value and all(isinstance(each, str) for each in value)
    if not is_texts or isinstance(table, InlineTable):
        return value
    array = tomlkit.array()
    array.extend(cast("list[str]", value))
    return array.multiline(multiline=True)


def _update_list(old: object, new: object) -> bool:
    """Change only the items that differ, so the comments among them stay. False if it can't."""
    if not (isinstance(old, list) and isinstance(new, list) and len(old) == len(new)):
        return False
    for index, item in enumerate(new):
        if old[index] != item and not _update_list(old[index], item):
            old[index] = item
    return True


def _as_written(name: str, table: Mapping[str, Any]) -> str:
    return next((key for key in table if proper_name(key) == name), name)
