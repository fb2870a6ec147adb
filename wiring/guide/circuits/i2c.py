"""The I2C bus, which the OLED and the servo board share."""

from collections.abc import Iterator

from wiring import header
from wiring.config import Config
from wiring.drivers.kinds import wiring_of
from wiring.guide.commands import run_commands
from wiring.guide.drivers import facts_of
from wiring.guide.terminals import (
    GROUND,
    PI_3V3,
    gpio,
    has_breadboard,
    pi_pin,
    strip,
)
from wiring.guide_data.circuit import Colour, Part, Subsystem
from wiring.guide_data.facts import BuildStep


def i2c_steps(config: Config) -> Iterator[BuildStep]:
    chips = [
        (Part(device.name, facts.i2c_note), facts)
        for driver, facts in zip(wiring_of(config), facts_of(config), strict=True)
        if (device := driver.i2c_device(config))
    ]
    if not chips:
        return
    circuit = _bus([part for part, _ in chips])
    for part, facts in chips:
        for start, pin, colour, purpose in facts.i2c_wires:
            circuit.join(start, part.at(pin), colour, purpose)
    text = (
        "Push a jumper's socket on to each pin, going by the names printed on the module. Their "
        "order varies, and VCC and GND the wrong way round can destroy it. VCC may be marked VDD, "
        "and SCL may be marked SCK."
    )
    names = " and the ".join(part.name for part, _ in chips)
    has_oled = wiring_of(config).oled.is_fitted
    yield BuildStep(
        f"Wire the {names}",
        " ".join([text, *(facts.i2c_advice for _, facts in chips if facts.i2c_advice)]),
        f"The doctor finds the {names}." + " The OLED shows a frame round its edge." * has_oled,
        check_commands=run_commands(config, "doctor system" + " oled" * has_oled),
        subsystem=circuit,
        minutes=len(circuit.wires) * (1 if has_breadboard(config) else 2) + 1,
    )


def _bus(modules: list[Part]) -> Subsystem:
    circuit = Subsystem("i2c")
    bus: tuple[tuple[str, Colour, str], ...] = (
        ("VCC", "orange", "3.3 V for I2C"),
        ("SDA", "blue", "I2C data"),
        ("SCL", "white", "I2C clock"),
        ("GND", "black", "ground for I2C"),
    )
    starts = [pi_pin(1), gpio(header.SDA), gpio(header.SCL), pi_pin(9)]
    if len(modules) > 1:
        # Many servo boards have pins at only one end, so the bus forks on the circuit board.
        starts = [PI_3V3, strip("SDA"), strip("SCL"), GROUND]
        circuit.join(gpio(header.SDA), strip("SDA"), "blue", "I2C data")
        circuit.join(gpio(header.SCL), strip("SCL"), "white", "I2C clock")
    for part in modules:
        for start, (pin, colour, purpose) in zip(starts, bus, strict=True):
            circuit.join(start, part.at(pin), colour, purpose)
    return circuit
