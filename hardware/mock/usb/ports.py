"""A mock computer's USB ports, with the devices that a config needs plugged in."""

import itertools
from typing import TypeVar

from hardware.inputs.events import BUZZERS, Input
from hardware.loop import Loop
from hardware.mock.usb.devices import (
    HandsetLamp,
    MockButton,
    MockBuzz,
    MockDevice,
    MockEncoder,
    MockKeyboard,
)
from hardware.mock.usb.hidapi import MockHid
from hardware.mock.usb.kernel import MockKernel
from hardware.usb.buttons import handset_of
from hardware.usb.devices import System
from hardware.usb.hidapi import HidapiSystem
from hardware.usb.linux import LinuxSystem
from hardware.usb.map import UsbMap
from hardware.usb.slots import Slot, slots_for
from wiring.config import Config

Plugged = TypeVar("Plugged", bound=MockDevice)

TURN_DOWN_MS, TURN_UP_MS = 24, 40  # a very quick thumb


class MockUsb:
    """A computer's USB ports, as `Table.usb`.

    A port is a number, or a name as in the config. Call the methods on the loop. Where buttons
    stand in for the knob, a click of `Table.turn` takes 64 ms.
    """

    def __init__(self, loop: Loop, config: Config) -> None:
        #: The `MockKernel`, with what udev does for the next device.
        self.kernel = MockKernel(loop)
        #: The module `hid`, after `use_hidapi`. `hid.send(device, report)` sends any bytes.
        self.hid = MockHid(loop)
        self._host: MockKernel | MockHid = self.kernel
        #: What the config needs, in the order of the buzzers, then the knob's.
        self.devices: list[MockDevice] = []
        self.buzzers: dict[Input, MockButton] = {}
        self.knob: dict[str, MockButton] = {}  # by move
        self.lamps: dict[int, HandsetLamp] = {}
        self._loop = loop
        self._moves: dict[str, tuple[MockDevice, str]] = {}
        self._ports: dict[MockDevice, str] = {}  # where each is, or was last
        self._turned_us = 0
        for slot in slots_for(config, UsbMap.of(config)):
            self._fill(slot)

    def system(self) -> System:
        """The real driver's lowest layer, on this mock."""
        if self._host is self.hid:
            return HidapiSystem(self._loop, self.hid, self.hid.keep_reading)
        return LinuxSystem(self._loop, self.kernel)

    def use_hidapi(self) -> None:
        """Be a Mac or a Windows computer. Call it before the driver is opened."""
        plugged = self._unplug_all()
        self._host = self.hid
        for device in plugged:
            self.plug(device)

    def plug(self, device: Plugged, port: int | str | None = None) -> Plugged:
        """Plug a device into a port: by default the one it was last in, or the first free one.

        Returns the device. Raises `ValueError` if it is plugged in, or the port is in use.
        """
        if device.port is not None:
            raise ValueError(f"The {device.name} is plugged in already.")
        taken = {each.port for each in self._ports}
        wishes = itertools.chain([self._ports.get(device)], map(_port_name, itertools.count(1)))
        name = _port_name(port) if port else next(n for n in wishes if n and n not in taken)
        if name in taken:
            raise ValueError(f"The port {name} is in use.")
        device.port = self._ports[device] = name
        device.phase_us = 3000 * list(self._ports).index(device)  # hosts spread their polls
        device.power_up()
        self._host.attach(device)
        return device

    def unplug(self, device: MockDevice) -> None:
        """Pull a device out. Raises `ValueError` if it is not plugged in."""
        if device.port is None:
            raise ValueError(f"The {device.name} is not plugged in.")
        self._host.detach(device)
        device.port = None
        device.power_down()

    def swap_order(self) -> None:
        """Have the computer find the devices in the opposite order, each in its own port."""
        for device in reversed(self._unplug_all()):
            self.plug(device)

    def turn(self, clicks: int) -> float:
        """Tap the button for back or on, after any taps still to come. Returns the seconds left."""
        device, button = self._moves["on" if clicks > 0 else "back"]
        now_us = self._loop.now_us()
        self._turned_us = max(self._turned_us, now_us)
        for _ in range(abs(clicks)):
            device.press(button, hold_ms=TURN_DOWN_MS, after_ms=(self._turned_us - now_us) / 1000)
            self._turned_us += (TURN_DOWN_MS + TURN_UP_MS) * 1000
        return (self._turned_us - now_us) / 1e6

    def _unplug_all(self) -> list[MockDevice]:
        plugged = [*self.kernel.nodes, *self.hid.plugged]
        for device in plugged:
            self.unplug(device)
        return plugged

    def _fill(self, slot: Slot) -> None:
        device = self.plug(self._device_for(slot), slot.port)
        self.devices.append(device)
        for button, seat in slot.buzzers.items():
            self.buzzers[BUZZERS[seat - 1]] = MockButton(device, button)
            if isinstance(device, MockBuzz) and (handset := handset_of(button)):
                self.lamps[seat] = device.lamps[handset]
        for button, move in slot.moves.items():
            self._moves.setdefault(move, (device, button))
            self.knob.setdefault(move, MockButton(device, button))

    def _device_for(self, slot: Slot) -> MockDevice:
        if slot.address is None or slot.address.is_buzz:
            is_wireless = slot.address is not None and slot.address.model == "054c:1000"
            return MockBuzz(self._loop, is_wireless=is_wireless)
        buttons = [*slot.buzzers, *slot.moves]
        kind = MockKeyboard if any(name.startswith("key-") for name in buttons) else MockEncoder
        device = kind(self._loop, slot.address.model)
        ends = [name[:-1] + end for name in buttons if name[-1] in "+-" for end in "+-"]
        device.buttons = tuple(dict.fromkeys([*device.buttons, *buttons, *ends]))
        return device


def _port_name(port: int | str) -> str:
    return f"usb-mock-{port}/input0" if isinstance(port, int) else port
