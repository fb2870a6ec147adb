"""The map: which button of which device is each buzzer, and each of the knob's moves."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from hardware.inputs.events import Button, Input, KnobButton
from hardware.usb.buttons import HANDSETS, is_button
from hardware.usb.devices import Address
from wiring.config import MAX_BUZZERS, MIN_BUZZERS, Config
from wiring.drivers.facts import Key
from wiring.drivers.kinds import wiring_of
from wiring.problems import Problem, shown
from wiring.reading.values import BadValue

_FORM = re.compile(r"([0-9a-f]{4}:[0-9a-f]{4})(?:@([!-~]+))?\s+([!-~]+)", re.IGNORECASE)
_REMEDY = "Run `buzztower calibrate`, or write one like"


class Binding(NamedTuple):
    """One button of one device. As text: "0079:0006@usb-0000:01:00.0-1.2/input0 button3"."""

    address: Address
    button: str

    def __str__(self) -> str:
        return f"{self.address} {self.button}"


def parse_binding(value: object) -> Binding:
    """Raises `BadValue`."""
    match = _FORM.fullmatch(value.strip()) if isinstance(value, str) else None
    if match is None:
        raise BadValue(f'{shown(value)} is no device and button. {_REMEDY} "0079:0006 button1".')
    address, button = Address(match[1].lower(), match[2] or ""), match[3].lower()
    if not is_button(button, is_buzz=address.is_buzz):
        known = "red1 or blue4" if address.is_buzz else "button1, pad-a, key-space or hat-x+"
        raise BadValue(f"{address.model} has no button {shown(button)}. {_REMEDY} {known}.")
    return Binding(address, button)


def _read_one(value: object) -> str:
    return "" if value == "" else str(parse_binding(value))


def _read_list(value: object) -> tuple[str, ...]:
    if not isinstance(value, list) or (value and not MIN_BUZZERS <= len(value) <= MAX_BUZZERS):
        raise BadValue(
            f"{shown(value)} is not a list of {MIN_BUZZERS} to {MAX_BUZZERS} buttons. "
            f'{_REMEDY} ["0079:0006 button1", "0079:0006 button2"].'
        )
    return tuple(str(parse_binding(item)) for item in value)


# What a button can do in place of the knob, by the key under `[knob]` that names the button.
MOVES: dict[str, Button] = {
    "back": KnobButton.BACK,
    "on": KnobButton.ON,
    "click": Input.KNOB_PUSH,
    "pause": KnobButton.PAUSE,
}
BUZZ_MOVES = dict(zip(MOVES, ("blue", "orange", "green", "yellow"), strict=True))
BUZZER_KEY: Key[tuple[str, ...] | None] = Key("buzzers.buttons", _read_list, None)
KNOB_KEYS: dict[str, Key[str | None]] = {
    move: Key(f"knob.{move}", _read_one, None) for move in MOVES
}


class UsbMap(NamedTuple):
    """What `calibrate` stores. An empty part means Buzz! sets, in the order of their ports."""

    buzzers: tuple[Binding, ...] = ()  # in seat order
    knob: Mapping[str, Binding] = {}  # by move; `pause` may be left out

    @classmethod
    def of(cls, config: Config) -> "UsbMap":
        knob = {move: text for move, key in KNOB_KEYS.items() if (text := key.of(config))}
        return cls(
            tuple(map(parse_binding, BUZZER_KEY.of(config) or ())),
            {move: parse_binding(text) for move, text in knob.items()},
        )

    def buzzer_settings(self) -> dict[str, object]:
        """The keys under `[buzzers]`, for `save_settings`."""
        count = {"count": len(self.buzzers)} if self.buzzers else {}
        return {**count, "buttons": [str(binding) for binding in self.buzzers]}

    def knob_settings(self) -> dict[str, object]:
        """The keys under `[knob]`. An empty one undoes what was stored before."""
        return {move: str(self.knob.get(move, "")) for move in MOVES}


def buzzer_problems(config: Config) -> Iterator[Problem]:
    buzzers, count = UsbMap.of(config).buzzers, config.buzzers.count
    if buzzers and len(buzzers) != count:
        text = f"{count}, but buzzers.buttons lists {len(buzzers)}. Remove this line."
        yield Problem("buzzers.count", text, related=(BUZZER_KEY.name,))
    for seat, binding in enumerate(buzzers, start=1):
        if (first := buzzers.index(binding) + 1) != seat:
            yield _shared(BUZZER_KEY.name, binding, f"buzzer {first}", f"buzzer {seat}")


def knob_problems(config: Config) -> Iterator[Problem]:
    stored = UsbMap.of(config)
    holders = {binding: f"buzzer {seat}" for seat, binding in enumerate(stored.buzzers, start=1)}
    is_by_port = wiring_of(config).buzzers.is_on_usb and not stored.buzzers
    unmapped = [f"red{handset}" for handset in HANDSETS[: config.buzzers.count] if is_by_port]
    names = tuple(key.name for key in KNOB_KEYS.values())
    for move, key in KNOB_KEYS.items():
        if binding := stored.knob.get(move):
            holder = holders.setdefault(binding, key.name)
            if binding.button in unmapped:
                holder = f"buzzer {unmapped.index(binding.button) + 1}"
            if holder != key.name:
                yield _shared(key.name, binding, holder, key.name)
        elif stored.knob and move != "pause":
            text = "missing. Set back, on and click together, or run `buzztower calibrate`."
            yield Problem(key.name, text, related=names)


def _shared(key: str, binding: Binding, first: str, second: str) -> Problem:
    text = f"{binding.button} of {binding.address.model} is wanted for both {first} and {second}."
    return Problem(key, f"{text} Give each a button of its own.")
