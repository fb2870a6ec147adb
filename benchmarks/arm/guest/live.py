"""Bots play the start of a dealt game in real time, with sound, a store and every thread."""

import tempfile
from pathlib import Path

from benchmarks.arm.guest.games import CONFIG, PLANS
from benchmarks.arm.job import Job
from hardware.faults import Faults
from hardware.loop import Loop
from hardware.mock.cabinet import MockCabinet
from pi_app.bots.autoplay import Autoplay
from pi_app.daemon import gc_tuning
from pi_app.daemon.daemon import Daemon
from pi_app.display.big.process import ScreenProcess
from pi_app.engine.discovery import assets_of, installed_games

MOVES = 12
PACE_SECONDS = 1
_LOOK_SECONDS = 0.5


class _PatientLoop(Loop):
    """Its clock moves only as timers fall due, or the slow emulator would make taps into holds."""

    _now_us = 0

    def now_us(self) -> int:
        return self._now_us

    def _fire_next_timer(self) -> None:
        self._now_us = max(self._now_us, self._timers[0][0])
        super()._fire_next_timer()


def play(job: Job) -> None:
    loop, screen_faults, lines = _PatientLoop(), Faults(), []
    command = (*job.screen_python, "-m", f"{__package__}.screen")
    with tempfile.TemporaryDirectory() as data:
        with gc_tuning.starting_up(loop):
            mock = MockCabinet(loop, CONFIG)
            assets = assets_of(installed_games())
            screen = ScreenProcess(loop, CONFIG, screen_faults, assets, command)
            daemon = Daemon(
                loop,
                CONFIG,
                data=Path(data),
                mock=mock,
                screen=screen,
                seed=job.seed,
                teaches=False,
            )
        daemon.when_stored = lines.append

        def begin() -> None:
            if screen.board_px:
                bots = Autoplay(mock.pins, daemon, job.seed, pace=PACE_SECONDS)
                bots.start(loop, PLANS[job.game], loop.stop)
            else:
                loop.call_later(_LOOK_SECONDS, begin)

        def look() -> None:
            for fault in (*screen_faults.open.values(), *daemon.faults.open.values()):
                raise RuntimeError(fault.detail)
            loop.call_later(_LOOK_SECONDS, loop.stop if len(lines) > MOVES else look)

        begin()
        look()
        try:
            daemon.run()
        finally:
            screen.close()
    if len(lines) <= MOVES:
        raise RuntimeError(f"The game stopped early, at {daemon.view.line!r}.")
