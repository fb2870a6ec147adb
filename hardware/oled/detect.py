"""Guesses which controller an OLED has."""

from hardware.driver_kinds import oled_driver
from hardware.i2c import Bus
from hardware.oled.chip import read_status
from wiring.registry import DRIVERS


def identify(bus: Bus, address: int) -> str | None:
    """The chip that the status byte suggests. No data sheet promises it: confirm it by eye."""
    code = read_status(bus, address) & 0x0F
    return next(
        (chip for chip in DRIVERS["oled.chip"] if code in oled_driver(chip).status_codes), None
    )
