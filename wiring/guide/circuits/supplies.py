"""The wires that bring the supplies and ground to the circuit board."""

from collections.abc import Iterator

from wiring.config import Config
from wiring.guide.terminals import (
    GROUND,
    NANO_5V,
    PI_3V3,
    PI_5V,
    has_breadboard,
    has_circuit_board,
    nano_pin,
    pi_pin,
)
from wiring.guide_data.circuit import Subsystem
from wiring.guide_data.facts import BuildStep


def supply_steps(config: Config, others: list[Subsystem]) -> Iterator[BuildStep]:
    """Feed just those strips that the others draw on."""
    wanted = {link.start for other in others for link in other.links.values()}
    if not has_circuit_board(others):
        return
    circuit = Subsystem("supplies")
    if PI_3V3 in wanted:
        circuit.join(pi_pin(17), PI_3V3, "orange", "3.3 V supply")
    if PI_5V in wanted:
        circuit.join(pi_pin(2), PI_5V, "red", "5 V supply")
    if config.pi != "none":
        circuit.join(pi_pin(6), GROUND, "black", "ground")
    if NANO_5V in wanted:
        circuit.join(nano_pin("5V"), NANO_5V, "red", "5 V supply")
    if config.uses_bridge:
        circuit.join(nano_pin("GND"), GROUND, "black", "ground")
    advice = (
        "Peel the jumpers off their ribbon one by one. Their colours only help you to trace them: "
        "if one runs out, take another. Check each pin twice, since 5 V on the wrong one can "
        "destroy a board."
    )
    if has_breadboard(config):
        text = (
            "The tables call each set of joined holes a strip. A jumper's plug goes into the "
            f"breadboard, and its socket on to a pin. {advice}"
        )
        yield BuildStep("Feed the breadboard", text, subsystem=circuit, minutes=3)
        return
    yield BuildStep(
        "Feed the stripboard",
        "The iron burns: keep it in its stand and children away, open a window, and wash your "
        "hands afterwards. To solder, heat leg and copper together for two seconds, and feed in a "
        "little solder. Snip off any spare leg, holding its end so that it can't fly. Before any "
        "jumper goes on, set the meter to its beeper, which sounds when the probes touch. It must "
        "stay silent across every cut, and between each joint and the strips beside it: a missed "
        "cut can put 5 V on a pin. A jumper's socket goes on to a header pin, and a link is a "
        f"piece of the hook-up wire. {advice}",
        "Power up, set the meter to DC volts, and hold its black probe on the ground wire's joint. "
        "With the red one, each other joint in the table reads the voltage in its strip's name "
        "(3V3 is 3.3 V). If not, unplug at once, and count the pins again.",
        subsystem=circuit,
        minutes=40,
    )
