"""The real daemon and its screen's process, both moved on a step at a time in simulated time."""

import queue
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from msgspec import Struct, json
from msgspec.structs import replace

from benchmarks.arm.guest.games import CONFIG, PLANS
from benchmarks.arm.guest.orders import ANSWER, Done, Order
from benchmarks.arm.job import Job
from benchmarks.arm.meter import Meter, Profile
from hardware.faults import Faults
from hardware.loop import Job as Callback
from hardware.mock.cabinet import MockCabinet
from hardware.mock.clock import SimulatedLoop
from hardware.mock.mixer import MockMixer
from pi_app.bots.fingers import Actions, Fingers
from pi_app.bots.lobby import set_up
from pi_app.daemon import gc_tuning
from pi_app.daemon.daemon import Daemon
from pi_app.display.big.process import ScreenProcess
from pi_app.engine.discovery import assets_of, installed_games
from pi_app.views.view import View

FRAME_SECONDS = 1 / 60
_PATIENCE_SECONDS = 300  # real ones, for one order
_MOST_FRAMES = 3600


class Spent(Struct):
    """Instructions."""

    daemon: int = 0
    screen: int = 0


class _SteppedLoop(SimulatedLoop):
    """Keeps what other threads hand it in `heard`, so that it runs at a moment that repeats."""

    def __init__(self) -> None:
        super().__init__()
        self.heard: queue.SimpleQueue[Callback] = queue.SimpleQueue()

    def call_soon(self, job: Callback) -> None:
        if threading.current_thread() is threading.main_thread():
            super().call_soon(job)
        else:
            self.heard.put(job)


class _HesitantFingers(Fingers):
    """They turn to Start, but don't click it."""

    def choose(self, wanted: str) -> Actions:
        if wanted != "Start":
            return super().choose(wanted)
        return self.turn_to([choice.label for choice in self.view.choices].index(wanted))


class _UnwarnedScreen(ScreenProcess):
    """It is never told which stage is coming, so it can prepare nothing."""

    def show(self, view: View) -> None:
        # An older checkout's views have no such field.
        super().show(replace(view, upcoming=None) if hasattr(view, "upcoming") else view)


class SteppedCabinet:
    def __init__(self, job: Job, *, prepares: bool = True) -> None:
        self._job = job
        self._meters = Meter(Path(job.daemon_meter)), Meter(Path(job.screen_meter))
        self._loop, self._faults = _SteppedLoop(), Faults()
        command = (*job.screen_python, "-m", f"{__package__}.stepped_screen", job.screen_meter)
        assets = assets_of(installed_games())
        kind = ScreenProcess if prepares else _UnwarnedScreen
        self.screen = kind(self._loop, CONFIG, self._faults, assets, command)
        self.daemon: Daemon | None = None
        self._now = 0.0  # the screen's
        self._done: Done | None = None
        self._profile: Profile | None = None

    def close(self) -> None:
        if self.daemon:
            self.daemon.close()
        self.screen.close()

    def enter_lobby(self, game: str) -> None:
        """Start a daemon, and set a game up as far as its Start. No slow painting is made."""
        if self.daemon:
            self.daemon.close()
        mock = MockCabinet(self._loop, CONFIG, mixer=MockMixer(self._loop))
        with gc_tuning.starting_up(self._loop):
            self.daemon = Daemon(
                self._loop,
                CONFIG,
                data=None,
                mock=mock,
                screen=self.screen,
                seed=self._job.seed,
                is_strict=True,
                teaches=False,
            )
        sys.setswitchinterval(60)  # threads take turns only where they wait
        self.screen.when_failed = self._on_failed
        self._fingers = _HesitantFingers(mock.pins, self.daemon)
        while not self.screen.board_px:
            self.step()
        self._perform(set_up(self._fingers, PLANS[game]))
        self._perform(self._fingers.settle())

    def linger(self, seconds: int) -> None:
        """Let time pass, in which the screen finishes whatever it has to paint."""
        for _ in range(seconds):
            self.step(1)
            self.finish_painting()

    def start_game(self) -> None:
        """Click Start, and go on until the screen says that the game's stage is in view."""
        next(self._fingers.click())
        frames = 0
        for _ in range(_MOST_FRAMES):
            done = self.step()
            if (stage := self.daemon.view.stage) and self.screen.has_painted(stage):
                return
            # As in the real loop, one frame shows what is new, and the next finds nothing to do.
            frames = 1 if done.had_news else frames + 1
            if frames >= 2 and done.has_paintings:
                self.order(Order("painting"))
                frames = 0
        raise TimeoutError(f"No stage came into view. The screen says {self.daemon.view.line!r}.")

    def step(self, seconds: float = FRAME_SECONDS) -> Done:
        """Run the daemon for this long, then draw a frame."""
        with self._profile.running() if self._profile else nullcontext():
            self._loop.advance(seconds)
        return self.frame(seconds)

    def frame(self, seconds: float = FRAME_SECONDS) -> Done:
        """Draw the frame that is due this long after the last, if there is anything to draw."""
        self._now += seconds
        return self.order(Order("frame", self._now))

    def finish_painting(self) -> None:
        done = self.frame()
        while done.has_paintings:
            while done.has_paintings:
                done = self.order(Order("painting"))
            done = self.frame()

    @contextmanager
    def counting(self) -> Iterator[Spent]:
        """What both processes spend in the block is known once it ends."""
        spent, before = Spent(), [meter.instructions for meter in self._meters]
        yield spent
        spent.daemon = self._meters[0].instructions - before[0]
        spent.screen = self._meters[1].instructions - before[1]

    @contextmanager
    def profiling(self, name: str, *, has_daemon: bool) -> Iterator[None]:
        """Profile the block, if the job asks for that."""
        if not self._job.is_profiled:
            yield
            return
        self.order(Order("start profile"))
        self._profile = Profile(self._meters[0]) if has_daemon else None
        yield
        if self._profile:
            self._profile.print(f"The daemon: {name}")
        self._profile = None
        self.order(Order("print profile", text=f"The screen: {name}"))

    def save_picture(self, name: str) -> None:
        if self._job.pictures:
            self.order(Order("picture", text=f"{self._job.pictures}/{name}.png"))

    def order(self, order: Order) -> Done:
        self.screen._child.send(order)  # behind any view, which the screen so takes first
        self._done = None
        while self._done is None:
            self._loop.heard.get(timeout=_PATIENCE_SECONDS)()
            for fault in self._faults.open.values():
                raise RuntimeError(fault.detail)
        return self._done

    def _perform(self, actions: Actions) -> None:
        for seconds in actions:
            self.step(seconds)

    def _on_failed(self, game: str, reason: str) -> None:
        if game != ANSWER:
            raise RuntimeError(f"The screen could not draw {game}: {reason}")
        self._done = json.decode(reason, type=Done)
