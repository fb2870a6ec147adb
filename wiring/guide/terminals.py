"""The terminals that several subsystems share, and which terminals are on the circuit board."""

from collections.abc import Iterable

from wiring import header, nano
from wiring.config import Config
from wiring.guide_data.circuit import Part, Subsystem, Terminal, Wire, ends_of

PI = Part("Raspberry Pi")
NANO = Part("Arduino Nano")
_CIRCUIT_BOARD = Part("Circuit board")


def pi_pin(number: int) -> Terminal:
    name = header.physical_name(number)
    return Terminal(PI, name, name)


def gpio(bcm: int) -> Terminal:
    return pi_pin(header.PHYSICAL[bcm])


def nano_pin(pin: str) -> Terminal:
    return Terminal(NANO, pin, nano.nano_name(pin))


def strip(name: str, label: str = "", beside: Part = _CIRCUIT_BOARD) -> Terminal:
    """One node of the circuit board, for any number of wires. Sheets draw it in `beside`."""
    return Terminal(beside, name, f"Strip {name}", label)


def is_strip(terminal: Terminal) -> bool:
    return terminal.name == strip(terminal.pin).name


def is_chip_leg(terminal: Terminal) -> bool:
    return bool(terminal.part.package) and not is_strip(terminal)


def is_on_board(terminal: Terminal) -> bool:
    return is_strip(terminal) or is_chip_leg(terminal)


def ends_on_board(wire: Wire) -> int:
    return is_on_board(wire.start) + is_on_board(wire.end)


def has_circuit_board(subsystems: Iterable[Subsystem]) -> bool:
    """Whether they need a breadboard or a stripboard."""
    return any(is_strip(end) for each in subsystems for end in ends_of(each.links.values()))


def has_breadboard(config: Config) -> bool:
    return config.enclosure.circuit_board == "breadboard"


def chip_leg(chip: Part, leg: nano.Leg) -> Terminal:
    return Terminal(chip, str(leg.number), f"{chip.name} {leg.name} (leg {leg.number})", leg.name)


GROUND = strip("GND")
PI_3V3 = strip("3V3")
PI_5V = strip("5V")
NANO_5V = strip("NANO 5V")
