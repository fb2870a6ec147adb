"""Keeps the latest faults in the data folder, since a Pi's journal is lost with its power."""

import contextlib
import os
import time
from functools import partial
from pathlib import Path
from typing import Annotated, Self

import msgspec

from hardware.faults import Fault, Faults
from hardware.loop import Loop, Timer, Worker
from pi_app.store.files import sync_folder
from wiring.errors import Failure
from wiring.user_text import printable

FILE_NAME = "faults.jsonl"
MAX_KEPT = 100
MAX_PER_RUN = 40
RETRY_SECONDS = 60
_MAX_CHARACTERS = 500
_MAX_READ_BYTES = 1 << 20  # more than MAX_KEPT of the longest

_Count = Annotated[int, msgspec.Meta(ge=0, lt=1 << 34)]


class PastFault(msgspec.Struct, frozen=True):
    run: _Count  # counts the runs that had a fault, as a Pi's dates can be wrong
    at: _Count  # Unix time
    seconds_in: _Count
    part: str
    brief: str
    detail: str


def past_faults(folder: Path) -> list[PastFault]:
    """The oldest first, without any line that is damaged. Raises `OSError`."""
    try:
        with (folder / FILE_NAME).open("rb") as file:
            lines = file.read(_MAX_READ_BYTES).splitlines()
    except FileNotFoundError:
        return []
    faults = []
    for line in lines:
        with contextlib.suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            faults.append(msgspec.json.decode(line, type=PastFault))
    return faults


class FaultLog:
    """Writes each fault once a run, however often it comes back. With no folder, nothing.

    Enter it once the folder is this daemon's own. A `Failure` that ends the `with` is kept too.
    """

    def __init__(self, folder: Path | None, loop: Loop, faults: Faults) -> None:
        self._folder = folder
        self._loop = loop
        self._faults = faults
        self._started_us = loop.now_us()
        self._found: dict[tuple[str, str], PastFault] = {}
        self._worker: Worker | None = None  # most runs never need one
        self._retry = Timer()
        # The worker's own:
        self._earlier: list[PastFault] | None = None
        self._saved_count = 0

    def __enter__(self) -> Self:
        self._faults.when_reported = self._note
        for part, fault in self._faults.open.items():
            self._note(part, fault)
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, Failure):
            self._note("start", Fault("Can't start", str(error)))
        if self._worker is not None:
            self._flush()
            self._worker.close()
        self._retry.cancel()
        self._folder = None

    def _note(self, part: str, fault: Fault) -> None:
        if (part, fault.brief) in self._found or len(self._found) >= MAX_PER_RUN:
            return
        seconds_in = (self._loop.now_us() - self._started_us) // 1_000_000
        words = (printable(text)[:_MAX_CHARACTERS] for text in (part, *fault))
        self._found[part, fault.brief] = PastFault(0, int(time.time()), seconds_in, *words)
        self._flush()

    def _flush(self) -> None:
        if self._folder is not None:
            self._worker = self._worker or self._loop.worker("faults")
            self._worker.submit(partial(self._write, self._folder, list(self._found.values())))

    def _write(self, folder: Path, found: list[PastFault]) -> None:
        """On the worker."""
        if len(found) == self._saved_count:
            return
        try:
            if self._earlier is None:
                self._earlier = past_faults(folder)
            run = self._earlier[-1].run + 1 if self._earlier else 1
            ours = [msgspec.structs.replace(fault, run=run) for fault in found]
            _replace(folder, [*self._earlier, *ours][-MAX_KEPT:])
        except OSError:  # the store reports a bad disk
            self._loop.call_soon(self._retry_later)
        else:
            self._saved_count = len(found)

    def _retry_later(self) -> None:
        if self._folder is not None and not self._retry.is_pending:
            self._retry = self._loop.call_later(RETRY_SECONDS, self._flush)


def _replace(folder: Path, faults: list[PastFault]) -> None:
    """In one step, so that a power cut leaves the old file or the new."""
    draft = folder / f"{FILE_NAME}.new"
    try:
        with draft.open("wb") as file:
            file.write(msgspec.json.Encoder().encode_lines(faults))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(folder / FILE_NAME)
    finally:
        draft.unlink(missing_ok=True)
    sync_folder(folder)
