"""USB devices on Linux: found in sysfs, read as event devices, and lit through the LED class."""

import errno
from collections.abc import Set

from hardware.loop import Job, Loop, Timer
from hardware.usb import sysfs
from hardware.usb.devices import Connection, Device, Reader
from hardware.usb.evdev import EventDevice
from hardware.usb.kernel import Kernel

POLL_SECONDS = 2.0


class LinuxSystem:
    reads_any_device = True

    def __init__(self, loop: Loop, kernel: Kernel) -> None:
        self._loop = loop
        self._kernel = kernel
        self._poll = Timer()

    def devices(self) -> list[Device]:
        return sysfs.find_devices(self._kernel)

    def watch(self, when_changed: Job) -> None:
        def poll() -> None:
            self._poll = self._loop.call_later(POLL_SECONDS, poll)
            when_changed()

        try:
            self._kernel.watch(sysfs.NODES, when_changed)
        except OSError:  # a desktop's other programs can use up a user's inotify watches
            self._poll = self._loop.call_later(POLL_SECONDS, poll)

    def open(self, device: Device, reader: Reader) -> Connection:
        # A node's number is reused at once, so by now it could be somebody's keyboard.
        if sysfs.is_still_there(self._kernel, device):
            connection = EventDevice(self._loop, self._kernel, device, reader)
            if sysfs.is_still_there(self._kernel, device):
                return connection
            connection.close()
        raise OSError(errno.ENODEV, "it was unplugged")

    def light(self, device: Device, lit: Set[int], was_lit: Set[int] | None) -> None:
        files = sysfs.lamp_files(self._kernel, device)
        if not lit <= files.keys():
            raise OSError(errno.ENOENT, "the kernel has not made its LEDs")
        for handset in sorted(files, key=lit.__contains__):  # those that go out come first
            if was_lit is None or (handset in lit) != (handset in was_lit):
                self._kernel.write_text(files[handset], "1" if handset in lit else "0")

    def close(self) -> None:
        self._poll.cancel()
        self._kernel.shut()
