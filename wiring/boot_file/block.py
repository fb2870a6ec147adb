"""Puts Buzztower's lines into a boot file's text, or takes them out, changing no other's effect."""

from collections.abc import Sequence
from pathlib import Path

from wiring.boot_file.text import FILTER, Line, count_line_ends, lines_of
from wiring.errors import Refusal
from wiring.user_text import printable

BEGIN = "# Buzztower: begin. The installer rewrites these lines."
END = "# Buzztower: end."


def with_block(text: str, settings: Sequence[str], path: Path) -> str:
    """The text with these settings where our block was, or at the end. With none, no block."""
    before, after = _around_block(text, path)
    lines = _block(before, settings, after)
    line_end = "\r\n" if "\r\n" in text else "\n"
    if lines and before and not before.endswith(("\n", "\r")):
        before += line_end
    return before + "".join(line + line_end for line in lines) + after


def lines_with_block(text: str, settings: Sequence[str], path: Path) -> list[Line]:
    """The lines of `with_block`. The owner's keep the numbers that they have in `text`."""
    before, after = _around_block(text, path)
    ours = lines_of("\n" * count_line_ends(before) + "\n".join(_block(before, settings, after)))
    below = lines_of("\n" * count_line_ends(text.removesuffix(after)) + after)
    return [*lines_of(before), *ours, *below]


def _around_block(text: str, path: Path) -> tuple[str, str]:
    before, begin, rest = text.partition(BEGIN)
    _, end, after = rest.partition(END)
    if begin and not end:
        raise Refusal(
            f'{printable(str(path))}: the line "{END}" is gone. '
            "Put it back after Buzztower's lines."
        )
    return before, after.removeprefix("\r").removeprefix("\n")


def _block(before: str, settings: Sequence[str], after: str) -> list[str]:
    above = lines_of(before)
    if not settings:
        return _still_needed(above, lines_of(after))
    opening = ["[all]", "dtoverlay="] if _may_end_in_overlay(above) else ["[all]"]
    return [BEGIN, *opening, *settings, END]


def _still_needed(above: list[Line], below: list[Line]) -> list[str]:
    """Those of the block's opening lines on which the owner's later lines have come to rest."""
    needed = []
    keys = [line.key for line in below if line.key in ("dtoverlay", "dtparam", "include")]
    if keys and keys[0] != "dtoverlay" and _may_end_in_overlay(above):
        needed.append("dtoverlay=")
    if (needed or (below and not _is_all(below[0]))) and _may_end_filtered(above):
        needed.insert(0, "[all]")
    return needed


def _may_end_in_overlay(lines: list[Line]) -> bool:
    """If so, it would take a dtparam line for its own. A bare `dtoverlay=` ends it."""
    return any(line.key in ("dtoverlay", "include") for line in lines)


def _may_end_filtered(lines: list[Line]) -> bool:
    last = next((line for line in reversed(lines) if line.key in (FILTER, "include")), None)
    return last is not None and not _is_all(last)


def _is_all(line: Line) -> bool:
    return (line.key, line.value) == (FILTER, "all")
