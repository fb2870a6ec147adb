"""Keeps the map's devices open as they come and go. The buzzers, knob and lamps share it."""

import errno
from collections.abc import Callable, Mapping, Sequence, Set
from contextlib import suppress

from hardware.faults import Fault, Faults
from hardware.loop import Job, Loop, Timer
from hardware.parts import EdgeListener
from hardware.usb import explain
from hardware.usb.devices import Device, System
from hardware.usb.lamps import BuzzLamps
from hardware.usb.map import UsbMap
from hardware.usb.open_device import OpenDevice, Watcher
from hardware.usb.router import Router
from hardware.usb.slots import Matcher, Slot, slots_for
from wiring.config import Config
from wiring.drivers.kinds import wiring_of

PART = "USB connection"
UDEV_SECONDS = 1.0  # a new device is root's until udev has run, which is no fault
RETRY_SECONDS = 2.0


class UsbHub:
    """Both `Switches` and `Lamps`. Use it on the loop. It opens nothing before `start` or `watch`.

    With `is_optional`, a device that was never plugged in is no fault. `when_changed` is called
    as devices come and go.
    """

    def __init__(
        self,
        loop: Loop,
        config: Config,
        faults: Faults,
        system: System,
        *,
        is_optional: bool = False,
    ) -> None:
        self.when_changed: Job = lambda: None
        self.system = system
        self._loop = loop
        self._config = config
        self._faults = faults
        self._is_optional = is_optional
        self._lamps = BuzzLamps(loop, system, faults)
        self._listener: EdgeListener | None = None
        self._open: dict[Device, OpenDevice] = {}
        self._plugged: list[Device] = []
        self._gone_us: dict[Slot, int] = {}  # since when each has been unplugged
        self._refused: set[Device] = set()  # those whose failure to open is a fault by now
        self._retry = Timer()
        self._is_closed = False
        self._matcher = Matcher(slots_for(config, UsbMap.of(config)))
        system.watch(self._scan)

    @property
    def playing(self) -> Mapping[Device, Slot]:
        """The devices that are open for play, with what their buttons do."""
        return {device: each.router.slot for device, each in self._open.items() if each.router}

    @property
    def slots(self) -> Sequence[Slot]:
        """What the map needs, each with its device if that is plugged in."""
        return self._matcher.slots

    def held(self, device: Device) -> Set[str]:
        """The buttons that are down, of a device that is open."""
        return frozenset(self._open[device].held) if device in self._open else frozenset()

    def devices(self) -> list[Device]:
        """Every device with buttons, in the order of the ports. None is opened to list it."""
        return self.system.devices()

    def start(self, listener: EdgeListener) -> None:
        self._listener = listener
        self._scan(is_patient=False)

    def use_map(self, stored: UsbMap) -> None:
        """Play by this map from now on."""
        self._matcher = Matcher(slots_for(self._config, stored))
        self._gone_us.clear()
        self._scan(is_patient=False)

    def watch(
        self, device: Device, when_button: Callable[[str, bool], None], when_gone: Job
    ) -> Set[str]:
        """Hear every button of a device, in place of the game, until `unwatch`.

        Returns those that are down. Raises `OSError`: see `explain.unopened`. Ask the user
        before watching a keyboard.
        """
        opened = self._open.get(device)
        self._use(device, opened.router if opened else None, Watcher(when_button, when_gone))
        return self.held(device)

    def unwatch(self, device: Device) -> None:
        if opened := self._open.get(device):
            with suppress(OSError):  # it has just been unplugged
                self._use(device, opened.router, None)

    def show(self, lit: Set[int]) -> None:
        self._lamps.show(lit)

    def close(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            self._retry.cancel()
            self._lamps.close()
            while self._open:
                self._open.popitem()[1].close()
            self.system.close()

    def _use(self, device: Device, router: Router | None, watcher: Watcher | None) -> None:
        if router or watcher:
            if device not in self._open:
                self._open[device] = OpenDevice(self._loop, self.system, device, self._on_gone)
            try:
                self._open[device].use(router, watcher)
            except OSError as error:
                # The big screen lets go of a keyboard once it sees that we have it open.
                if error.errno != errno.EBUSY:
                    self._open.pop(device).close()
                raise
        elif opened := self._open.pop(device, None):
            opened.close()

    def _on_gone(self, device: Device) -> None:
        self._drop(device)
        self._scan()

    def _drop(self, device: Device) -> None:
        opened = self._open.pop(device)
        router, watcher = opened.router, opened.watcher
        opened.close()
        if router:
            self._gone_us[router.slot] = now_us = self._loop.now_us()
            router.lose(now_us, now_us)
        if watcher:
            watcher.when_gone()

    def _scan(self, *, is_patient: bool = True) -> None:
        if self._is_closed:
            return
        before = self._plugged, self.playing
        self._plugged = self.devices()
        for device in self._open.keys() - set(self._plugged):
            self._drop(device)
        if self._listener:
            self._matcher.match(self._plugged)
            self._report(self._connect(self._listener), is_patient)
            if wiring_of(self._config).lamps.is_on_usb:
                self._lamps.use({each: slot for each, slot in self.playing.items() if each.is_buzz})
        if (self._plugged, self.playing) != before:
            self.when_changed()

    def _connect(self, listener: EdgeListener) -> dict[Device, OSError]:
        wanted = {slot.device: slot for slot in self._matcher.slots if slot.device}
        errors = {}
        for device, known in list(self._open.items()):
            if device not in wanted and (known.router or not known.watcher):
                with suppress(OSError):
                    self._use(device, None, known.watcher)
        for device, slot in wanted.items():
            opened = self._open.get(device)
            if opened and opened.router and opened.router.slot is slot:
                continue
            router = Router(listener, device, slot)
            try:
                self._use(device, router, opened.watcher if opened else None)
            except OSError as error:
                errors[device] = error
            else:
                if slot in self._gone_us:
                    self._open[device].is_unsure = device.is_buzz
                    router.lose(self._gone_us.pop(slot), self._loop.now_us())
        return errors

    def _missing(self, slot: Slot) -> Fault:
        is_readable = slot.is_buzz or self.system.reads_any_device
        return explain.missing(slot, self.slots) if is_readable else explain.needs_linux(slot)

    def _report(self, errors: Mapping[Device, OSError], is_patient: bool) -> None:
        empty = [slot for slot in self.slots if slot.device is None]
        faults = [
            self._missing(slot) for slot in empty if slot in self._gone_us or not self._is_optional
        ]
        self._refused = self._refused & errors.keys() if is_patient else set(errors)
        faults[:0] = [
            explain.unopened(each, errors[each]) for each in errors if each in self._refused
        ]
        if faults:
            self._faults.report(PART, *explain.together(faults))
        elif not errors:
            self._faults.clear(PART)
        self._retry.cancel()
        if errors:
            seconds = RETRY_SECONDS if self._refused else UDEV_SECONDS
            self._retry = self._loop.call_later(seconds, lambda: self._scan(is_patient=False))
