"""Writes files into the guide's folder, and clears away those that another config left there."""

from collections.abc import Container, Iterable
from pathlib import Path
from typing import NamedTuple

from wiring.guide.svg import Drawing


class Picture(NamedTuple):
    file: str  # relative to the guide's folder
    title: str


def write_file(path: Path, content: str | bytes) -> None:
    """Text is UTF-8 with Unix line ends, on any system."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)


def write_picture(out: Path, file: str, drawing: Drawing) -> Picture:
    write_file(out / file, drawing.svg)
    return Picture(file, drawing.title)


def remove_files(out: Path, patterns: Iterable[str], kept: Container[str] = ()) -> None:
    """The patterns must match only names that a guide gives, so that a maker's own files stay."""
    for pattern in patterns:
        for path in out.glob(pattern):
            if path.relative_to(out).as_posix() not in kept:
                path.unlink()
