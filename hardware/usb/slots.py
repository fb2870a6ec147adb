"""Works out which devices a map needs, and which plugged-in device is each of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from hardware.usb.buttons import HANDSETS
from hardware.usb.devices import Address, Device
from hardware.usb.map import BUZZ_MOVES, UsbMap
from wiring.config import Config
from wiring.drivers.kinds import wiring_of


@dataclass(eq=False)
class Slot:
    """The place of one device, and what its buttons do."""

    address: Address | None = None  # as the map has it; None takes any Buzz! set
    buzzers: dict[str, int] = field(default_factory=dict)  # by button
    moves: dict[str, str] = field(default_factory=dict)  # of the knob, by button
    device: Device | None = None
    port: str = ""  # where its device was last known to be
    is_guess: bool = False  # its device could as well be an alike slot's

    @property
    def is_buzz(self) -> bool:
        return self.address is None or self.address.is_buzz

    def fits(self, device: Device) -> bool:
        return self.address.is_like(device.address) if self.address else device.is_buzz


def slots_for(config: Config, stored: UsbMap) -> list[Slot]:
    """One for each device that the config's USB parts need, under this map."""
    drivers = wiring_of(config)
    count = config.buzzers.count if drivers.buzzers.is_on_usb else 0
    has_knob = drivers.knob.is_on_usb
    named: dict[Address, Slot] = {}

    def slot_at(address: Address) -> Slot:
        return named.setdefault(address, Slot(address, port=address.port))

    sets: list[Slot] = []
    for seat, binding in enumerate(stored.buzzers[:count], start=1):
        slot_at(binding.address).buzzers[binding.button] = seat
    for index in range(0 if stored.buzzers else count):
        if index % len(HANDSETS) == 0:
            sets.append(Slot())
        sets[-1].buzzers[f"red{index % len(HANDSETS) + 1}"] = index + 1
    if has_knob:
        for move, (address, button) in stored.knob.items():
            # A set that is in use for its red buttons can't also be another slot's.
            (sets[0] if sets and address.is_buzz else slot_at(address)).moves[button] = move
    slots = [*named.values(), *sets]
    if has_knob and not stored.knob:
        if not any(slot.is_buzz for slot in slots):
            slots.append(Slot())
        for slot in slots:
            slot.moves = _small_buttons(slot) if slot.is_buzz else {}
    return slots


def _small_buttons(slot: Slot) -> dict[str, str]:
    moves = {f"{colour}{n}": move for move, colour in BUZZ_MOVES.items() for n in HANDSETS}
    return {button: move for button, move in moves.items() if button not in slot.buzzers}


class Matcher:
    """Gives each slot its device. One that stays plugged in keeps its players."""

    def __init__(self, slots: Sequence[Slot]) -> None:
        self.slots = slots
        self._not_chosen: set[Device] = set()  # keyboards that were seen beside the chosen one

    def match(self, devices: Sequence[Device]) -> None:
        """`devices` is all that are plugged in, in the order of their ports."""
        self._not_chosen.intersection_update(devices)
        for slot in self.slots:
            if slot.device not in devices or (slot.is_guess and self._at_home(slot, devices)):
                slot.device = None
        for slot in self._empty():
            if home := self._at_home(slot, devices):
                slot.device, slot.is_guess = home, False
        for device in self._spare(devices):
            fitting = [slot for slot in self._empty() if slot.fits(device)]
            if fitting and device not in self._not_chosen:
                slot = fitting[0]
                slot.device, slot.is_guess = device, len(fitting) > 1 and bool(slot.port)
                if not slot.is_guess:
                    slot.port = device.address.port
        self._not_chosen.update(each for each in self._spare(devices) if each.is_keyboard)

    def _empty(self) -> list[Slot]:
        return [slot for slot in self.slots if slot.device is None]

    def _spare(self, devices: Iterable[Device]) -> list[Device]:
        taken = {slot.device for slot in self.slots}
        return [device for device in devices if device not in taken]

    def _at_home(self, slot: Slot, devices: Iterable[Device]) -> Device | None:
        at_port = (each for each in self._spare(devices) if each.address.port == slot.port)
        return next(filter(slot.fits, at_port), None)
