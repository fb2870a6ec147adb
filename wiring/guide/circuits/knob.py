"""A KY-040 rotary encoder module."""

from collections.abc import Mapping

from wiring.config import Config
from wiring.drivers.facts import KNOB_CONTACTS
from wiring.guide.commands import run_commands
from wiring.guide.terminals import GROUND, PI_3V3, has_breadboard
from wiring.guide_data import sources
from wiring.guide_data.circuit import Colour, Part, Subsystem, Terminal
from wiring.guide_data.facts import BuildStep, GuideFacts, Item, Load

_WIRES: dict[str, tuple[str, Colour]] = {
    "a": ("CLK", "violet"),
    "b": ("DT", "grey"),
    "push": ("SW", "white"),
}
_MODULE = Item(
    1,
    "KY-040 rotary encoder module",
    "With push switch, 6 mm D-shaft, threaded bush and nut",
    "On a board with five pins fitted. Some are sold with no thread, and can't be mounted.",
    "KY-040 rotary encoder module threaded with nut and knob",
    price=2,
)


def ky040(
    config: Config, pins: Mapping[str, Terminal], supply: Terminal, advice: str
) -> GuideFacts:
    """`pins` has `a`, `b` and `push`. `supply` is the logic voltage of whatever reads them."""
    circuit, knob = Subsystem("knob"), Part("Knob", "KY-040")
    for contact, (printed, colour) in _WIRES.items():
        circuit.join(pins[contact], knob.at(printed), colour, KNOB_CONTACTS[contact])
    circuit.join(supply, knob.at("+"), "orange" if supply == PI_3V3 else "red", "knob's supply")
    circuit.join(GROUND, knob.at("GND"), "black", "ground")
    step = BuildStep(
        "Wire the knob",
        f"Push a jumper's socket on to each of the module's pins, going by the names printed "
        f"beside them. {advice} Knobs differ in direction and step, so power up and run the "
        "commands under the table: turn it clockwise, a click at a time, as you are asked.",
        "Turn and push the knob when the doctor asks. It finds no fault.",
        commands=run_commands(config, "calibrate knob"),
        check_commands=run_commands(config, "doctor knob"),
        subsystem=circuit,
        minutes=5 if has_breadboard(config) else 10,
    )
    return GuideFacts(
        steps=[step],
        parts=[_MODULE],
        loads=[Load("Knob's pull-ups", 1, 2, "All contacts closed")],
        sources=[sources.KY040],
    )
