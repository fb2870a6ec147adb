"""A KY-040 rotary encoder module."""

from collections.abc import Mapping, Sequence

from wiring.drivers.facts import KNOB_CONTACTS
from wiring.guide.terminals import GROUND, PI_3V3
from wiring.guide_data import sources
from wiring.guide_data.circuit import Colour, Part, Subsystem, Terminal
from wiring.guide_data.facts import BuildStep, GuideFacts, Item, Load

_WIRES: dict[str, tuple[str, Colour]] = {
    "a": ("CLK", "violet"),
    "b": ("DT", "grey"),
    "push": ("SW", "white"),
}


def ky040(
    pins: Mapping[str, Terminal],
    supply: Terminal,
    advice: str,
    check: str,
    check_commands: Sequence[str] = (),
) -> GuideFacts:
    """`pins` has `a`, `b` and `push`. `supply` is the logic voltage of whatever reads them."""
    sheet, knob = Subsystem("knob"), Part("Knob", "KY-040")
    for contact, (printed, colour) in _WIRES.items():
        sheet.join(pins[contact], knob.at(printed), colour, KNOB_CONTACTS[contact])
    sheet.join(supply, knob.at("+"), "orange" if supply == PI_3V3 else "red", "knob's supply")
    sheet.join(GROUND, knob.at("GND"), "black", "ground")
    text = f"Go by the names printed beside the module's pins. {advice}"
    rating = "With push switch, 6 mm D-shaft, threaded bush and nut"
    return GuideFacts(
        steps=[BuildStep("Wire the knob", text, check, (), check_commands, sheet)],
        parts=[Item(1, "KY-040 rotary encoder module", rating, "Some are sold with no thread.")],
        loads=[Load("Knob's pull-ups", 1, 2, "All contacts closed")],
        sources=[sources.KY040],
    )
