"""Buzz! sets on macOS and Windows, through hidapi. It has met only a mock."""

import threading
import time
import zlib
from collections.abc import Callable, Mapping, Set
from contextlib import closing
from functools import partial
from typing import Any, Protocol

from hardware.loop import Job, Loop, Timer
from hardware.usb.buttons import BUZZ_BUTTONS, HANDSETS
from hardware.usb.devices import USUAL_INTERVAL_US, Address, Connection, Device, Reader

POLL_SECONDS = 2.0  # hidapi can't tell of a new device
_SONY = 0x054C
_READ_MS = 250  # how soon a reader notices that it is closed
_REPORT_BYTES = range(5, 9)  # two unused axes, 20 buttons and padding, in a packet of up to 8
_BUTTON_BYTES = slice(2, 5)


class Handle(Protocol):
    """`hid.device`."""

    def open_path(self, path: bytes) -> None: ...

    def read(self, max_length: int, timeout_ms: int) -> list[int]: ...

    def write(self, buff: bytes) -> int: ...

    def close(self) -> None: ...


class Library(Protocol):
    """The module `hid`."""

    def enumerate(self, vendor_id: int) -> list[Mapping[str, Any]]: ...

    def device(self) -> Handle: ...


# Calls a blocking read of a handle, off the loop, again and again until it returns False.
KeepReading = Callable[[Handle, Callable[[], bool]], None]


def read_on_thread(handle: Handle, read: Callable[[], bool]) -> None:
    def work() -> None:
        while read():
            pass

    threading.Thread(target=work, name="USB", daemon=True).start()


class HidapiSystem:
    reads_any_device = False

    def __init__(
        self, loop: Loop, hid: Library, keep_reading: KeepReading = read_on_thread
    ) -> None:
        self._loop = loop
        self._hid = hid
        self._keep_reading = keep_reading
        self._sets: dict[Device, _OpenSet] = {}
        self._failures: dict[str, int] = {}  # by path: after each, it is a new device
        self._failed: set[str] = set()  # left out until the next poll, not reopened without end
        self._poll = Timer()
        # Reports are stamped as they are read, on a clock that ticks each 16 ms on some Windows.
        tick_us = int(time.get_clock_info("monotonic").resolution * 1_000_000)
        self._interval_us = USUAL_INTERVAL_US + tick_us

    def devices(self) -> list[Device]:
        found = []
        for info in self._hid.enumerate(_SONY):
            path = info["path"].decode("latin-1")
            address = Address(
                f"{info['vendor_id']:04x}:{info['product_id']:04x}",
                f"hid-{zlib.crc32(info['path']):08x}",
            )
            if address.is_buzz and path not in self._failed:
                instance = str(self._failures.get(path, 0))
                found.append(Device(address, "Buzz! set", path, instance, self._interval_us))
        return sorted(set(found), key=lambda device: device.node)

    def watch(self, when_changed: Job) -> None:
        def poll() -> None:
            self._poll = self._loop.call_later(POLL_SECONDS, poll)
            self._failed.clear()
            when_changed()

        self._poll = self._loop.call_later(POLL_SECONDS, poll)

    def open(self, device: Device, reader: Reader) -> Connection:
        handle = self._open_handle(device)
        try:
            _write_lamps(handle, frozenset())  # a wireless dongle is mute until it is written to
        except OSError:
            handle.close()
            raise
        self._sets = {each: known for each, known in self._sets.items() if known.is_open}
        opened = _OpenSet(self._loop, handle, reader, partial(self._note_failure, device))
        self._sets[device] = opened
        self._keep_reading(handle, opened.read)
        return opened

    def light(self, device: Device, lit: Set[int], was_lit: Set[int] | None) -> None:
        opened = self._sets.get(device)
        if opened is None or not opened.light(lit):
            with closing(self._open_handle(device)) as handle:
                _write_lamps(handle, lit)

    def close(self) -> None:
        self._poll.cancel()

    def _open_handle(self, device: Device) -> Handle:
        handle = self._hid.device()
        handle.open_path(device.node.encode("latin-1"))
        return handle

    def _note_failure(self, device: Device) -> None:
        self._failed.add(device.node)
        self._failures[device.node] = self._failures.get(device.node, 0) + 1


class _OpenSet:
    """A `Connection`. Its reader closes the handle, since a read must not be cut short."""

    def __init__(self, loop: Loop, handle: Handle, reader: Reader, when_failed: Job) -> None:
        self.is_open = True
        self._loop = loop
        self._handle: Handle | None = handle
        self._reader = reader
        self._when_failed = when_failed
        self._lock = threading.Lock()  # between writing and closing
        self._held: frozenset[str] = frozenset()

    def listen(self, buttons: Set[str] | None, *, grab: bool) -> Set[str]:
        return self._held

    def close(self) -> None:
        self.is_open = False

    def light(self, lit: Set[int]) -> bool:
        """False if the handle is closed."""
        with self._lock:
            if self._handle:
                _write_lamps(self._handle, lit)
            return self._handle is not None

    def read(self) -> bool:
        assert self._handle is not None
        try:
            if report := self._handle.read(64, _READ_MS):
                self._loop.call_soon(partial(self._hear, self._loop.now_us(), bytes(report)))
            if self.is_open:
                return True
        except OSError:
            self._loop.call_soon(self._fail)
        with self._lock:
            self._handle.close()
            self._handle = None
        return False

    def _hear(self, time_us: int, report: bytes) -> None:
        if not self.is_open:
            return
        if len(report) not in _REPORT_BYTES:
            self._reader.on_loss(time_us, self._held)
            return
        bits = int.from_bytes(report[_BUTTON_BYTES], "little")
        held = frozenset(name for bit, name in enumerate(BUZZ_BUTTONS) if bits >> bit & 1)
        changes = {name: name in held for name in BUZZ_BUTTONS if name in held ^ self._held}
        self._held = held
        if changes:
            self._reader.on_report(time_us, changes)

    def _fail(self) -> None:
        if self.is_open:
            self._when_failed()
            self._reader.on_gone()


def _write_lamps(handle: Handle, lit: Set[int]) -> None:
    """The set numbers no reports, so hidapi wants a zero before the report's own seven bytes."""
    lamps = (0xFF if handset in lit else 0 for handset in HANDSETS)
    if handle.write(bytes([0, 0, *lamps, 0, 0])) < 0:
        raise OSError("it took no output report")
