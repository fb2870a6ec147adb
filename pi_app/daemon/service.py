"""Talks to systemd: readiness, the watchdog and power-off. Otherwise it does nothing."""

import logging
import os
import socket

from hardware.loop import Loop
from wiring.errors import Failure

log = logging.getLogger(__name__)


def announce_ready(loop: Loop) -> None:
    """Say that the cabinet is ready, then feed the watchdog for as long as the loop turns."""
    _notify("READY=1")
    timeout_us = os.environ.get("WATCHDOG_USEC", "")
    is_watched = os.environ.get("WATCHDOG_PID") in (None, str(os.getpid()))
    if is_watched and timeout_us.isdecimal() and int(timeout_us) > 0:
        _feed_watchdog(loop, every_seconds=int(timeout_us) / 1e6 / 3)


def ask_for_time() -> None:
    """Put off the time limit on starting, which a folder of large photos would outlast."""
    _notify("EXTEND_TIMEOUT_USEC=180000000")


def announce_stopping() -> None:
    _notify("STOPPING=1")


def power_off() -> None:
    """Ask buzztower-poweroff.socket to shut the computer down.

    Only the service is told where that socket is, so a laptop is never switched off.
    """
    address = os.environ.get("BUZZTOWER_POWEROFF_SOCKET")
    if not address:
        raise Failure("Only the installed service can power off. Use `sudo poweroff`.")
    try:
        with socket.socket(socket.AF_UNIX, socket.SOCK_STREAM) as connection:
            connection.setblocking(False)
            connection.connect(address)
    except OSError as error:
        raise Failure(
            f"Can't power off: {address}: {error.strerror}. "
            "See `systemctl status buzztower-poweroff.socket`."
        ) from None


def _feed_watchdog(loop: Loop, every_seconds: float) -> None:
    _notify("WATCHDOG=1")
    loop.call_later(every_seconds, lambda: _feed_watchdog(loop, every_seconds))


def _notify(message: str) -> None:
    address = os.environ.get("NOTIFY_SOCKET")
    if not address:
        return
    if address.startswith("@"):  # the abstract namespace
        address = "\0" + address[1:]
    try:
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as connection:
            connection.settimeout(1)
            connection.sendto(message.encode(), address)
    except OSError as error:
        log.warning("Can't tell systemd %s: %s", message, error)
