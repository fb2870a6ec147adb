"""Servo pulses from a PCA9685 on the I2C bus."""

import errno
import struct
from contextlib import closing

from hardware import i2c
from hardware.faults import Fault, Faults
from hardware.loop import Loop
from hardware.servos.outputs import FRAME_US, Outputs, Widths, all_limp
from wiring import config as settings

_MODE1 = 0x00
_MODE2 = 0x01
_LED0_ON_L = 0x06
_ALL_LED_OFF_H = 0xFD
_PRE_SCALE = 0xFE

_RESTART = 0x80
_AUTO_INCREMENT = 0x20
_SLEEP = 0x10
_TOTEM_POLE = 0x04
_FULL_OFF = 0x1000

TICKS_A_FRAME = 4096
_OSCILLATOR_START_SECONDS = 0.0005


class Pca9685(Outputs):
    """Board N is on channel N - 1. No pulse is sent until one is asked for."""

    def __init__(
        self, loop: Loop, config: settings.Servos, open_bus: i2c.OpenBus, faults: Faults
    ) -> None:
        wanted = all_limp()
        super().__init__(loop, faults, _Chip(loop, config, open_bus, wanted), wanted)


def divider_for(oscillator_hz: int) -> int:
    """The oscillator's cycles in one tick, for the frame that is nearest to a servo's."""
    return round(oscillator_hz * FRAME_US / 1e6 / TICKS_A_FRAME)


def release_all(bus: i2c.Bus, address: int) -> None:
    bus.write_byte_data(address, _ALL_LED_OFF_H, _FULL_OFF >> 8)


class _Chip:
    _bus: i2c.Bus

    def __init__(
        self, loop: Loop, config: settings.Servos, open_bus: i2c.OpenBus, wanted: Widths
    ) -> None:
        self._loop = loop
        self._address = config.address
        self._open_bus = open_bus
        self._wanted = wanted
        self._sent = all_limp()
        self._middles_us = [sum(ends) / 2 for ends in config.ends_us]
        self._has_bus = False
        self._divider = divider_for(config.oscillator_hz)
        self._tick_us = self._divider * 1e6 / config.oscillator_hz

    def open(self) -> None:
        self._bus = self._open_bus()
        self._has_bus = True
        self._set_up()

    def update(self) -> None:
        # After a dip in its supply the chip is asleep, yet still acknowledges every write.
        if self._bus.read_byte_data(self._address, _MODE1) & ~_RESTART != _AUTO_INCREMENT:
            self._set_up()
        for channel, width_us in enumerate(self._wanted):
            if width_us != self._sent[channel]:
                self._send(channel, width_us)

    def close(self) -> None:
        if self._has_bus:
            self._has_bus = False
            with closing(self._bus):
                release_all(self._bus, self._address)

    def explain(self, error: OSError) -> Fault:
        return i2c.explain(error, "servo board", self._address, "servos.address")

    def _set_up(self) -> None:
        bus, address = self._bus, self._address
        release_all(bus, address)  # it may still be pulsing for a host that died
        self._sent = all_limp()
        bus.write_byte_data(address, _MODE1, _SLEEP)  # the prescaler is locked while awake
        bus.write_byte_data(address, _PRE_SCALE, self._divider - 1)
        if bus.read_byte_data(address, _PRE_SCALE) != self._divider - 1:
            raise OSError(errno.ENODEV, "the prescaler does not read back")
        bus.write_byte_data(address, _MODE2, _TOTEM_POLE)
        bus.write_byte_data(address, _MODE1, _AUTO_INCREMENT)  # awake, with All Call off
        self._loop.sleep(_OSCILLATOR_START_SECONDS)

    def _send(self, channel: int, width_us: float | None) -> None:
        # Each channel has its own quarter of the frame, so the motors' current peaks never add.
        on = channel * TICKS_A_FRAME // len(self._wanted)
        off = _FULL_OFF if width_us is None else on + self._ticks(channel, width_us)
        registers = list(struct.pack("<HH", on, off))
        self._bus.write_i2c_block_data(self._address, _LED0_ON_L + 4 * channel, registers)
        self._sent[channel] = width_us

    def _ticks(self, channel: int, width_us: float) -> int:
        """Rounded towards mid-travel, so never past an end, even a newly calibrated one."""
        middle = round(self._middles_us[channel] / self._tick_us)
        return middle + int(width_us / self._tick_us - middle)
