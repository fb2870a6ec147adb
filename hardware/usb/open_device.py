"""One open device, which a slot plays on or a watcher listens to."""

from collections.abc import Callable, Mapping, Set
from typing import NamedTuple

from hardware.loop import Job, Loop, Timer
from hardware.usb.devices import Device, System
from hardware.usb.router import Router

# The kernel learns of a button that was already down only from the first report after opening.
SETTLE_US = 30_000
GRAB_AGAIN_SECONDS = 0.3
MOST_AT_ONCE = 12  # a report in which more buttons go down is garbage, not hands


class Watcher(NamedTuple):
    when_button: Callable[[str, bool], None]
    when_gone: Job


class OpenDevice:
    """Opening it raises `OSError`. While it is watched, its router hears nothing."""

    def __init__(
        self, loop: Loop, system: System, device: Device, when_gone: Callable[[Device], None]
    ) -> None:
        self.held: set[str] = set()
        self.watcher: Watcher | None = None
        self.router: Router | None = None
        # A Buzz! set reports only changes, so its first report may show a button long held.
        self.is_unsure = False
        self._loop = loop
        self._device = device
        self._when_gone = when_gone
        self._next_grab = Timer()
        self._connection = system.open(device, self)
        self._settled_us = loop.now_us() + SETTLE_US

    def use(self, router: Router | None, watcher: Watcher | None) -> None:
        """Change who hears it. Raises `OSError`."""
        self._detach()
        buttons = router.inputs.keys() if router and not watcher else None
        self.held = set(self._connection.listen(buttons, grab=router is not None))
        self.router, self.watcher = router, watcher
        if self._device.is_keyboard and not router:
            self._grab_keyboard()
        self._attach()

    def on_report(self, time_us: int, changes: Mapping[str, bool]) -> None:
        changes = {name: down for name, down in changes.items() if down != (name in self.held)}
        self.held.symmetric_difference_update(changes)
        most, self.is_unsure = 1 if self.is_unsure else MOST_AT_ONCE, False
        if sum(changes.values()) > most:
            self.on_loss(time_us, self.held)
        elif time_us < self._settled_us:
            self._attach()
        elif watcher := self.watcher:
            for button, is_down in changes.items():
                if self.watcher is watcher:
                    watcher.when_button(button, is_down)
        elif self.router and changes:
            self.router.report(time_us, self.held)

    def on_loss(self, start_us: int, held: Set[str]) -> None:
        self.held = set(held)
        if self.router:
            self.router.lose(start_us, self._loop.now_us())
            self.router.detach()  # a button that is still down may have been up in between
        self._attach()

    def on_gone(self) -> None:
        self._when_gone(self._device)

    def close(self) -> None:
        self._detach()
        self._connection.close()

    def _grab_keyboard(self) -> None:
        """Or a watched one would type into the terminal too. The big screen may still have it."""
        try:
            self.held = set(self._connection.listen(None, grab=True))
        except OSError:
            self._next_grab = self._loop.call_later(GRAB_AGAIN_SECONDS, self._grab_keyboard)

    def _attach(self) -> None:
        if self.router and not self.watcher:
            self.router.attach(self.held)

    def _detach(self) -> None:
        self._next_grab.cancel()
        if self.router:
            self.router.detach()
        self.router, self.watcher = None, None
