"""The 74HC595 that gives the Nano six outputs for the lamps."""

from wiring import nano
from wiring.config import Config
from wiring.guide.components import ceramic, resistor
from wiring.guide.terminals import GROUND, NANO_5V, chip_leg, has_breadboard, nano_pin
from wiring.guide_data.circuit import Part, Subsystem
from wiring.guide_data.facts import BuildStep, Item

_OUTPUT_ENABLE_PULL_UP = resistor(nano.OUTPUT_ENABLE_PULL_UP_OHMS)
_DECOUPLER = ceramic(100, "104")
_REGISTER = Part(nano.SHIFT_REGISTER, package="dip16")

OUTPUTS = tuple(chip_leg(_REGISTER, leg) for leg in nano.LAMP_LEGS)
CHIP = Item(
    1,
    "74HC595 shift register",
    "16-pin DIP",
    "With legs, not surface-mount.",
    "SN74HC595N",
    price=1,
)


def wiring_step(config: Config) -> BuildStep:
    """The lamps' own step tests it."""
    return BuildStep(
        "Wire the shift register",
        "The Nano has too few pins for the lamps, so a 74HC595 adds more.",
        subsystem=_circuit(),
        minutes=10 if has_breadboard(config) else 30,
    )


def _circuit() -> Subsystem:
    circuit = Subsystem("register")
    legs = {leg.name: chip_leg(_REGISTER, leg) for leg in nano.SHIFT_REGISTER_FEEDS}
    circuit.fit(NANO_5V, legs["OE"], _OUTPUT_ENABLE_PULL_UP, "lamps dark through a reset")
    circuit.fit(legs["VCC"], legs["GND"], _DECOUPLER, "steadies the chip's supply")
    for leg, feed in nano.SHIFT_REGISTER_FEEDS.items():
        if feed == "5V":
            circuit.join(NANO_5V, legs[leg.name], "red", "5 V supply")
        elif feed == "GND":
            circuit.join(GROUND, legs[leg.name], "black", "ground")
        else:
            circuit.join(nano_pin(feed), legs[leg.name], "grey", f"lamps' {leg.name}")
    return circuit
