"""Buzzers, lamps and a knob on USB: Buzz! sets, arcade encoders and gamepads."""

from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from typing import TYPE_CHECKING

from hardware.driver_kinds import BuzzerDriver, Driver, KnobDriver, LampDriver
from hardware.inputs.events import Input
from hardware.ports import Ports
from hardware.usb import hub
from hardware.usb.buttons import HANDSETS, handset_of, label
from hardware.usb.devices import System
from hardware.usb.hub import UsbHub
from hardware.usb.map import (
    BUZZ_MOVES,
    BUZZER_KEY,
    KNOB_KEYS,
    Binding,
    UsbMap,
    buzzer_problems,
    knob_problems,
)
from hardware.usb.slots import slots_for
from hardware.usb.systems import real_system
from wiring.config import Config
from wiring.drivers.facts import KnobButtons
from wiring.drivers.kinds import wiring_of
from wiring.problems import Problem

if TYPE_CHECKING:
    from hardware.mock.usb import MockUsb
    from hardware.mock_chips.devices import MockContact, MockDevices, MockLamp, MockTurner
    from wiring.guide_data.facts import GuideFacts

_MOVES_BY_CONTACT = {"a": "back", "b": "on", "push": "click"}


def hub_of(ports: Ports) -> UsbHub:
    """The one hub of these ports. It is made on first use, even if no part is on USB."""
    return ports.shared(_open_hub)


def _open_hub(ports: Ports) -> UsbHub:
    return UsbHub(ports.loop, ports.config, ports.faults, _system(ports))


def _system(ports: Ports) -> System:
    return _mock_usb(ports.mock).system() if ports.mock else real_system(ports.loop)


def _mock_usb(mock: "MockDevices") -> "MockUsb":
    from hardware.mock.usb import MockUsb

    return mock.get(MockUsb)


def _handset(config: Config, buzzer: int) -> str:
    """Where a buzzer is when there is no map: "handset 1 of Buzz! set 2"."""
    earlier, place = divmod(buzzer - 1, len(HANDSETS))
    which = f"Buzz! set {earlier + 1}" if config.buzzers.count > len(HANDSETS) else "the Buzz! set"
    return f"handset {place + 1} of {which}"


def _place(binding: Binding) -> str:
    return f"{binding.button} of USB device {binding.address}"


class _OnUsb(Driver):
    needs_header = False
    is_on_usb = True
    hub = hub.PART

    def open(self, ports: Ports) -> UsbHub:
        return hub_of(ports)

    def guide(self, config: Config) -> "GuideFacts":
        from wiring.guide.circuits.usb import usb_facts

        slots = slots_for(config, UsbMap.of(config))
        return usb_facts(config, self, [slot.is_buzz for slot in slots])


class UsbBuzzers(_OnUsb, BuzzerDriver):
    own_keys = (BUZZER_KEY,)
    why_not = {"buzzers.inverted": "a USB device decides for itself what a press is"}  # noqa: RUF012

    def problems(self, config: Config) -> Iterator[Problem]:
        return buzzer_problems(config)

    def summary(self, config: Config) -> str:
        count, stored = config.buzzers.count, UsbMap.of(config).buzzers
        if not stored:
            return f"{count}, on {'two Buzz! sets' if count > len(HANDSETS) else 'a Buzz! set'}"
        devices = dict.fromkeys(binding.address for binding in stored)
        names = ("a Buzz! set" if each.is_buzz else f"USB device {each.model}" for each in devices)
        return f"{count}, on {' and '.join(names)}"

    def wire(self, config: Config, buzzer: int) -> str:
        stored = UsbMap.of(config).buzzers
        return _place(stored[buzzer - 1]) if stored else f"red on {_handset(config, buzzer)}"

    def mock_contacts(self, config: Config, mock: "MockDevices") -> Mapping[Input, "MockContact"]:
        return _mock_usb(mock).buzzers


class UsbLamps(_OnUsb, LampDriver):
    why_not = {"buzzers.lamps_inverted": "a handset drives its own lamp"}  # noqa: RUF012

    def problems(self, config: Config) -> Iterator[Problem]:
        if not wiring_of(config).buzzers.is_on_usb:
            text = '"usb" lights only Buzz! handsets. Remove it, or set buzzers.driver = "usb".'
            yield Problem("buzzers.lamp_driver", text, related=("buzzers.driver",))

    def has_lamp(self, config: Config, buzzer: int) -> bool:
        stored = UsbMap.of(config).buzzers
        return not stored or any(each.address.is_buzz for each in stored[buzzer - 1 : buzzer])

    def summary(self, config: Config) -> str:
        count = sum(self.has_lamp(config, seat + 1) for seat in range(config.buzzers.count))
        return f"{count}, in the handsets" if count else "none: the screen shows who may press"

    def wire(self, config: Config, buzzer: int) -> str:
        if not (stored := UsbMap.of(config).buzzers):
            return _handset(config, buzzer)
        handset = handset_of(stored[buzzer - 1].button)
        return f"handset {handset} of {stored[buzzer - 1].address}" if handset else "no wire"

    def mock_lamps(self, config: Config, mock: "MockDevices") -> Mapping[int, "MockLamp"]:
        return _mock_usb(mock).lamps

    def rest(self, ports: Ports) -> None:
        with closing(_system(ports)) as system:
            for device in system.devices():
                if device.is_buzz:
                    with suppress(OSError):  # then the daemon could not light them either
                        system.light(device, frozenset(), None)


class UsbKnob(_OnUsb, KnobDriver):
    own_keys = tuple(KNOB_KEYS.values())

    def problems(self, config: Config) -> Iterator[Problem]:
        return knob_problems(config)

    def buttons(self, config: Config) -> KnobButtons:
        if stored := UsbMap.of(config).knob:
            labels = {move: label(binding.button) for move, binding in stored.items()}
            is_buzz = all(binding.address.is_buzz for binding in stored.values())
            return KnobButtons(**labels, are_colours=is_buzz)
        labels = {move: colour.capitalize() for move, colour in BUZZ_MOVES.items()}
        return KnobButtons(**labels, are_colours=True)

    def summary(self, config: Config) -> str:
        stored = UsbMap.of(config).knob
        if not stored:
            return "a Buzz! handset's small buttons"
        return f"buttons of USB device {stored['click'].address.model}"

    def wire(self, config: Config, contact: str) -> str:
        move, stored = _MOVES_BY_CONTACT[contact], UsbMap.of(config).knob
        return _place(stored[move]) if stored else f"{BUZZ_MOVES[move]} on a Buzz! handset"

    def mock_contacts(self, config: Config, mock: "MockDevices") -> Mapping[Input, "MockContact"]:
        return {Input.KNOB_PUSH: _mock_usb(mock).knob["click"]}

    def mock_turner(self, mock: "MockDevices") -> "MockTurner":
        return _mock_usb(mock).turn
