"""A mock I2C bus, with the config's OLED and servo board on it."""

import errno
import os
import threading
from collections.abc import Sequence
from typing import Protocol

from hardware.driver_kinds import drivers_of, oled_driver
from hardware.i2c import DEVICE, Bus
from hardware.loop import Loop, microseconds
from hardware.mock_chips.servo_board import MockServoBoard
from wiring.config import Config

_EREMOTEIO = 121  # Linux's answer to a missing acknowledgement; other systems lack the name
_BLOCK_LIMIT = 32
_BITS_A_BYTE = 9  # with its acknowledgement
_START_AND_STOP_BITS = 2


class Chip(Protocol):
    """Anything that can be plugged into the mock bus."""

    def write(self, message: bytes) -> None:
        """Take the bytes that followed the address, up to the stop."""

    def read(self) -> int | None:
        """The next byte, or None to leave the read unacknowledged."""

    def lose_power(self) -> None: ...


class MockI2c:
    """A mock I2C bus with the config's OLED and PCA9685 on it, as `Table.i2c`.

    A transfer raises `OSError` 121 if no chip answers. `panel_chip` fits another controller than
    the config names. In simulated time, two drivers on the bus don't wait for each other.
    """

    def __init__(
        self, loop: Loop, config: Config, *, clock_hz: int = 400_000, panel_chip: str | None = None
    ) -> None:
        #: The OLED, a `MockPanel`.
        self.panel = oled_driver(panel_chip or config.oled.chip).mock_panel(loop)
        self.panel.is_upside_down = config.oled.upside_down
        self.panel.needs_reset = config.oled.reset is not None
        self.servo_board = MockServoBoard(loop)  #: The PCA9685, a `MockServoBoard`.
        self.clock_hz = clock_hz  #: A transfer takes the time that it would at this rate.
        self.is_enabled = True  #: Clear it for a Pi with I2C switched off.
        self.is_permitted = True  #: Clear it for a user outside the `i2c` group.
        self.bytes_sent = 0  #: Counts every byte on the wire, addresses included.
        self.open_handles = 0
        self._loop = loop
        self._lock = threading.Lock()
        self._chips: dict[int, Chip] = {}
        self._unplugged: set[int] = set()
        self._glitches: dict[int, tuple[int, float]] = {}
        self._silent_until_us: dict[int, int] = {}
        drivers = drivers_of(config)
        if oled := drivers.oled.i2c_device(config):
            self.plug(oled.address, self.panel)
        if servos := drivers.servos.i2c_device(config):
            self.plug(servos.address, self.servo_board)

    def open_bus(self) -> Bus:
        """Give this to a driver. It raises `OSError` unless `is_enabled` and `is_permitted`."""
        if not (self.is_enabled and self.is_permitted):
            code = errno.EACCES if self.is_enabled else errno.ENOENT
            raise OSError(code, os.strerror(code), DEVICE)
        self.open_handles += 1
        return _Handle(self)

    def unplug(self, address: int) -> None:
        """Disconnect the chip at this address, and cut its power. Raises `ValueError` for none."""
        if address not in self._chips:
            fitted = ", ".join(map(hex, self._chips)) or "nothing"
            raise ValueError(f"No chip at {address:#x}. The bus has {fitted}.")
        self._unplugged.add(address)
        self._chips[address].lose_power()

    def plug(self, address: int, chip: Chip | None = None) -> None:
        """Plug the chip back in, or put another at this address."""
        if chip is not None:
            self._chips[address] = chip
        self._unplugged.discard(address)

    def glitch(self, address: int, *, after_bytes: int = 0, seconds: float = 0) -> None:
        """Fail with error 121 after this many more bytes, then stay silent, but powered."""
        self._glitches[address] = (after_bytes, seconds)

    def transfer(self, address: int, message: bytes, *, then_read: bool = False) -> int:
        """Write a message, and perhaps read a byte back."""
        with self._lock:
            chip = self._chips.get(address)
            is_silent = self._loop.now_us() < self._silent_until_us.get(address, 0)
            if chip is None or address in self._unplugged or is_silent:
                self._clock_out(1)
                raise _no_acknowledgement()
            heard = self._heard(address, message)
            if message:
                self._clock_out(1 + len(heard))
                chip.write(heard)
            if heard != message:
                raise _no_acknowledgement()
            if not then_read:
                return 0
            self._clock_out(2)
            if (byte := chip.read()) is None:
                raise _no_acknowledgement()
            return byte

    def _heard(self, address: int, message: bytes) -> bytes:
        if address not in self._glitches:
            return message
        left, seconds = self._glitches.pop(address)
        if left >= len(message):
            self._glitches[address] = (left - len(message), seconds)
        else:
            self._silent_until_us[address] = self._loop.now_us() + microseconds(seconds)
        return message[:left]

    def _clock_out(self, byte_count: int) -> None:
        self.bytes_sent += byte_count
        self._loop.sleep((byte_count * _BITS_A_BYTE + _START_AND_STOP_BITS) / self.clock_hz)


def _no_acknowledgement() -> OSError:
    return OSError(_EREMOTEIO, "Remote I/O error")


class _Handle:
    def __init__(self, wires: MockI2c) -> None:
        self._wires: MockI2c | None = wires

    def read_byte(self, address: int) -> int:
        return self._open_wires().transfer(address, b"", then_read=True)

    def read_byte_data(self, address: int, register: int) -> int:
        return self._open_wires().transfer(address, bytes((register,)), then_read=True)

    def write_byte_data(self, address: int, register: int, value: int) -> None:
        self._open_wires().transfer(address, bytes((register, value)))

    def write_i2c_block_data(self, address: int, register: int, data: Sequence[int]) -> None:
        if len(data) > _BLOCK_LIMIT:
            raise ValueError(f"An SMBus block holds at most {_BLOCK_LIMIT} bytes.")
        self._open_wires().transfer(address, bytes((register, *data)))

    def close(self) -> None:
        if self._wires:
            self._wires.open_handles -= 1
            self._wires = None

    def _open_wires(self) -> MockI2c:
        if self._wires is None:
            raise ValueError("The bus is closed.")
        return self._wires
