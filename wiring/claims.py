"""Collects the GPIOs and I2C addresses that a config's parts claim."""

from collections.abc import Iterator
from itertools import combinations

from wiring import header
from wiring.config import Config
from wiring.drivers.facts import Claim, I2cDevice
from wiring.drivers.kinds import wiring_of


def claims(config: Config) -> list[Claim]:
    """Every claim on a GPIO, the pins of the buses first."""
    of_parts = (claim for driver in wiring_of(config) for claim in driver.claims(config))
    return [*_bus_claims(config), *of_parts]


def free_pins(config: Config) -> list[int]:
    """The pins that nothing claims, the best first."""
    taken = {claim.pin for claim in claims(config)}
    return [pin for pin in header.USABLE_PINS if pin not in taken]


def i2c_devices(config: Config) -> list[I2cDevice]:
    return [device for driver in wiring_of(config) if (device := driver.i2c_device(config))]


def shared_addresses(config: Config) -> list[tuple[I2cDevice, I2cDevice]]:
    """Each pair of I2C devices that would answer at one address."""
    pairs = combinations(i2c_devices(config), 2)
    return [(one, other) for one, other in pairs if one.addresses & other.addresses]


def _bus_claims(config: Config) -> Iterator[Claim]:
    if config.uses_i2c:
        drivers = wiring_of(config).by_key()
        key = next(key for key, driver in drivers.items() if driver.i2c_device(config))
        yield Claim(header.SDA, "I2C data (SDA)", key, is_movable=False)
        yield Claim(header.SCL, "I2C clock (SCL)", key, is_movable=False)
    if config.sound.output == "i2s" and config.pi != "none":
        for pin, role in (
            (header.I2S_CLOCK, "I2S sound's bit clock"),
            (header.I2S_FRAME, "I2S sound's frame clock"),
            (header.I2S_IN, "I2S sound's data in"),
            (header.I2S_OUT, "I2S sound's data out"),
        ):
            yield Claim(pin, role, "sound.output", is_movable=False)
