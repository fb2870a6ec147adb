"""Plays a USB race's bytes to the daemon's own parser and decoder, in simulated time."""

from benchmarks.race_cabinet import RaceLoop
from benchmarks.usb_races import Delivery, Pad
from hardware.faults import Faults
from hardware.inputs.controls import Controls
from hardware.inputs.events import Gesture, Press
from hardware.loop import Job
from hardware.usb.buttons import key_name
from hardware.usb.devices import Address, Device, Reader
from hardware.usb.evdev import EventDevice
from hardware.usb.open_device import OpenDevice
from hardware.usb.router import Router
from hardware.usb.slots import Slot
from wiring.config import Config


class _Node:
    """The kernel, as far as one open event device needs it."""

    def __init__(self) -> None:
        self._data = b""

    def open(self, path: str, when_readable: Job) -> int:
        self._when_readable = when_readable
        return 0

    def ioctl(self, descriptor: int, request: int, argument: bytes | int) -> bytes:
        return argument if isinstance(argument, bytes) else b""

    def read(self, descriptor: int, size: int) -> bytes:
        data, self._data = self._data, b""
        if not data:
            raise BlockingIOError
        return data

    def send(self, data: bytes) -> None:
        self._data = data
        self._when_readable()


class UsbCabinet:
    def __init__(self, pads: tuple[Pad, ...], config: Config) -> None:
        self._loop = RaceLoop()
        self._nodes: list[_Node] = []
        self._presses: list[Press] = []
        controls = Controls(self._loop, config, Faults())
        controls.when_gesture = self._note_gesture
        for number, pad in enumerate(pads):
            address = Address("054c:0002" if pad.is_buzz else "0079:0006", f"port{number}")
            device = Device(address, "", "", interval_us=pad.poll_us)
            buzzers = {key_name(pad.code(seat), is_buzz=pad.is_buzz): seat for seat in pad.seats}
            opened = OpenDevice(self._loop, self, device, lambda device: None)
            opened.use(Router(controls, device, Slot(address, buzzers)), None)

    def open(self, device: Device, reader: Reader) -> EventDevice:
        self._nodes.append(_Node())
        return EventDevice(self._loop, self._nodes[-1], device, reader)

    def hear(self, deliveries: list[Delivery], end_us: int) -> list[Press]:
        self._presses = []
        for arrival_us, pad, data in deliveries:
            self._loop.run_until(arrival_us)
            self._nodes[pad].send(data)
        self._loop.run_until(end_us)
        return self._presses

    def _note_gesture(self, gesture: Gesture) -> None:
        if isinstance(gesture, Press):
            self._presses.append(gesture)
