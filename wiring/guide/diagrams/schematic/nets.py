"""A subsystem as a schematic sees it: nets, two-legged devices, and boxes with pins."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from wiring import header
from wiring.guide.terminals import GROUND, NANO, PI, is_strip, nano_pin, pi_pin
from wiring.guide_data.circuit import ComponentKind, Fitted, Subsystem, Terminal, ends_of

DeviceKind = ComponentKind | Literal["button-nc", "led", "fuse", "switch"]

_LETTERS: dict[ComponentKind, str] = {
    "resistor": "R", "capacitor": "C", "electrolytic": "C", "ptc": "F", "diode": "D",
    "button": "SW",
}  # fmt: skip
# Bought parts that have a symbol of their own, known by their two pins.
_PIN_PAIRS: dict[tuple[str, str], DeviceKind] = {
    ("NO", "COM"): "button",
    ("NC", "COM"): "button-nc",
    ("anode (+)", "cathode (-)"): "led",
    ("in", "out"): "fuse",
    ("1a", "1b"): "switch",
    ("2a", "2b"): "switch",
}


class Net(NamedTuple):
    """Terminals that wires join. A supply or ground is drawn as a symbol wherever it is wanted."""

    name: str
    kind: Literal["signal", "supply", "ground"] = "signal"
    is_strip: bool = False  # then its name is on the circuit board too

    @property
    def is_rail(self) -> bool:
        return self.kind != "signal"

    @property
    def level(self) -> int:
        """Its order from the top of a sheet."""
        return ("supply", "signal", "ground").index(self.kind)


class Device(NamedTuple):
    """A two-legged thing. If it has a positive leg or an anode, that is first."""

    kind: DeviceKind
    name: str
    value: str
    nets: tuple[Net, Net]
    legs: tuple[str, str] = ("", "")  # as printed on it

    def beyond(self, net: Net) -> Net:
        return self.nets[self.nets[0] == net]


class Pin(NamedTuple):
    box: str
    name: str
    number: str
    net: Net


class Circuit(NamedTuple):
    devices: list[Device]
    pins: list[Pin]  # the Pi's and the Nano's first, then in the order in which they are wired
    notes: dict[str, str]  # by box
    bare: list[Net]  # strips that are joined only to one another
    speakers: set[str]  # the boxes that have a symbol instead


def circuit_of(subsystem: Subsystem, harness: Sequence[Subsystem]) -> Circuit:
    """A component is numbered as its row in the wire table is."""
    rails = _rails(harness)
    subsystem = _split_through_pins(subsystem, rails)
    nets = _nets(subsystem) | rails
    devices = [
        _component(fitted, number, nets)
        for number, fitted in enumerate(subsystem.fitted, subsystem.first_number)
    ]
    ends = ends_of([*subsystem.wires, *subsystem.fitted])
    loose = {end.name: end for end in ends if not is_strip(end)}
    for part in dict.fromkeys(end.part for end in loose.values()):
        for legs, kind in _PIN_PAIRS.items():
            first, second = (part.at(leg).name for leg in legs)
            if first in loose and second in loose and part.kind != "module":
                del loose[first], loose[second]
                printed = ("+", "\N{MINUS SIGN}") if kind == "led" else legs
                pair = nets[first], nets[second]
                devices.append(Device(kind, part.name, _one_line(part.note), pair, printed))
    terminals = sorted(loose.values(), key=lambda end: end.part not in (PI, NANO))
    pins = [Pin(end.part.name, *_printed(end), nets[end.name]) for end in terminals]
    notes = {end.part.name: _one_line(end.part.note) for end in terminals}
    speakers = {end.part.name for end in terminals if end.part.kind == "speaker"}
    used = {pin.net for pin in pins} | {net for device in devices for net in device.nets}
    bare = list(dict.fromkeys(nets[end.name] for end in ends if nets[end.name] not in used))
    return Circuit(devices, pins, notes, [net for net in bare if not net.is_rail], speakers)


def _split_through_pins(subsystem: Subsystem, rails: Container[str]) -> Subsystem:
    """A module's pin that one wire reaches and another leaves is drawn on both of its sides."""
    through = {
        wire.end.name
        for wire in subsystem.wires
        if wire.end.part.kind == "module" and not is_strip(wire.end) and wire.end.name not in rails
    }
    wires = [
        wire._replace(start=wire.start._replace(name=f"{wire.start.name}, onward"))
        if wire.start.name in through
        else wire
        for wire in subsystem.wires
    ]
    return replace(subsystem, wires=wires)


def _component(fitted: Fitted, number: int, nets: dict[str, Net]) -> Device:
    kind, value = fitted.component.kind, fitted.component.rating.split(",")[0]
    if kind == "button":
        value = fitted.purpose
    pair = nets[fitted.start.name], nets[fitted.end.name]
    legs = ("+", "") if kind == "electrolytic" else ("", "")
    return Device(kind, f"{_LETTERS[kind]}{number}", value, pair, legs)


def _one_line(note: str) -> str:
    """A short note is a type or a rating. Longer ones tell where things go on a harness sheet."""
    return "" if "\n" in note else note


def _printed(end: Terminal) -> tuple[str, str]:
    """A pin's name and its number."""
    if end.part == PI:
        place = next(place for place in header.HEADER if pi_pin(place).pin == end.pin)
        return header.signal_name(place), str(place)
    return (end.label, end.pin) if end.label and end.pin.isdigit() else (end.pin, "")


def _groups(
    terminals: Iterable[Terminal], joins: Iterable[tuple[Terminal, Terminal]]
) -> list[list[Terminal]]:
    group_of = {end.name: [end] for end in terminals}
    for one, other in joins:
        kept, merged = group_of[one.name], group_of[other.name]
        if kept is not merged:
            kept += merged
            group_of |= {end.name: kept for end in merged}
    return list({id(group): group for group in group_of.values()}.values())


def _nets(subsystem: Subsystem) -> dict[str, Net]:
    nets: dict[str, Net] = {}
    joins = [(wire.start, wire.end) for wire in subsystem.wires]
    for group in _groups(ends_of(subsystem.links.values()), joins):
        nets |= {end.name: Net(_name(group), is_strip=any(map(is_strip, group))) for end in group}
    return nets


def _name(group: Sequence[Terminal]) -> str:
    if strips := [end.pin for end in group if is_strip(end)]:
        return " = ".join(strips)
    first = group[0]
    return f"Pi {_printed(first)[0]}" if first.part == PI else first.name


def _rails(harness: Sequence[Subsystem]) -> dict[str, Net]:
    """The supplies and ground, which reach across every sheet."""
    pi = {
        name: [pi_pin(place) for place, pin in header.HEADER.items() if pin == name]
        for name in ("3V3", "5V", "GND")
    }
    grounds = [GROUND, nano_pin("GND"), *pi["GND"]]
    supplies = [nano_pin("5V"), *pi["3V3"], *pi["5V"], *_fused_strips(harness)]
    joins = [(wire.start, wire.end) for each in harness for wire in each.wires]
    joins += [(same[0], pin) for same in (pi["3V3"], pi["5V"], grounds) for pin in same]
    rails: dict[str, Net] = {}
    for group in _groups([*supplies, *(end for join in joins for end in join)], joins):
        names = [end.name for end in group]
        if GROUND.name in names:
            rails |= dict.fromkeys(names, Net(GROUND.pin, "ground"))
        elif fed := [end for end in supplies if end.name in names]:
            rails |= dict.fromkeys(
                names, Net(_name(list(dict.fromkeys(fed[:1] + group))), "supply")
            )
    return rails


def _fused_strips(harness: Sequence[Subsystem]) -> Iterator[Terminal]:
    for subsystem in harness:
        for fitted in subsystem.fitted:
            if fitted.component.kind == "ptc" and is_strip(fitted.end):
                yield fitted.end
