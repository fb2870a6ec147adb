"""Works out which pins a boot file's settings give away, and to what."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wiring import header
from wiring.boot_file.overlays import (
    I2C_PINS,
    I2S_PINS,
    SERIAL_BY_DEFAULT,
    SPI0_LAYOUTS,
    Overlay,
    Pins,
    overlay_named,
)
from wiring.boot_file.reader import Entry
from wiring.boot_file.text import number_in

_YES = ("", "1", "on", "y", "yes", "true", "enable", "okay")
_BUSES = {"spi": "spi0", "i2c": "i2c", "i2c_arm": "i2c", "i2c1": "i2c", "i2s": "i2s"}
_PI5_BUSES = _BUSES | {"uart0": "uart", "uart0_console": "uart"}
_PIN_MODES = "gpio"  # the boot file's directive, not our driver of that name
_LEDS = ("act_led_gpio", "pwr_led_gpio")


class Use(NamedTuple):
    pin: int
    entry: Entry
    # A bus, or what a `gpio=` line makes it: "alt", "op", "op,dh" or "op,dl". Else nothing.
    purpose: str = ""
    moved_by: Entry | None = None  # the dtparam line that put an overlay on this pin


class _Loaded:
    """An overlay, as its parameters so far have left it."""

    def __init__(self, name: str, overlay: Overlay, entry: Entry) -> None:
        self.name = name
        self.entry = entry
        self.is_on_spi0 = overlay.bus == "spi0"
        self._overlay = overlay
        self._pins = overlay.pins
        self._flags: dict[str, bool] = {}
        self._named = {key: (pin, entry) for key, pin in overlay.named.items()}

    def take(self, key: str, value: str, entry: Entry) -> bool:
        """Apply a parameter, if it is this overlay's."""
        if re.fullmatch(r"spi0-\d(-present)?", key):
            self.is_on_spi0 = True
        elif not self._overlay.has(key):
            return False
        elif key not in self._named:
            self._flags[key] = value in _YES or value.startswith("/")  # i2c-path takes a path
            if self._flags[key]:
                self._pins = self._overlay.choices.get(key, self._pins)
        elif (pin := number_in(value)) is not None:
            self._named[key] = pin, entry
        return True

    def uses(self) -> Iterator[Use]:
        overlay = self._overlay
        flags = [flag for flag, is_on in self._flags.items() if is_on]
        for pin in (*self._pins, *(pin for flag in flags for pin in overlay.adds.get(flag, ()))):
            yield Use(pin, self.entry, overlay.bus)
        dropped = {overlay.drops.get(flag) for flag in flags}
        for key, (named, entry) in self._named.items():
            if named is not None and key not in dropped:
                yield Use(named, self.entry, overlay.bus, None if entry is self.entry else entry)


class PinUses:
    """What the entries do to the header, once all are applied in order."""

    def __init__(self, entries: Iterable[Entry], pi: str) -> None:
        self.unknown: list[str] = []  # overlays whose pins are not known
        self._pi = pi
        self._loaded: list[_Loaded] = []
        self._in_scope: _Loaded | None = None  # the overlay that a dtparam is first tried on
        self._buses: dict[str, Entry | None] = {}  # the line that turned each on, or None for off
        self._leds: dict[str, Use] = {}
        self._modes: dict[int, tuple[str, Entry]] = {}
        self._levels: dict[int, str] = {}
        for entry in entries:
            self._apply(entry)

    def __iter__(self) -> Iterator[Use]:
        spi0_pins: Pins = header.SPI_PINS
        for loaded in self._loaded:
            if loaded.name in SPI0_LAYOUTS:
                spi0_pins = [use.pin for use in loaded.uses()]
        # A later `spi=off` would free an overlay's pins only by breaking it, so they still count.
        for loaded in self._loaded:
            yield from loaded.uses()
            if loaded.is_on_spi0:
                yield from (Use(pin, loaded.entry, "spi0") for pin in spi0_pins)
        pins_of = {"spi0": spi0_pins, "i2c": I2C_PINS, "i2s": I2S_PINS, "uart": header.UART_PINS}
        for bus, entry in self._buses.items():
            if entry:
                yield from (Use(pin, entry, bus) for pin in pins_of[bus])
        yield from self._leds.values()
        for pin, (mode, entry) in self._modes.items():
            if mode == "op" and pin in self._levels:
                yield Use(pin, entry, f"op,{self._levels[pin]}")
            elif mode != "ip":
                yield Use(pin, entry, mode)

    def _apply(self, entry: Entry) -> None:
        key, value = entry.line.key, entry.line.value
        if key == "dtoverlay":
            name, *parameters = re.split(r"[,:]", value, maxsplit=1)
            self._load(name.strip().lower(), entry)
            self._set_parameters("".join(parameters), entry)
        elif key == "dtparam":
            self._set_parameters(value, entry)
        elif key == _PIN_MODES:
            self._set_gpio(value, entry)
        elif key == "enable_uart" and self._pi != "5":  # a Pi 5's has a socket of its own
            self._buses["uart"] = entry if number_in(value) else None

    def _load(self, name: str, entry: Entry) -> None:
        self._in_scope = None
        if overlay := overlay_named(name, self._pi):
            self._in_scope = _Loaded(name, overlay, entry)
            self._loaded.append(self._in_scope)
        elif name and name not in self.unknown:
            self.unknown.append(name)
        if name in SERIAL_BY_DEFAULT and self._pi != "5":
            self._buses.setdefault("uart", entry)

    def _set_parameters(self, parameters: str, entry: Entry) -> None:
        buses = _PI5_BUSES if self._pi == "5" else _BUSES
        for parameter in parameters.split(","):
            key, _, value = map(str.strip, parameter.partition("="))
            if self._in_scope and self._in_scope.take(key, value.lower(), entry):
                continue
            if key in buses:
                self._buses[buses[key]] = entry if value.lower() in _YES else None
            elif key in _LEDS and (pin := number_in(value)) is not None:
                self._leds[key] = Use(pin, entry)

    def _set_gpio(self, value: str, entry: Entry) -> None:
        listed, _, attributes = "".join(value.lower().split()).partition("=")
        for pin in _pins_in(listed):
            for attribute in attributes.split(","):
                if attribute in ("dh", "dl"):
                    self._levels[pin] = attribute
                elif attribute in ("ip", "op"):
                    self._modes[pin] = attribute, entry
                elif re.fullmatch(r"a\d", attribute):
                    self._modes[pin] = "alt", entry


def _pins_in(listed: str) -> Iterator[int]:
    """The header's pins in a list such as `3-4,6`."""
    for span in listed.split(","):
        first, _, last = span.partition("-")
        low, high = number_in(first), number_in(last or first)
        if low is not None and high is not None:
            yield from (pin for pin in header.PHYSICAL if low <= pin <= high)
