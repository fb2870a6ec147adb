"""The same race from a raw edge, while every slow part of the cabinet is kept busy."""

import itertools
import queue
import random
import sqlite3
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from unittest import mock

from msgspec.structs import replace

from benchmarks.bench.racing import Racing
from benchmarks.bench.stopwatch import PATIENCE_SECONDS, QUIET_SECONDS, serve
from benchmarks.bench.turning import tile_moves
from hardware.faults import Faults
from hardware.loop import Loop
from hardware.servos import Motion, boards
from hardware.sound.pygame_mixer import PygameMixer
from pi_app.display.big.process import ScreenProcess
from pi_app.display.oled import paint
from pi_app.engine.phrases import shared_phrases
from pi_app.views.sounds import call_of
from pi_app.views.view import Countdown, Picture, View
from wiring.config import Config, Screen, Servos

SYNC_SECONDS = 0.05
FRAME_SECONDS = 1 / 30
TILE_SECONDS = 0.3  # less than a turn takes
LATELY_US = 50_000
CONFIG = Config(servos=Servos(together=True), screen=Screen(output="hdmi"))


class SlowDisk(sqlite3.Connection):
    """Each transaction is really synced, and then takes 50 ms more."""

    is_syncing = False

    def __exit__(self, *error: object) -> bool:
        has_written = SlowDisk.is_syncing = self.in_transaction
        super().__exit__(*error)
        time.sleep(SYNC_SECONDS if has_written else 0)
        SlowDisk.is_syncing = False
        return False


class WatchedMixer(PygameMixer):
    def __init__(self) -> None:
        super().__init__()
        self.calls_ns: queue.SimpleQueue[int] = queue.SimpleQueue()
        self._call = call_of(1).path

    def play(self, path: Path) -> None:
        super().play(path)
        if path == self._call:
            self.calls_ns.put(time.monotonic_ns())


class RestlessScreen(ScreenProcess):
    """Shows the game's views over a board on which some tile is always turning."""

    def __init__(self, loop: Loop) -> None:
        self.faults = Faults()
        super().__init__(loop, CONFIG, self.faults)
        stages = [view.stage for view in tile_moves("rotate")]
        self._stages = itertools.cycle(stages + stages[-2:0:-1])
        self._game_view = View("")
        self._turn_tile()

    def show(self, view: View) -> None:
        self._game_view = view
        super().show(replace(view, stage=self._stage))

    def _turn_tile(self) -> None:
        self._stage = next(self._stages)
        self.show(self._game_view)
        self._loop.call_later(TILE_SECONDS, self._turn_tile)


class BusyRacing(Racing):
    def __init__(self, loop: Loop, screen: RestlessScreen) -> None:
        self._mixer = WatchedMixer()
        self._screen = screen
        super().__init__(loop, CONFIG, self._mixer, screen)
        self._pin = self.mock.pins.factory.pin(CONFIG.buzzers.pins[0])
        self._speech = sorted(shared_phrases())[:20]
        self._frames = itertools.count()
        self._random = random.Random(1)
        self._keep_busy()

    def arm(self) -> None:
        super().arm()
        self.host.say(*self._speech)
        self.host.cabinet.boards.carry_on()  # the last press halted them

    def time_first_contact(self) -> dict[str, object]:
        while not self._screen.board_px:
            assert not self._screen.faults.open, self._screen.faults.open
            time.sleep(0.1)
        self.stopwatch.on_loop(self.arm)
        time.sleep(QUIET_SECONDS + self._random.uniform(0, SYNC_SECONDS))
        self.stopwatch.start()
        # The contact is stamped when it is due, as the kernel would. Waking this thread, which
        # stands for lgpio's, then counts against us.
        contact_ns = time.monotonic_ns() + 2_000_000
        busy = self._busy_parts()
        time.sleep(max(0, contact_ns - time.monotonic_ns()) / 1e9)
        self._pin.ground(True, contact_ns // 1000)
        times = self.stopwatch.lamps_since(contact_ns)
        times["sound"] = (self._mixer.calls_ns.get(timeout=PATIENCE_SECONDS) - contact_ns) / 1000
        self.stopwatch.on_loop(self.check_win)
        self._pin.ground(False, self.loop.now_us())
        time.sleep(0.01)
        return {**times, "busy": busy}

    def _busy_parts(self) -> dict[str, bool]:
        cabinet, i2c, lately_us = self.host.cabinet, self.mock.i2c, self.loop.now_us() - LATELY_US
        return {
            "OLED": i2c.panel.changed_at_us > lately_us,
            "servos": cabinet.boards.motion is Motion.TURNING,
            "sound": cabinet.speaker.is_speaking,
            "big screen": self._screen.board_px > 0,
            "disk": SlowDisk.is_syncing,
        }

    def _keep_busy(self) -> None:
        host, frame = self.host, next(self._frames)
        picture = Picture(("cat", "bee", "owl")[frame % 3])
        view = View(f"Frame {frame}", picture, str(frame), countdown=Countdown(frame % 30, 30))
        host.cabinet.oled.show(partial(paint, view, host.gallery))
        self.daemon.sittings.store.remember("frame", str(frame))
        if host.cabinet.boards.motion is Motion.RESTING:
            host.cabinet.boards.turn_to([not side for side in host.cabinet.boards.sides])
        self.loop.call_later(FRAME_SECONDS, self._keep_busy)


def main() -> None:
    loop = Loop()
    with (
        mock.patch.object(sqlite3, "connect", partial(sqlite3.connect, factory=SlowDisk)),
        mock.patch.object(boards, "WARNING_SECONDS", 0),  # or each race would wait a second
        closing(RestlessScreen(loop)) as screen,
    ):
        racing = BusyRacing(loop, screen)
        serve(racing.time_first_contact, loop.stop)
        racing.run()


if __name__ == "__main__":
    main()
