"""Keeps the big screen alive in a process of its own, where it can't delay a lamp."""

import contextlib
import os
import queue
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import IO

from msgspec.structs import replace

from hardware.faults import Faults
from hardware.loop import Loop, Timer
from pi_app.content.family_folder import FamilyFolder
from pi_app.display.big.messages import (
    Failed,
    Lost,
    PackedView,
    Painted,
    Placement,
    Reply,
    Settings,
    Shown,
    line_of,
    message_in,
)
from pi_app.views.big_screen import is_same_artwork
from pi_app.views.pointer import Target
from pi_app.views.view import Stage, View
from wiring.config import Config

PART = "big screen"
# -P keeps the working directory, which may be anyone's, off the import path.
COMMAND = (sys.executable, "-P", "-m", "pi_app.display.big.monitor")
# With a fixed threshold, glibc gives a large surface's memory back as soon as it is freed.
ENVIRONMENT = {"MALLOC_MMAP_THRESHOLD_": str(64 * 1024)}
ANSWER_SECONDS = 30  # generous: a Pi Zero 2 W starts it while the rest is booting
RETRY_SECONDS = (1, 2, 5, 10, 30)
STEADY_SECONDS = 60  # a process that lived this long starts the retries afresh


class ScreenProcess:
    """A `BigScreen` on HDMI or in a window. Use it on the loop only.

    One view is on its way at a time, so a slow screen skips to the newest. A process that ends
    or stops answering is a fault, and is started again.
    """

    def __init__(
        self,
        loop: Loop,
        config: Config,
        faults: Faults,
        assets: Mapping[str, Path] | None = None,
        command: Sequence[str] = COMMAND,
        family: FamilyFolder | None = None,
    ) -> None:
        self.when_pointed: Callable[[Target], None] = lambda target: None
        self.when_failed: Callable[[str, str], None] = lambda game, reason: None
        self._loop = loop
        self._faults = faults
        self._command = command
        self._setup = Settings(
            full_screen=config.screen.output == "hdmi",
            shows_oled=config.pi == "none",
            pictures=family,
            assets=dict(assets or {}),
            placement=Placement(config.screen.margin, config.screen.rotate),
        )
        self._board_px = 0
        self._view: View | None = None
        self._sent: View | None = None
        self._taken: View | None = None
        self._painted: Stage | None = None
        self._losses = 0
        self._deadline = Timer()
        self._retry = Timer()
        self._child: _Child | None = None
        self._start()

    @property
    def board_px(self) -> int:
        return self._board_px

    def show(self, view: View) -> None:
        self._view = view
        self._send_newest()

    def has_painted(self, stage: Stage) -> bool:
        return is_same_artwork(self._painted, stage)

    def place(self, margin: float, rotate: int) -> None:
        self._setup = replace(self._setup, placement=Placement(margin, rotate))
        if self._child:
            self._child.send(self._setup.placement)

    def close(self) -> None:
        self._retry.cancel()
        if child := self._let_go():
            child.join()

    def _start(self) -> None:
        self._started_us = self._loop.now_us()
        self._sent = None
        self._child = _Child(self._loop, self._command, self._hear)
        self._send(self._child, self._setup)

    def _send(self, child: "_Child", message: Settings | View) -> None:
        child.send(message)
        self._deadline = self._loop.call_later(
            ANSWER_SECONDS, partial(self._lose, Lost("it stopped answering"))
        )

    def _send_newest(self) -> None:
        is_waiting = self._deadline.is_pending
        if self._child and not is_waiting and self._view and self._view != self._sent:
            self._sent = self._view
            self._send(self._child, self._view)

    def _hear(self, child: "_Child", reply: Reply) -> None:
        if child is not self._child:
            return
        match reply:
            case Shown(board_px):
                self._board_px, self._taken = board_px, self._sent
                if self._taken and self._taken.stage is None:
                    self._painted = None
                self._deadline.cancel()
                self._faults.clear(PART)
                self._send_newest()
            case Painted():
                self._painted = self._taken.stage if self._taken else None
            case Failed(game, reason):
                self.when_failed(game, reason)
            case Lost():
                self._lose(reply)
            case _:
                self.when_pointed(reply)

    def _lose(self, loss: Lost) -> None:
        self._let_go()
        if loss.is_final:
            detail = f"The big screen is off until Buzztower is restarted: {loss.reason}."
            self._faults.report(PART, loss.brief, detail)
            return
        if self._loop.now_us() - self._started_us > STEADY_SECONDS * 1_000_000:
            self._losses = 0
        wait = RETRY_SECONDS[min(self._losses, len(RETRY_SECONDS) - 1)]
        self._losses += 1
        self._retry = self._loop.call_later(wait, self._start)
        self._faults.report(
            PART,
            loss.brief,
            f"The big screen is lost: {loss.reason}. It is being tried again. To do without it,"
            ' set screen.output = "none".',
        )

    def _let_go(self) -> "_Child | None":
        child, self._child = self._child, None
        self._board_px, self._painted = 0, None
        self._deadline.cancel()
        if child:
            child.end()
        return child


class _Child:
    """One run of the screen's process. Threads do its blocking reads and writes."""

    def __init__(
        self, loop: Loop, command: Sequence[str], hear: Callable[["_Child", Reply], None]
    ) -> None:
        self._loop = loop
        self._hear = hear
        self._command = command
        self._outbox: queue.SimpleQueue[Settings | Placement | View | None] = queue.SimpleQueue()
        self._has_ended = threading.Event()
        self._thread = threading.Thread(target=self._live, name="screen", daemon=True)
        self._thread.start()

    def send(self, message: Settings | Placement | View) -> None:
        self._outbox.put(message)

    def end(self) -> None:
        self._outbox.put(None)
        self._has_ended.set()

    def join(self) -> None:
        self._thread.join(2)

    def _tell(self, reply: Reply) -> None:
        self._loop.call_soon(partial(self._hear, self, reply))

    def _live(self) -> None:
        try:
            # In a session of its own, so that Ctrl-C reaches the daemon alone.
            process = subprocess.Popen(
                self._command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=ENVIRONMENT | os.environ,
                start_new_session=True,
            )
        except OSError as error:
            self._tell(Lost(f"it would not start ({error.strerror})"))
            return
        for job, pipe in ((self._write, process.stdin), (self._read, process.stdout)):
            threading.Thread(target=job, args=(pipe,), name="screen pipe", daemon=True).start()
        self._has_ended.wait()
        try:
            process.wait(0.5)  # it leaves when its input ends, handing the display back
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()

    def _write(self, pipe: IO[bytes]) -> None:
        with contextlib.suppress(OSError), pipe:  # the reader reports the loss
            for message in iter(self._outbox.get, None):
                pipe.write(
                    line_of(PackedView.of(message) if isinstance(message, View) else message)
                )
                pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            for reply in map(message_in, pipe):
                if isinstance(reply, Reply):
                    self._tell(reply)
        self._tell(Lost("its process ended"))
