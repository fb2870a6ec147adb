"""Where a data folder's socket is: in the folder, or else where a file in the folder says.

A socket's path is limited to about 100 bytes. And `shutil.copytree` fails on a socket, so a
test's `Table`, whose live folder may be copied, keeps its socket elsewhere.
"""

import os
import select
import socket
from contextlib import suppress
from pathlib import Path

SOCKET_NAME = "events.sock"
FILE_NAME = "events.address"

_LONGEST_ADDRESS = 4096


def has_unix_sockets() -> bool:
    return hasattr(socket, "AF_UNIX") and hasattr(select, "poll")


def find(folder: Path) -> Path | None:
    """The socket of the folder's latest daemon, which may be dead. Raises `OSError`."""
    if (folder / SOCKET_NAME).is_socket():
        return folder / SOCKET_NAME
    try:
        # Without blocking, in case it is a pipe.
        descriptor = os.open(folder / FILE_NAME, os.O_RDONLY | os.O_NONBLOCK)
        try:
            owner, text = os.fstat(descriptor).st_uid, os.read(descriptor, _LONGEST_ADDRESS)
        finally:
            os.close(descriptor)
        path = Path(os.fsdecode(text.removesuffix(b"\n")))
        # A copied folder names the original's socket. And anyone can take a free name in /tmp.
        is_ours = path.name.startswith(_prefix(folder)) and path.lstat().st_uid == owner
    except (FileNotFoundError, ValueError):
        return None
    return path if is_ours and path.is_socket() else None


def listen(folder: Path, *, is_inside: bool) -> tuple[socket.socket, Path]:
    """Make the folder's socket, in place of any that a killed daemon left. Raises `OSError`.

    Call it only while the store has the folder's lock.
    """
    with suppress(OSError):
        while stale := find(folder):
            stale.unlink()
    listening, path = _bind(folder, is_inside=is_inside)
    try:
        path.chmod(0o660)  # nobody can connect until it listens
        listening.listen(socket.SOMAXCONN)
        (folder / FILE_NAME).unlink(missing_ok=True)
        if path != folder / SOCKET_NAME:
            with (folder / FILE_NAME).open("xb") as file:
                file.write(bytes(path) + b"\n")
    except OSError:
        listening.close()
        remove(folder, path)
        raise
    return listening, path


def remove(folder: Path, path: Path) -> None:
    with suppress(OSError):
        if find(folder) in (path, None):  # the folder may have been replaced by another daemon's
            (folder / FILE_NAME).unlink()
    with suppress(OSError):
        path.unlink()


def _prefix(folder: Path) -> str:
    status = folder.stat()
    return f"buzztower-{status.st_dev:x}-{status.st_ino:x}-"


def _bind(folder: Path, *, is_inside: bool) -> tuple[socket.socket, Path]:
    if is_inside:
        with suppress(OSError):  # too long for an address, or a disk that has no sockets
            return _bind_at(folder / SOCKET_NAME)
    name = f"{_prefix(folder)}{os.urandom(4).hex()}.sock"
    # The service's /tmp is private, so its runtime folder comes first.
    for variable in ("RUNTIME_DIRECTORY", "TMPDIR"):
        if home := os.environ.get(variable):
            with suppress(OSError):  # missing, read-only, or too long for an address
                return _bind_at(Path(home, name).absolute())
    return _bind_at(Path("/tmp", name))


def _bind_at(path: Path) -> tuple[socket.socket, Path]:
    listening = socket.socket(socket.AF_UNIX, socket.SOCK_STREAM)
    try:
        listening.bind(bytes(path))
    except OSError:
        listening.close()
        raise
    return listening, path
