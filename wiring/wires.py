"""Names where each part's signal wire is connected, for faults and the doctor."""

from wiring.config import Config
from wiring.drivers.kinds import wiring_of


def input_wire(config: Config, name: str) -> str:
    """`name` is as in an edge trace: `buzzer3`, `knob_a`, `knob_b` or `knob_push`."""
    if name.startswith("knob_"):
        return wiring_of(config).knob.wire(config, name.removeprefix("knob_"))
    return wiring_of(config).buzzers.wire(config, int(name.removeprefix("buzzer")))


def lamp_wire(config: Config, buzzer: int) -> str:
    return wiring_of(config).lamps.wire(config, buzzer)


def servo_wire(config: Config, board: int) -> str:
    return wiring_of(config).servos.wire(config, board)
