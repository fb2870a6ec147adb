"""Joins the cabinet to its data folder's socket."""

import atexit
import logging
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from hardware.faults import Faults
from hardware.loop import Loop
from pi_app.cabinet.gestures import Gestures
from pi_app.daemon.events import address
from pi_app.daemon.events.buzzes import Buzzes
from pi_app.daemon.events.feed import Feed
from pi_app.daemon.events.messages import Event, FaultChanged
from pi_app.daemon.events.server import Server
from pi_app.shell.sittings import Sittings

log = logging.getLogger(__name__)


class Publisher:
    """With no folder, or no Unix sockets, it does nothing. Close it before the store."""

    def __init__(self, folder: Path | None, loop: Loop, faults: Faults, *, is_inside: bool) -> None:
        self._is_inside = is_inside  # the socket goes in the folder itself
        self._folder = folder if address.has_unix_sockets() else None
        self._feed = Feed(loop, faults)
        self._server: Server | None = None
        self._opened = ExitStack()

    def start(self, sittings: Sittings, gestures: Gestures) -> None:
        if self._folder is None:
            return
        feed, host = self._feed, sittings.host
        sittings.when_started = feed.on_started
        sittings.when_moved = feed.on_moved
        host.when_left = partial(feed.on_left, host.game_faults.has_stopped)
        gestures.run = Buzzes(host, feed).run
        feed.on_faults_changed()
        feed.flush()  # the first hello has them
        feed.when_ready = self._publish
        self._open(self._folder)

    def on_faults_changed(self) -> None:
        self._feed.on_faults_changed()

    def close(self) -> None:
        self._folder = None
        self._feed.flush()
        self._server = None
        self._opened.close()

    def _open(self, folder: Path) -> None:
        try:
            listening, path = address.listen(folder, is_inside=self._is_inside)
            with ExitStack() as undo:
                undo.callback(listening.close)
                undo.callback(address.remove, folder, path)
                self._server = Server(listening, self._feed.hello().line())
                undo.pop_all()
        except OSError as error:
            log.warning("Can't serve `buzztower events` for %s: %s. Play goes on.", folder, error)
            return
        remove = partial(address.remove, folder, path)
        atexit.register(remove)  # for a `Table` that is never closed
        self._opened.callback(atexit.unregister, remove)
        self._opened.callback(self._server.close)
        self._opened.callback(remove)

    def _publish(self, events: list[Event]) -> None:
        if self._server is not None:
            lines = b"".join(event.line() for event in events)
            self._server.publish(lines, self._feed.hello().line())
        elif self._folder is not None and any(map(_is_disk_mended, events)):
            self._open(self._folder)


def _is_disk_mended(event: Event) -> bool:
    return isinstance(event, FaultChanged) and event.part == "disk" and not event.open
