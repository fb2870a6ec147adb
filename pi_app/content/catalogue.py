"""Reads the lists that name the packaged pictures."""

import os
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pi_app.assets import ASSETS

PICTURES = ASSETS / "pictures"


class Listed(NamedTuple):
    """One line of a list: `name`, then optionally `= source`, then optionally `: label`."""

    source: str  # OpenMoji's annotation with hyphens, or its hex code
    label: str  # what a child calls it


@cache
def catalogue() -> Mapping[str, Listed]:
    """Every listed picture. Where lists share a name, the line that says more prevails."""
    entries: dict[str, Listed] = {}
    for path in sorted(PICTURES.glob("*.txt")):
        for name, line in read_list(path):
            known = entries.get(name) or Listed(name, name.replace("-", " "))
            entries[name] = Listed(line.source or known.source, line.label or known.label)
    return entries


@cache
def shared_names() -> frozenset[str]:
    """The catalogue's names, from its files, which is quicker at start-up than reading it."""
    files = os.listdir(PICTURES / "colour")  # noqa: PTH208
    return frozenset(file.removesuffix(".svg") for file in files)


@cache
def objects() -> tuple[str, ...]:
    """The shared pictures that show one everyday thing each."""
    return names_in(PICTURES / "objects.txt")


def read_list(path: Path) -> Iterator[tuple[str, Listed]]:
    """Each line's name and entry, with what it leaves out empty."""
    for line in path.read_text(encoding="utf-8").splitlines():
        naming, _, label = line.partition("#")[0].partition(":")
        name, _, source = naming.partition("=")
        if name := name.strip():
            yield name, Listed(source.strip(), label.strip())


def names_in(path: Path) -> tuple[str, ...]:
    """The names in a list of pictures, sorted."""
    return tuple(sorted(name for name, _ in read_list(path)))
