"""Finds room for translations, in a layout that was made for their English."""

from collections.abc import Sequence
from itertools import groupby

from pi_app.display.drawing.box import Box
from pi_app.display.drawing.canvas import Canvas, Spot
from pi_app.display.drawing.lettering import ems, height_of
from pi_app.display.drawing.translation import Translation

SNUG = 0.9  # letters that are narrowed this far still look alike
_ROUNDING = 1.04  # small type runs a little wide
_MOST_LINES = 4


def width_wanted(canvas: Canvas[Spot], text: str, box: Box, size: float | None = None) -> float:
    """The width that a translation needs to be as large as its English, in a box this tall."""
    size = canvas.type_size(text, box, size)
    lines = max(n for n in range(1, _MOST_LINES + 1) if n == 1 or size * height_of(n) <= box.h)
    return ems(text, lines) * size * _ROUNDING


def height_wanted(canvas: Canvas[Spot], text: str, box: Box, size: float | None = None) -> float:
    """For a translation to wrap at its English's size. It is never less than the box's."""
    if not isinstance(text, Translation):
        return box.h
    size = canvas.type_size(text, box, size)
    widths = [max(box.w, ems(text, n) * size * SNUG) for n in range(1, _MOST_LINES + 1)]
    lines = widths.index(min(widths)) + 1
    return box.h if lines == 1 else max(box.h, size * (height_of(lines) + 0.16))


def widened_rows(cells: Sequence[Box], wanted: Sequence[float], width: float) -> list[Box]:
    """Cells in reading order, each as near the width that it wants as its row allows."""
    rows = groupby(zip(cells, wanted, strict=True), key=lambda pair: pair[0].y)
    return [cell for _, row in rows for cell in _widened(list(row), width)]


def widened_columns(cells: Sequence[Box], wanted: Sequence[float], width: float) -> list[Box]:
    """Likewise for cells that stand in columns, which stay straight."""
    columns: dict[float, tuple[Box, float]] = {}
    for cell, want in sorted(zip(cells, wanted, strict=True), key=lambda pair: pair[1]):
        columns[cell.x] = cell, want
    row = sorted(columns.values())
    places = {old.x: new for (old, _), new in zip(row, _widened(row, width), strict=True)}
    return [places[cell.x]._replace(y=cell.y) for cell in cells]


def _widened(row: Sequence[tuple[Box, float]], width: float) -> list[Box]:
    """Room comes from the row's ends, then from the cells that have more than they want."""
    first, last = row[0][0], row[-1][0]
    if all(want <= cell.w for cell, want in row):
        return [cell for cell, _ in row]
    span = last.x + last.w - first.x
    gaps = span - sum(cell.w for cell, _ in row)
    room = max(width, span) - gaps
    lack = sum(max(cell.w, want) for cell, want in row) - room
    slack = sum(max(0, cell.w - want) for cell, want in row)
    given = min(1, max(0, lack) / slack) if slack else 0
    widths = [want + max(0, cell.w - want) * (1 - given) for cell, want in row]
    scale = min(1, room / sum(widths))
    x, cells = first.x + (span - sum(widths) * scale - gaps) / 2, []
    for (cell, _), w in zip(row, widths, strict=True):
        cells.append(cell._replace(x=x, w=w * scale))
        x += w * scale + gaps / max(1, len(row) - 1)
    return cells
