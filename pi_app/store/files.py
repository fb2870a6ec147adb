"""The files in the data folder."""

import itertools
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from pi_app.store.tables import SCHEMA

DATABASE_NAME = "games.sqlite3"


class InUse(OSError):
    """Another daemon has the folder."""


def files_of(database: Path) -> list[Path]:
    """The database, then the files that SQLite may keep beside it."""
    return [Path(f"{database}{suffix}") for suffix in ("", "-wal", "-shm", "-journal")]


def claim(folder: Path) -> int:
    """Make the folder this daemon's own, until the descriptor is closed or the process dies."""
    missing = [path for path in (folder, *folder.parents) if not path.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    for path in missing:
        sync_folder(path.parent)
    return _lock(folder)


def create(database: Path) -> None:
    """Make an empty database. It appears whole, so a power cut can't leave half of one."""
    draft = Path(f"{database}.new")
    try:
        _remove(draft)
        with closing(sqlite3.connect(draft)) as connection:
            connection.executescript(f"BEGIN; {SCHEMA} COMMIT; PRAGMA journal_mode = WAL;")
        draft.rename(database)
    finally:
        _remove(draft)
    sync_folder(database.parent)


def set_aside(database: Path) -> Path:
    """Move the database's files, as they are, to a name that nothing has yet."""
    names = (Path(f"{database}.set-aside-{number}") for number in itertools.count(1))
    aside = next(name for name in names if not any(map(os.path.lexists, files_of(name))))
    for old, new in zip(files_of(database), files_of(aside), strict=True):
        if os.path.lexists(old):
            old.rename(new)
    return aside


def _remove(database: Path) -> None:
    for path in files_of(database):
        path.unlink(missing_ok=True)


if sys.platform == "win32":
    import msvcrt

    def _lock(folder: Path) -> int:
        descriptor = os.open(folder / "daemon.lock", os.O_RDWR | os.O_CREAT)
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError:
            os.close(descriptor)
            raise InUse("another Buzztower is using it") from None
        return descriptor

    def sync_folder(folder: Path) -> None:
        """Windows has no call for it."""

else:
    import fcntl

    def _lock(folder: Path) -> int:
        # Locking the folder itself needs no file, so it works on a full or read-only disk.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            os.close(descriptor)
            if isinstance(error, BlockingIOError):
                raise InUse("another Buzztower is using it") from None
            raise
        return descriptor

    def sync_folder(folder: Path) -> None:
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
