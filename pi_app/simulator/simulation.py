"""Runs the daemon on a mock cabinet, on a background thread."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from hardware.loop import Loop, Timer
from hardware.mock.cabinet import MockCabinet
from pi_app.cabinet.stop_signals import stopping_on_signals
from pi_app.content.family_folder import FamilyFolder
from pi_app.daemon.daemon import Daemon
from pi_app.simulator.glance import Glance, glance_at
from pi_app.simulator.switches import SwitchPresser
from pi_app.views.big_screen import BigScreen
from wiring.config import Buzzers, Config, Knob

if TYPE_CHECKING:
    from pi_app.simulator.handsets import Handsets

WhenStarted = Callable[[Loop, Daemon, MockCabinet], object]

_GLANCE_SECONDS = 0.008  # changes this close together are seen as one
_USB_SECONDS = 0.2  # the first frame is drawn before the USB modules are imported


class Simulation:
    """Another thread may read `glance` and use `switches`.

    With `uses_usb`, this computer's own USB buzzers play too.
    """

    def __init__(
        self,
        config: Config,
        *,
        data: Path | None,
        seed: int | None,
        when_started: WhenStarted | None,
        uses_usb: bool = False,
        language: str | None = None,
    ) -> None:
        self.config = config
        self.family = FamilyFolder(config.pictures.folder)  # the window and the daemon share it
        self.loop = Loop()
        self._mock = MockCabinet(self.loop, _off_usb(config))
        self.switches = SwitchPresser(
            self.loop, self._mock.pins, config.buzzers.count, self._notice_change
        )
        self.glance = Glance(config.buzzers.count)
        self.when_changed: Callable[[], None] = lambda: None
        self._make_daemon = partial(
            Daemon,
            self.loop,
            config,
            data=data,
            mock=self._mock,
            seed=seed,
            family=self.family,
            language=language,
        )
        self._when_started = when_started
        self._looking = Timer()
        self._uses_usb = uses_usb
        self._handsets: Handsets | None = None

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

    def _live(self, screen: BigScreen | None, started: threading.Event) -> None:
        with closing(self._make_daemon(screen=screen)) as self._daemon, ExitStack() as devices:
            self._mock.when_changed = self._notice_change
            if self._uses_usb:
                self.loop.call_later(_USB_SECONDS, partial(self._open_usb, devices))
            self.loop.call_soon(started.set)
            self.loop.call_soon(self._notice_change)
            if self._when_started:
                self.loop.call_soon(
                    partial(self._when_started, self.loop, self._daemon, self._mock)
                )
            self._daemon.run()

    def _open_usb(self, devices: ExitStack) -> None:
        from pi_app.simulator.handsets import Handsets

        faults = self._daemon.faults
        tell_daemon = faults.when_changed

        def on_faults_changed() -> None:
            tell_daemon()
            self._notice_change()

        faults.when_changed = on_faults_changed
        handsets = Handsets(self.loop, self.config, self._daemon)
        self._handsets = devices.enter_context(closing(handsets))

    def _notice_change(self) -> None:
        if self._handsets:
            self._handsets.light(self._mock.pins.lit_lamps)
        if not self._looking.is_pending:
            self._looking = self.loop.call_later(_GLANCE_SECONDS, self._look)

    def _look(self) -> None:
        advice = self._handsets.advice if self._handsets else ""
        glance = glance_at(self._mock, self._daemon.view, self.switches.clicks, advice)
        if glance != self.glance:
            self.glance = glance
            self.when_changed()


def _off_usb(config: Config) -> Config:
    """The keyboard works buzzers and a knob on the mock header, whatever is on the real USB."""
    if config.uses_usb:
        return replace(config, buzzers=Buzzers(count=config.buzzers.count), knob=Knob())
    return config
