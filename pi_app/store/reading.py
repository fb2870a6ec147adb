"""Opens a database of unknown health without changing a byte of its folder.

Left to itself, even a read-only SQLite makes files beside a database, and deletes the log of an
empty one.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from pi_app.store.files import files_of
from pi_app.store.tables import APPLICATION_ID, VERSION

_MAGIC = b"SQLite format 3\0"
_LOG_MAGIC = b"\x37\x7f\x06"
_DISK_TROUBLE = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}


class Unusable(Exception):
    """The file itself is bad. The message completes a sentence about it: "is empty"."""


@contextmanager
def sorting_errors() -> Iterator[None]:
    """Raise each database error as `OSError` if the disk is at fault, or else `Unusable`."""
    try:
        yield
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DISK_TROUBLE:
            raise OSError(str(error)) from error
        raise Unusable("is damaged") from error
    except UnicodeDecodeError as error:  # SQLite's own message, quoting a damaged schema
        raise Unusable("is damaged") from error


@contextmanager
def reading(database: Path) -> Iterator[sqlite3.Connection]:
    """One consistent view of the database, whether or not a daemon is writing to it."""
    with sorting_errors(), ExitStack() as stack:
        _check_start(database)
        connection = stack.enter_context(closing(sqlite3.connect(_uri(database, stack), uri=True)))
        connection.execute("BEGIN")
        if _pragma(connection, "user_version") > VERSION:
            raise Unusable("was written by a newer Buzztower")
        _, log, _, _ = files_of(database)
        if not _size(log) and _size(database) % _pragma(connection, "page_size"):
            raise Unusable("is cut off")
        if _pragma(connection, "application_id") != APPLICATION_ID:
            raise Unusable("is not a Buzztower database")
        yield connection


def _check_start(database: Path) -> None:
    with database.open("rb") as file:
        start = file.read(len(_MAGIC))
    if start != _MAGIC:
        raise Unusable("is damaged" if start else "is empty")


def _uri(database: Path, stack: ExitStack) -> str:
    _, log, index, journal = files_of(database)
    if not _holds_changes(log) and not _size(journal):
        return f"{database.absolute().as_uri()}?immutable=1"
    if index.exists():  # a daemon has it open, or was killed
        return f"{database.absolute().as_uri()}?mode=ro&readonly_shm=1"
    # Such as a backup that left out the index. SQLite must write to recover it.
    import shutil
    import tempfile

    scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    for path in (database, log, journal):
        if path.exists():
            shutil.copyfile(path, scratch / path.name)
    return (scratch / database.name).as_uri()


def _holds_changes(log: Path) -> bool:
    """Whether the log's first entry belongs to its header, going by the salt that both carry.

    A read-only SQLite stalls for ten seconds, then fails, on a log that was cut short of that.
    """
    try:
        with log.open("rb") as file:
            start = file.read(48)
    except FileNotFoundError:
        return False
    return start.startswith(_LOG_MAGIC) and len(start) == 48 and start[16:24] == start[40:48]


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def _pragma(connection: sqlite3.Connection, name: str) -> int:
    return int(connection.execute(f"PRAGMA {name}").fetchone()[0])
