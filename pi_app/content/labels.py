"""Reads a game's `labels.txt`, with lines of `NAME: what a child calls it`."""

from collections.abc import Collection
from pathlib import Path

from pi_app.content.naming import key_of, one_line
from wiring.errors import Refusal
from wiring.user_text import nearest, read_text

MAX_BYTES = 1024 * 1024


def read_labels(path: Path, pictures: Collection[str]) -> dict[str, str]:
    """Each label by its picture's name, or a `Refusal` that names the line."""
    labels: dict[str, str] = {}
    for number, line in enumerate(read_text(path, max_bytes=MAX_BYTES).split("\n"), start=1):
        typed, colon, label = map(one_line, line.partition("#")[0].partition(":"))
        if not (typed or colon):
            continue
        where = f"{path}, line {number}"
        if not colon:
            raise Refusal(f"{where}: write the picture's name, a colon, then its label.")
        name = typed if typed in pictures else _picture_meant(typed, pictures, where)
        if labels.setdefault(name, label) != label:
            raise Refusal(f"{where}: {name!r} has another label above. Keep one.")
    return labels


def _picture_meant(typed: str, pictures: Collection[str], where: str) -> str:
    """The one whose name differs only in case, accents or punctuation."""
    key = key_of(typed)
    alike = [name for name in pictures if key_of(name) == key]
    if len(alike) == 1:
        return alike[0]
    near = nearest(typed, pictures)
    remedy = f"Did you mean {near!r}?" if near else "Add its file, or remove the line."
    raise Refusal(f"{where}: pictures/ has nothing called {typed[:40]!r}. {remedy}")
