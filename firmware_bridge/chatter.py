"""Reports a noisy input: one that the firmware has throttled for longer than a bounce lasts."""

from firmware_bridge.protocol import INPUT_BITS
from hardware.faults import Faults, brief
from hardware.inputs.events import BUZZER_NUMBERS, Input
from hardware.inputs.noisy import noisy_buzzer
from wiring import nano

_LONGEST_BOUNCE_US = 100_000
_CALM_US = 5_000_000
_WIRES = {
    **{
        buzzer: (f"Buzzer {number}", noisy_buzzer(number), nano.BUZZER_PINS[number - 1])
        for buzzer, number in BUZZER_NUMBERS.items()
    },
    Input.KNOB_A: ("Knob A", brief("Knob A is noisy"), nano.KNOB_PINS["a"]),
    Input.KNOB_B: ("Knob B", brief("Knob B is noisy"), nano.KNOB_PINS["b"]),
    Input.KNOB_PUSH: ("Knob switch", brief("Knob switch is noisy"), nano.KNOB_PINS["push"]),
}


class ChatterWatch:
    """Give it each report's `throttled` bits. A fault clears after five calm seconds."""

    def __init__(self, faults: Faults) -> None:
        self._faults = faults
        self._throttled_since_us: dict[Input, int] = {}
        self._calm_at_us: dict[Input, int] = {}

    def note(self, throttled: int, time_us: int) -> None:
        if not (throttled or self._throttled_since_us or self._calm_at_us):
            return
        for contact, (name, warning, pin) in _WIRES.items():
            part = f"wire on the bridge's {pin}"
            if not throttled & INPUT_BITS[contact]:
                self._throttled_since_us.pop(contact, None)
                if time_us > self._calm_at_us.get(contact, time_us):
                    del self._calm_at_us[contact]
                    self._faults.clear(part)
            elif (
                time_us > self._throttled_since_us.setdefault(contact, time_us) + _LONGEST_BOUNCE_US
            ):
                self._calm_at_us[contact] = time_us + _CALM_US
                self._faults.report(
                    part,
                    warning,
                    f"{name}, on the bridge's {pin}, closes thousands of times a second, so only "
                    "some of its edges are kept. Look for a loose joint, and lead the wire away "
                    "from the servos' leads.",
                )
