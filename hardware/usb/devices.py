"""A USB device as plain data, and what the hub needs of the operating system."""

import re
from collections.abc import Mapping, Set
from typing import NamedTuple, Protocol

from hardware.loop import Job

WIRELESS_BUZZ = "054c:1000"
BUZZ_MODELS = ("054c:0002", WIRELESS_BUZZ)
USUAL_INTERVAL_US = 10_000  # what a wired Buzz! set and the common encoders ask for


class Address(NamedTuple):
    """Tells a device from others. These have no serial numbers, so alike ones differ by port."""

    model: str  # its vendor and product IDs: "054c:0002"
    port: str = ""  # "usb-0000:01:00.0-1.2/input0"; after the slash, which part of the device

    def __str__(self) -> str:
        return f"{self.model}@{self.port}" if self.port else self.model

    @property
    def is_buzz(self) -> bool:
        return self.model in BUZZ_MODELS

    @property
    def ids(self) -> tuple[int, int]:
        vendor, _, product = self.model.partition(":")
        return int(vendor, 16), int(product, 16)

    def is_like(self, other: "Address") -> bool:
        """Whether `other` could be this device, moved to another port."""
        parts = {address.port.partition("/")[2] for address in (self, other)}
        return self.model == other.model and (len(parts) == 1 or not self.port)


class Device(NamedTuple):
    """A device that is plugged in. It is described without being opened."""

    address: Address
    name: str
    node: str  # what is opened: "/dev/input/event3"
    instance: str = ""  # differs after a replug, even if all else is the same
    interval_us: int = USUAL_INTERVAL_US  # at most this long between its reports
    is_keyboard: bool = False

    @property
    def is_buzz(self) -> bool:
        return self.address.is_buzz


def port_order(device: Device) -> list[str]:
    """A sort key by which port 2 comes before port 10."""
    return [part.zfill(8) for part in re.split(r"(\d+)", f"{device.address.port} {device.node}")]


class Reader(Protocol):
    """Hears one open device, on the loop."""

    def on_report(self, time_us: int, changes: Mapping[str, bool]) -> None:
        """These buttons went down or up in one report, so in no order."""

    def on_loss(self, start_us: int, held: Set[str]) -> None:
        """What happened since `start_us` is unknown. These buttons are down now."""

    def on_gone(self) -> None:
        """It was unplugged."""


class Connection(Protocol):
    """An open device."""

    def listen(self, buttons: Set[str] | None, *, grab: bool) -> Set[str]:
        """Report at least these buttons, or with None all, and say which of them are down.

        `grab` keeps them from every other program. Raises `OSError`.
        """

    def close(self) -> None: ...


class System(Protocol):
    """Linux's input devices, or hidapi's. Only `light` is called off the loop."""

    reads_any_device: bool  # or only Buzz! sets

    def devices(self) -> list[Device]:
        """Every device with buttons, in the order of the ports."""

    def watch(self, when_changed: Job) -> None:
        """Call this on the loop whenever a device may have come, or become usable."""

    def open(self, device: Device, reader: Reader) -> Connection:
        """Raises `OSError`."""

    def light(self, device: Device, lit: Set[int], was_lit: Set[int] | None) -> None:
        """Light these handsets of a Buzz! set, and no others. It blocks, and raises `OSError`."""

    def close(self) -> None: ...
