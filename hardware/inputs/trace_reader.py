"""Reads an edge trace, however an editor or a spreadsheet saved it."""

import contextlib
import csv
import itertools
import re
from pathlib import Path
from typing import NamedTuple

from hardware.inputs.events import BUZZER_NUMBERS, BUZZERS, Device, Edge
from hardware.inputs.trace import Row, Sample
from hardware.inputs.trace_cells import (
    BadCell,
    plain,
    quoted,
    read_button,
    read_input,
    read_interval,
    read_level,
    read_time,
)
from hardware.inputs.trace_writer import COLUMNS, USB_COLUMNS
from wiring.errors import Refusal
from wiring.user_text import nearest, read_text

MAX_BYTES = 64 * 1024 * 1024
MAX_LINES = 2_000_000
MAX_LINE_LENGTH = 2_000
MAX_TITLE_LINES = 100

_DELIMITERS = ",;\t| "
_PADDING = " \t\xa0\ufeff\u200b'\"\u2018\u2019\u201c\u201d"  # spaces and quotes of every kind
# A spreadsheet's #N/A, #VALUE! or ##### in a row's first cell is a fault, not a comment.
_COMMENT = re.compile(r"""[ \t"]*(```|#(?!(#*|[A-Z¡¿][A-Z/0]+[!?]?)"?[,;\t|]))""")
_NAMES = [plain(column) for column in COLUMNS]
_USB_NAMES = [plain(column) for column in USB_COLUMNS]


class _Layout(NamedTuple):
    delimiter: str
    places: list[int]  # of the time, the input and the level
    width: int
    usb_places: tuple[int | None, ...] = ()  # of `USB_COLUMNS`, in a trace of USB devices


class _UsbConsistency:
    """What the rows of a USB trace must have in common, since it could change the winner."""

    def __init__(self) -> None:
        self._first: dict[str, object] = {}

    def check(self, row: Row) -> None:
        if isinstance(row, Sample):
            self._same(f"the interval_us of {quoted(row.device.name)}", row.device.interval_us)
            if row.start_us is not None:
                self._same("start_us", row.start_us)
        if row.input in BUZZER_NUMBERS and (row.time_us or row.closed):
            is_usb = isinstance(row, Sample)
            if self._first.setdefault("buzzers", is_usb) != is_usb:
                raise BadCell("wired and USB buzzers can't race. Give every buzzer a usb_device.")

    def _same(self, what: str, value: int) -> None:
        if (first := self._first.setdefault(what, value)) != value:
            raise BadCell(f"{what} is {value} here, but {first} above. Make them the same.")


def read_trace(path: Path, buzzers: int = len(BUZZERS)) -> list[Row]:
    """The trace's rows in the file's order, or a `Refusal` that names the line.

    `buzzers` is how many the cabinet has.
    """
    lines = _lines(path)
    layout, first_row = _find_layout(path, lines)
    rows, consistency = [], _UsbConsistency()
    for number, line in enumerate(lines[first_row:], start=first_row + 1):
        try:
            if row := _read_row(line, layout):
                _check_fitted(row, buzzers)
                if layout.usb_places:
                    consistency.check(row)
                rows.append(row)
        except BadCell as error:
            raise Refusal(f"{path}, line {number}: {error}") from None
    return rows


def _check_fitted(row: Row, buzzers: int) -> None:
    # The doctor's traces start all six buzzers open, however many are fitted.
    if row.input in BUZZERS[buzzers:] and (row.time_us or row.closed):
        raise BadCell(
            f"the cabinet has no {row.input}: its config sets buzzers.count to {buzzers}."
            " Use the config that the trace was recorded with, or leave out --config."
        )


def _lines(path: Path) -> list[str]:
    text = read_text(path, max_bytes=MAX_BYTES).rstrip("\n")
    if text.count("\n") >= MAX_LINES:
        raise Refusal(f"{path}: more than the limit of {MAX_LINES:,} lines. Split the trace.")
    lines = text.split("\n")
    for number, line in enumerate(lines, start=1):
        if len(line) > MAX_LINE_LENGTH:
            raise Refusal(
                f"{path}, line {number}: longer than the limit of {MAX_LINE_LENGTH:,} characters."
                " Put one edge on each line."
            )
    return lines


def _find_layout(path: Path, lines: list[str]) -> tuple[_Layout, int]:
    """The columns, with the index of the first line after any title or header."""
    head = lines[: MAX_TITLE_LINES + 1]
    found = None
    for index, line in enumerate(head):
        if layout := _as_header(line):
            found = layout, index + 1  # a title can name the columns too, so the last one stands
        elif found and re.search(r"\d", line):
            break
        elif layout := _as_bare_row(line):
            # Words above could be a header that gives other units, so they rule out a guess.
            if not any(map(_has_words, head[:index])):
                found = layout, index
            break
    if found is None:
        raise Refusal(
            f"{path}, {_header_fault(head)} An edge trace is CSV with the header"
            f" {','.join(COLUMNS)}, and times in microseconds."
        )
    return found


def _as_header(line: str) -> _Layout | None:
    for delimiter in _DELIMITERS:
        names = [plain(cell.partition(" #")[0]) for cell in _split(line, delimiter)]
        if all(names.count(name) == 1 for name in _NAMES):
            layout = _Layout(delimiter, [names.index(name) for name in _NAMES], len(names))
            usb = tuple(names.index(name) if name in names else None for name in _USB_NAMES)
            is_usb = usb[0] is not None or None not in usb[1:]  # even if usb_device was renamed
            return layout._replace(usb_places=usb) if is_usb else layout
    return None


def _as_bare_row(line: str) -> _Layout | None:
    for delimiter in _DELIMITERS:
        layout = _Layout(delimiter, [0, 1, 2], len(COLUMNS))
        with contextlib.suppress(BadCell):
            if _read_row(line, layout):
                return layout
    return None


def _split(line: str, delimiter: str) -> list[str]:
    """Each line is split alone, so a stray quote can't swallow the rows below it."""
    if _COMMENT.match(line):
        return []
    if delimiter == " ":
        cells = line.split()
    elif '"' in line:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    else:
        cells = line.split(delimiter)
    return [cell.strip(_PADDING) for cell in cells]


def _has_words(line: str) -> bool:
    return not _COMMENT.match(line) and re.search(r"\w", line) is not None


def _header_fault(head: list[str]) -> str:
    for (number, line), delimiter in itertools.product(enumerate(head, start=1), _DELIMITERS):
        cells = _split(line, delimiter)
        counts = [[plain(cell) for cell in cells].count(name) for name in _NAMES]
        if max(counts) > 1 and 0 not in counts:
            return f"line {number}: more than one {COLUMNS[counts.index(max(counts))]} column."
        if counts.count(0) == 1:
            missing = COLUMNS[counts.index(0)]
            others = [cell.lower() for cell in cells if plain(cell) not in _NAMES]
            meant = nearest(missing, others, 0.4)
            hint = f" (is it {quoted(meant)}?)" if meant else ""
            return f"line {number}: no {missing} column{hint}."
    return "line 1: no header above the edges."


def _without_remark(cells: list[str], last_place: int) -> list[str]:
    for place in range(last_place, len(cells)):
        if "#" in cells[place] and not (place == last_place and cells[place].startswith("#")):
            return [*cells[:place], cells[place].partition("#")[0].rstrip()]
    return cells


def _read_row(line: str, layout: _Layout) -> Row | None:
    cells = _split(line, layout.delimiter)
    if "#" in line:
        cells = _without_remark(
            cells, max(place or 0 for place in (*layout.places, *layout.usb_places))
        )
    if any(cells[layout.width :]):
        raise BadCell(
            f"more cells than the {layout.width} columns. Write the time with no separators,"
            " and start a remark with #."
        )
    cells += [""] * (layout.width - len(cells))
    time, input, level = (cells[place] for place in layout.places)
    if not (time or input or level):
        return None
    if not time[:1].isdigit() and [plain(time), plain(input), plain(level)] == _NAMES:
        return None  # the header again, where two traces were joined
    usb = ["" if place is None else cells[place] for place in layout.usb_places]
    if any(usb):
        return _read_sample(time, input, level, *usb)
    return Edge(read_time(time), read_input(input), read_level(level))


def _read_sample(*cells: str) -> Sample:
    time, input, level, name, interval, found, start = cells
    if not name:
        raise BadCell("no usb_device. Name it, or clear the row's other USB columns.")
    return Sample(
        read_time(time),
        read_button(input),
        read_level(level),
        Device(name.casefold(), read_interval(interval)),
        is_found=read_level(found or "0"),
        start_us=read_time(start) if start else None,
    )
