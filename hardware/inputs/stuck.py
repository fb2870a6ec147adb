"""Reports a fault for a switch that stays closed for too long."""

from functools import partial

from hardware.faults import Faults, brief
from hardware.inputs.events import BUZZER_NUMBERS, Input
from hardware.loop import Loop, Timer
from wiring.config import Config
from wiring.drivers.kinds import wiring_of
from wiring.wires import input_wire

FOUND_CLOSED_SECONDS = 1.0
HELD_SECONDS = 20.0

_WIRE_REMEDY = "check that its wire is on the switch's NO terminal and is not shorted to ground"
_INVERTED_REMEDY = "check that its wire is whole and on the NC terminal, as buzzers.inverted says"
_USB_REMEDY = "lift off whatever is lying on it"


class StuckWatch:
    """Times each closed switch. `stuck` has those that have a fault open."""

    def __init__(self, loop: Loop, config: Config, faults: Faults) -> None:
        self.stuck: set[Input] = set()
        self._loop = loop
        self._config = config
        self._faults = faults
        self._timers: dict[Input, Timer] = {}

    def went_down(self, input: Input, patience_seconds: float) -> None:
        if input not in self._timers:
            report = partial(self._report, input)
            self._timers[input] = self._loop.call_later(patience_seconds, report)

    def came_up(self, input: Input) -> None:
        if timer := self._timers.pop(input, None):
            timer.cancel()
        if input in self.stuck:
            self.stuck.remove(input)
            self._faults.clear(_part(input))

    def _report(self, input: Input) -> None:
        self.stuck.add(input)
        warning = brief("The knob is stuck")
        if input in BUZZER_NUMBERS:
            warning = brief("Buzzer {number} is stuck", number=BUZZER_NUMBERS[input])
        drivers = wiring_of(self._config)
        is_on_usb = (drivers.buzzers if input in BUZZER_NUMBERS else drivers.knob).is_on_usb
        remedy = _USB_REMEDY if is_on_usb else _WIRE_REMEDY
        level, moves = "closed", "opens"
        if input in BUZZER_NUMBERS and self._config.buzzers.inverted:
            level, moves, remedy = "open", "closes", _INVERTED_REMEDY
        self._faults.report(
            _part(input),
            warning,
            f"{warning}: {input_wire(self._config, input)} stays {level}, and counts for"
            f" nothing until it {moves}. Free the button, or {remedy}.",
        )


def _part(input: Input) -> str:
    if input in BUZZER_NUMBERS:
        return f"switch of buzzer {BUZZER_NUMBERS[input]}"
    return "switch of the knob"
