"""Turns an error in claiming a pin into a `Failure` that names the wire."""

from collections.abc import Iterator
from contextlib import contextmanager

from hardware.faults import join_group
from wiring.errors import Failure
from wiring.header import pin_name

_SPI_PINS = range(7, 12)


@contextmanager
def claiming(number: int, part: str) -> Iterator[None]:
    """Turn whatever the pin library raises into a `Failure`."""
    try:
        yield
    except Exception as error:  # lgpio and RPi.GPIO share no narrower class
        cause = str(error).strip("'")
        raise Failure(
            f"Can't use {pin_name(number)} for {part}: {cause}. {_remedy(number, cause.lower())}"
        ) from error


def _remedy(number: int, cause: str) -> str:
    if "edge detection" in cause:
        return 'RPi.GPIO can\'t watch pins from Linux 6.6 on. Set gpio = "lgpio" in the config.'
    if "/dev/mem" in cause:
        return join_group("gpio")
    if "busy" not in cause:
        return "Check the pin in the config, with `buzztower check`."
    remedy = "Something else has the pin. If it is the service: sudo systemctl stop buzztower."
    if number in _SPI_PINS:
        remedy += " If it is SPI: put dtparam=spi=off in config.txt and reboot."
    return remedy
