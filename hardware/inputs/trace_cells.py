"""Reads the cells of an edge trace, in the forms that people or spreadsheets write them."""

import re
import unicodedata
from decimal import Decimal

from hardware.inputs.events import SHAFT, Button, Input, KnobButton
from wiring.user_text import nearest

MAX_TIME_US = 10**16  # room for microseconds since 1970
_SPREADSHEETS_ROUND_FROM = 10**11
_INTERVALS_US = range(125, 4_096_001)  # all that USB can ask for

_WHOLE = re.compile(r"(\d+)(?:[.,](?:0{1,2}|0{4,}))?")
_GROUPED = re.compile(r"([1-9]\d{0,2}([ ,.'’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,]0+)?")
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d+)?e\+?\d{1,2}", re.IGNORECASE)
_LEVEL = re.compile(r"([01])(?:[.,]0+)?")
_LEVELS = {"1": True, "true": True, "closed": True, "0": False, "false": False, "open": False}


class BadCell(Exception):
    """The message has the cause and the remedy, but not the file or line."""


def plain(name: str) -> str:
    """A name without its case, spaces or punctuation: `Time (µs)` is `timeus`."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", name).lower().replace("μ", "u"))


def quoted(cell: str) -> str:
    """A cell, short enough for a message and harmless in a terminal."""
    return repr(cell if len(cell) <= 30 else cell[:30] + "...")


_INPUTS = {plain(input): input for input in Input} | {input.value: input for input in Input}
_KNOB_BUTTONS = {plain(button): button for button in KnobButton}


def read_input(cell: str) -> Input:
    if input := _INPUTS.get(cell) or _INPUTS.get(plain(cell)):
        return input
    meant = nearest(cell.lower(), [input.value for input in Input])
    hint = f" Did you mean {meant}?" if meant else ""
    raise BadCell(
        f"{quoted(cell)} is not an input.{hint}"
        " Use buzzer1 to buzzer6, knob_a, knob_b or knob_push."
    )


def read_button(cell: str) -> Button:
    """A USB device has the knob's buttons in place of its shaft."""
    button = _KNOB_BUTTONS.get(plain(cell)) or read_input(cell)
    if button in SHAFT:
        raise BadCell(f"a USB device has no {button}. Use knob_back or knob_on.")
    return button


def read_interval(cell: str) -> int:
    interval_us = read_time(cell) if cell else 0
    if interval_us not in _INTERVALS_US:
        raise BadCell(
            f"{quoted(cell)} is not a USB report interval. Use microseconds, such as 8000."
        )
    return interval_us


def read_level(cell: str) -> bool:
    if cell.lower() in _LEVELS:
        return _LEVELS[cell.lower()]
    if number := _LEVEL.fullmatch(cell):
        return number[1] == "1"
    raise BadCell(f"{quoted(cell)} is not a level. Use 1 for a closed contact, 0 for an open one.")


def read_time(cell: str) -> int:
    time_us = int(cell) if cell.isdecimal() else _read_formatted_time(cell)
    if time_us > MAX_TIME_US:
        raise BadCell(f"the time {quoted(cell)} is too large. Count from the start of the trace.")
    return time_us


def _read_formatted_time(cell: str) -> int:
    text = unicodedata.normalize("NFKC", cell).removeprefix("+")
    if whole := _WHOLE.fullmatch(text):
        return int(whole[1])
    if grouped := _GROUPED.fullmatch(text):
        return int(grouped[1].replace(grouped[2], ""))
    if _SCIENTIFIC.fullmatch(text):
        number = Decimal(text.replace(",", "."))
        _, digits, exponent = number.as_tuple()
        is_round = len(digits) == 1 and number < _SPREADSHEETS_ROUND_FROM  # R writes 1e+05
        if (is_round or int(exponent) <= 0) and number == int(number):
            return int(number)
        raise BadCell(
            f"the time {quoted(cell)} may have been rounded, which could change the winner."
            " Format the column as a number with no decimals, and save it again."
        )
    raise BadCell(f"{quoted(cell)} is not a time. Use whole microseconds from 0 up, such as 1500.")
