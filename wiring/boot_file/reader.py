"""Reads a boot file as the firmware does: through its filters, and into its includes."""

import posixpath
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wiring.boot_file.filters import Filters
from wiring.boot_file.text import FILTER, Line, lines_of, read_boot_text
from wiring.errors import Refusal
from wiring.user_text import printable

_MAX_INCLUDES = 64


class Entry(NamedTuple):
    """A setting that the Pi obeys, or may."""

    path: Path
    line: Line
    is_sure: bool

    @property
    def place(self) -> str:
        return f"{printable(str(self.path))}: line {self.line.number}"


class BootFile:
    """The boot file at `path`, which has these `lines`, as one model of Pi reads it."""

    def __init__(self, path: Path, lines: list[Line], pi: str) -> None:
        self.unread: list[str] = []  # a message for each include that was passed over
        self._folder = path.parent
        self._filters = Filters(pi)  # one for all files: an include is as if pasted in
        self._includes = 0
        self.entries = list(self._entries(path, lines, (path,)))

    def _entries(
        self, path: Path, lines: list[Line], open_files: tuple[Path, ...]
    ) -> Iterator[Entry]:
        for line in lines:
            if line.key == FILTER:
                self._filters.enter(line.value)
            elif self._filters.may_apply:
                entry = Entry(path, line, self._filters.is_sure)
                if line.key == "include":
                    yield from self._included(entry, open_files)
                else:
                    yield entry

    def _included(self, entry: Entry, open_files: tuple[Path, ...]) -> Iterator[Entry]:
        path = self._find(entry.line.value)
        self._includes += 1
        if self._includes > _MAX_INCLUDES:
            raise Refusal(f"{entry.place}: more than {_MAX_INCLUDES} includes. Remove some.")
        try:
            if path is None:
                raise Refusal("there is no such file. Check the name.")
            if path in open_files:
                raise Refusal("that file includes itself. Remove this line.")
            lines = lines_of(read_boot_text(path))
        except Refusal as why:
            self.unread.append(f"{entry.place}: {printable(entry.line.text)} was not read: {why}")
            return
        for inner in self._entries(path, lines, (*open_files, path)):
            yield inner._replace(is_sure=inner.is_sure and entry.is_sure)

    def _find(self, name: str) -> Path | None:
        """Names start at the top of the boot partition, which is FAT and so ignores case."""
        path = self._folder
        try:
            for part in filter(None, posixpath.normpath(f"/{name}").split("/")):
                alike = (other for other in path.iterdir() if other.name.lower() == part.lower())
                path = path / part if (path / part).exists() else next(alike, path / part)
            return path if path.is_file() else None
        except OSError:
            return None
