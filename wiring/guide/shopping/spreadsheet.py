"""Writes a shopping list as CSV."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence

from wiring.guide_data.facts import Item

_COLUMNS = ("quantity", "part", "rating", "note", "group", "search", "estimated_usd")
# Excel misreads UTF-8 without a byte order mark, and scripts trip over the mark.
_PLAIN = str.maketrans(
    {"Ω": "ohm", "µ": "u", "×": "x", "°": " degrees", "’": "'", "–": "-", "“": '"', "”": '"'}
    | {"²": "2", "″": '"'}
)


def as_csv(groups: Mapping[str, Sequence[Item]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(_COLUMNS)
    for group, items in groups.items():
        for item in items:
            texts = _cells([item.part, item.rating, item.note, group, item.search])
            writer.writerow([item.quantity, *texts, f"{item.price:.2f}"])
    return text.getvalue()


def _cells(texts: Iterable[str]) -> Iterator[str]:
    for text in texts:
        plain = text.translate(_PLAIN)
        # A spreadsheet would run such a cell as a formula.
        yield f"'{plain}" if plain.lstrip().startswith(("=", "+", "-", "@")) else plain
