"""Decides which serial ports may be tried."""

import os.path
from typing import NamedTuple

from serial.tools import list_ports

AUTO = "auto"
# By USB vendor and product. The CP2102 is left out: Zigbee sticks use it more than Nanos do.
_KNOWN_BOARDS = {
    (0x0403, 0x6001),  # Nano, with an FT232R
    (0x1A86, 0x7523),  # Nano, with a CH340
    (0x2341, 0x0001),  # Uno
    (0x2341, 0x0043),  # Uno R3
    (0x2A03, 0x0043),  # Uno R3, from arduino.org
}


class UsbPort(NamedTuple):
    name: str
    model: tuple[int, int]
    serial_number: str | None


def is_auto(setting: str) -> bool:
    return setting.lower() == AUTO


def known_boards() -> list[str]:
    return [port.name for port in _usb_ports() if port.model in _KNOWN_BOARDS]


class PortFinder:
    """Gives the port that the user named, or else those of known boards."""

    def __init__(self, setting: str) -> None:
        self._setting = setting
        self._named: UsbPort | None = None
        self._others: list[UsbPort] = []  # those that were plugged in beside it

    def candidates(self) -> list[str]:
        if is_auto(self._setting):
            return known_boards()
        ports = _usb_ports()
        for port in ports:
            if port.name in (self._setting, os.path.realpath(self._setting)):
                self._named, self._others = port, [other for other in ports if other != port]
                return [self._setting]
        return [port.name for port in ports if self._is_renamed(port)] or [self._setting]

    def _is_renamed(self, port: UsbPort) -> bool:
        """A board that is plugged back in quickly comes back as ttyUSB1 in place of ttyUSB0."""
        if self._named is None or port in self._others:
            return False
        return port._replace(name=self._named.name) == self._named


def _usb_ports() -> list[UsbPort]:
    try:
        ports = list_ports.comports()
    except (OSError, TypeError):  # pyserial fails if a device is unplugged during the listing
        return []
    return sorted(
        UsbPort(port.device, (port.vid, port.pid), port.serial_number)
        for port in ports
        if port.vid is not None and port.pid is not None
    )
