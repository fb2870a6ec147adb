"""Runs the daemon on a mock cabinet, on a background thread."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from hardware.loop import Loop, Timer
from hardware.mock.cabinet import MockCabinet
from pi_app.cabinet.stop_signals import stopping_on_signals
from pi_app.content.family_folder import FamilyFolder
from pi_app.daemon.daemon import Daemon
from pi_app.simulator.glance import Glance, glance_at
from pi_app.simulator.switches import SwitchPresser
from pi_app.views.big_screen import BigScreen
from wiring.config import Config

WhenStarted = Callable[[Loop, Daemon, MockCabinet], object]

_GLANCE_SECONDS = 0.008  # changes this close together are seen as one


class Simulation:
    """Another thread may read `glance`, use `hands` and call `look_again`."""

    def __init__(
        self,
        config: Config,
        *,
        data: Path | None,
        seed: int | None,
        when_started: WhenStarted | None,
    ) -> None:
        self.config = config
        self.family = FamilyFolder(config.pictures.folder)  # the window and the daemon share it
        self.loop = Loop()
        self._mock = MockCabinet(self.loop, config)
        self.switches = SwitchPresser(
            self.loop, self._mock.pins, config.buzzers.count, self._notice_change
        )
        self.glance = Glance(config.buzzers.count)
        self.when_changed: Callable[[], None] = lambda: None
        self._make_daemon = partial(
            Daemon, self.loop, config, data=data, mock=self._mock, seed=seed, family=self.family
        )
        self._when_started = when_started
        self._looking = Timer()

    @contextmanager
    def running(self, screen: BigScreen | None, stop: Callable[[], None]) -> Iterator[None]:
        """The daemon runs for the block. `stop` is called, from any thread, to ask for its end.

        Whatever the daemon raises is raised here.
        """
        started = threading.Event()
        with stopping_on_signals(stop), ThreadPoolExecutor(1, "daemon") as thread:
            life = thread.submit(self._live, screen, started)
            life.add_done_callback(lambda _: stop())
            life.add_done_callback(lambda _: started.set())
            try:
                started.wait()
                if life.done():
                    life.result()
                yield
            finally:
                self.loop.stop()
            life.result()

    def look_again(self) -> None:
        self.loop.call_soon(self._notice_change)

    def _live(self, screen: BigScreen | None, started: threading.Event) -> None:
        with closing(self._make_daemon(screen=screen)) as self._daemon:
            self._mock.when_changed = self._notice_change
            self.loop.call_soon(started.set)
            self.look_again()
            if self._when_started:
                self.loop.call_soon(
                    partial(self._when_started, self.loop, self._daemon, self._mock)
                )
            self._daemon.run()

    def _notice_change(self) -> None:
        if not self._looking.is_pending:
            self._looking = self.loop.call_later(_GLANCE_SECONDS, self._look)

    def _look(self) -> None:
        glance = glance_at(self._mock, self._daemon.view, self.switches.clicks)
        if glance != self.glance:
            self.glance = glance
            self.when_changed()
