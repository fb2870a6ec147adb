"""`buzztower events`: prints what happens at the table."""

import os
import select
import socket
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import click

from pi_app.commands.options import data_option
from pi_app.daemon.events import address
from pi_app.daemon.events.server import MAX_LISTENERS, STOPPED, TOO_MANY
from wiring.errors import Failure, Refusal


@click.command(short_help="Follow a running cabinet, as JSON lines.")
@data_option
def events(data: Path) -> None:
    """Print a running cabinet's events, one JSON object a line, until it stops."""
    if not address.has_unix_sockets():
        raise Failure("`buzztower events` needs Unix sockets, which this system lacks.")
    if sys.stdout is None:
        raise Failure("Can't print the events: standard output is closed.")
    with suppress(KeyboardInterrupt, BrokenPipeError), _connect(data) as connection:
        for line in _lines(connection):
            if line == STOPPED:
                return
            if line == TOO_MANY:
                raise Failure(f"{data}: {MAX_LISTENERS} listeners is the limit. Stop one first.")
            _print(line)
        raise Failure(
            f"{data}: the events were cut off. Either Buzztower was killed, or they were read "
            "too slowly. Run this again to carry on."
        )


def _connect(folder: Path) -> socket.socket:
    connection = socket.socket(socket.AF_UNIX, socket.SOCK_STREAM)
    try:
        if path := address.find(folder):
            with suppress(ConnectionRefusedError, FileNotFoundError):  # its daemon has gone
                connection.connect(bytes(path))
                return connection
    except OSError as error:
        connection.close()
        raise _why_unreachable(folder, error) from None
    connection.close()
    raise Failure(
        f"{folder}: no Buzztower is serving events for this folder. Start one, or give another "
        "--data (the service's is /var/lib/buzztower). If one is running, its log says why not."
    )


def _why_unreachable(folder: Path, error: OSError) -> Exception:
    if isinstance(error, NotADirectoryError):
        return Refusal(f"{folder}: not a folder. Give --data the folder where games are kept.")
    if isinstance(error, PermissionError):
        return Failure(
            f"{folder}: no permission to listen. Use sudo, or join the daemon's group (for the "
            "service: sudo usermod -aG buzztower $USER), then log in again."
        )
    return Failure(f"{folder}: can't listen: {error.strerror or error}.")


def _lines(connection: socket.socket) -> Iterator[bytes]:
    """Whole lines only. Raises `BrokenPipeError` as soon as our own reader has gone."""
    poll = select.poll()
    poll.register(connection, select.POLLIN)
    poll.register(sys.stdout, 0)  # so `| head -1` ends without waiting for the next event
    rest = b""
    while True:
        if sys.stdout.fileno() in dict(poll.poll()):
            raise BrokenPipeError
        try:
            received = connection.recv(1 << 16)
        except ConnectionError:
            return
        if not received:
            return
        *lines, rest = (rest + received).split(b"\n")
        yield from (line + b"\n" for line in lines)


def _print(line: bytes) -> None:
    """Unbuffered, which also leaves Python nothing to complain of as it exits."""
    try:
        while line:
            select.select([], [sys.stdout], [])  # a parent may have made it non-blocking
            line = line[os.write(sys.stdout.fileno(), line) :]
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Failure(f"Can't print the events: {error.strerror}.") from None
