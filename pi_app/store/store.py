"""The store's interface for the event loop. No call waits for the disk."""

import contextlib
import time
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from hardware.faults import Fault, Faults, brief
from hardware.loop import Loop, Timer
from pi_app.engine.standing import Standing
from pi_app.store.files import InUse
from pi_app.store.tables import Summary, game_named_in
from pi_app.store.writer import StoredGame, Transcript, Writer
from wiring.errors import Refusal

RETRY_SECONDS = 10
RECOVERY_SECONDS = 60  # a disk that is nearly full fails only some writes
EARLIER_GAMES = 8  # that can be gone back to
NOTES = "notes"  # the setting that belongs to the latest game


class SavedGame(NamedTuple):
    lines: tuple[str, ...]  # the header first
    seconds_left: float | None

    @property
    def game(self) -> str:
        return game_named_in(self.lines[0])


class RecentGame(NamedTuple):
    """A game that the store has held since it opened."""

    transcript: Transcript
    summary: Summary
    notes: str

    @property
    def game(self) -> str:
        return game_named_in(self.summary.header)

    @property
    def saved(self) -> SavedGame:
        return SavedGame(tuple(self.transcript.lines), self.summary.seconds_left)


class _Change(NamedTuple):
    put: Callable[[Writer], None]
    line: str | None


class Store:
    """The games and settings in `folder`. With no folder, only the latest game is remembered.

    A second store on one folder is a `Refusal`. Any other trouble is a fault, and play goes on.
    """

    def __init__(self, folder: Path | None, loop: Loop, faults: Faults) -> None:
        self.pending = 0
        self.when_stored: Callable[[str], None] = lambda line: None
        self._folder = folder
        self._loop = loop
        self._faults = faults
        self._game: StoredGame | None = None
        self._earlier: deque[RecentGame] = deque(maxlen=EARLIER_GAMES)
        self._settings: dict[str, str] = {}
        self._changes: deque[_Change] = deque()
        self._retry = Timer()
        self._recovery = Timer()
        self._writer: Writer | None = None
        if folder is not None:
            self._open(folder)

    @property
    def unfinished(self) -> SavedGame | None:
        """The latest game, unless it is over or was abandoned."""
        latest = self.latest
        return latest.saved if latest and latest.summary.is_unfinished else None

    @property
    def latest(self) -> RecentGame | None:
        return self._game and RecentGame(*self._game, self.setting(NOTES) or "")

    @property
    def earlier(self) -> Sequence[RecentGame]:
        """A few games from before the latest, newest first. None is without moves."""
        return tuple(self._earlier)

    def go_back_to(self, game: RecentGame) -> None:
        """Make an earlier game the latest again. It moves to the end of the history."""
        if game in self._earlier:
            self._earlier.remove(game)
            self._put_latest_aside(notes=game.notes)
            self._save(game.transcript, game.summary, None)

    def begin(self, header_line: str, standing: Standing) -> None:
        self._faults.clear("database")  # whoever starts a game has seen the notice
        self._put_latest_aside(notes="")
        now = int(time.time())
        summary = Summary(header=header_line, line_count=1, started_at=now, standing=standing)
        self._save(Transcript([header_line]), summary, header_line)

    def resume(self) -> None:
        """Carry on with the latest game, even one that was abandoned since the store opened."""
        self._amend(abandoned=False)

    def append(self, move_line: str, standing: Standing) -> None:
        """Add a move to the latest game. An undo may reopen one that is over."""
        assert self._game is not None, "no game has begun"
        transcript, summary = self._game
        transcript.lines.append(move_line)
        count = len(transcript.lines)
        summary = replace(summary, line_count=count, standing=standing, seconds_left=None)
        self._save(transcript, summary, move_line)

    def bookmark(self, seconds_left: float | None) -> None:
        """Note how far a countdown has run. The next move clears it."""
        self._amend(seconds_left=seconds_left)

    def abandon(self) -> None:
        """Stop offering the latest game. It stays in the history."""
        self._amend(abandoned=True)

    def setting(self, key: str) -> str | None:
        return self._settings.get(key)

    def remember(self, key: str, value: str) -> None:
        if self._settings.get(key) != value:
            self._settings[key] = value
            self._queue(_Change(lambda writer: writer.put_setting(key, value), None))

    def close(self) -> None:
        """Store what is still waiting, giving the disk a second, and let go of the folder."""
        self._retry.cancel()
        self._recovery.cancel()
        writer, self._writer = self._writer, None
        if writer is not None:
            self._worker.submit(partial(_finish, writer))
            self._worker.close()

    def _open(self, folder: Path) -> None:
        writer = Writer(folder, self._report_damage)
        try:
            self._game, self._settings = writer.load()
        except InUse:
            raise Refusal(
                f"{folder}: another Buzztower is already using this folder. Stop it first "
                "(the service: `sudo systemctl stop buzztower`), or give another --data."
            ) from None
        self._writer = writer
        self._worker = self._loop.worker("store")
        self._flush()

    def _put_latest_aside(self, *, notes: str) -> None:
        if (latest := self.latest) and latest.summary.line_count > 1:
            self._earlier.appendleft(latest)
        if notes or self.setting(NOTES):
            self.remember(NOTES, notes)

    def _amend(self, **fields: object) -> None:
        if self._game is not None:
            transcript, summary = self._game
            if (amended := replace(summary, **fields)) != summary:
                self._save(transcript, amended, None)

    def _save(self, transcript: Transcript, summary: Summary, line: str | None) -> None:
        self._game = transcript, summary
        self._queue(_Change(lambda writer: writer.put_game(transcript, summary), line))

    def _queue(self, change: _Change) -> None:
        self.pending += change.line is not None
        if self._writer is not None:
            self._changes.append(change)
            self._flush()
        elif change.line is not None:
            self._loop.call_soon(partial(self._announce, [change.line]))

    def _flush(self) -> None:
        if self._writer is not None:
            self._worker.submit(partial(self._write, self._writer))

    def _write(self, writer: Writer) -> None:
        """On the worker. Changes that queued behind a slow sync share the next one."""
        changes = [self._changes.popleft() for _ in range(len(self._changes))]
        for change in changes:
            change.put(writer)
        try:
            writer.flush()
        except OSError as error:
            self._loop.call_soon(partial(self._report_unsaved, str(error)))
        else:
            self._loop.call_soon(self._note_saved)
        finally:
            lines = [change.line for change in changes if change.line is not None]
            self._loop.call_soon(partial(self._announce, lines))

    def _announce(self, lines: list[str]) -> None:
        for line in lines:
            self.pending -= 1
            self.when_stored(line)

    def _note_saved(self) -> None:
        if "disk" in self._faults.open and not self._recovery.is_pending:
            clear = partial(self._faults.clear, "disk")
            self._recovery = self._loop.call_later(RECOVERY_SECONDS, clear)

    def _report_unsaved(self, reason: str) -> None:
        self._recovery.cancel()
        self._faults.report(
            "disk",
            brief("Can't save games"),
            f"Can't save games in {self._folder}: {reason}. Play goes on. Free some space, or "
            "make it a folder that can be written to, and the game will be saved whole.",
        )
        if not self._retry.is_pending:
            self._retry = self._loop.call_later(RETRY_SECONDS, self._flush)

    def _report_damage(self, fault: Fault) -> None:
        """From any thread."""
        self._loop.call_soon(partial(self._faults.report, "database", *fault))


def _finish(writer: Writer) -> None:
    with contextlib.suppress(OSError):  # the fault is already known
        writer.flush()
    writer.close()
