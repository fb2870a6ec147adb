"""`Controls` on a simulated clock: `Bench` for wires, and `Rig` for sampled devices."""

from hardware.faults import Faults
from hardware.inputs.controls import Controls
from hardware.inputs.events import Device, Input, KnobButton, Press, Report
from hardware.inputs.race import finish
from hardware.mock.clock import SimulatedLoop
from tests.hardware.inputs.signals import B1, B2, B3, B4
from wiring.config import Config

FIRST, SECOND, FAST = Device("1-1", 8_000), Device("1-2", 8_000), Device("1-3", 1_000)
KNOB = (*KnobButton, Input.KNOB_PUSH)


class Bench:
    def __init__(self):
        self.loop, self.faults = SimulatedLoop(), Faults()
        self.controls = Controls(self.loop, Config(), self.faults)
        self.controls.when_gesture = self._hear
        self.heard, self.heard_at = [], []

    def _hear(self, gesture):
        self.heard.append(gesture)
        self.heard_at.append(self.loop.now_us())

    def send(self, edges, late_us=0):
        for edge in edges:
            self.loop.call_at(edge.time_us + late_us, lambda edge=edge: self.controls.on_edge(edge))


class Rig:
    def __init__(self, devices):
        self.loop = SimulatedLoop()
        self.faults = Faults()
        self.controls = Controls(self.loop, Config(), self.faults)
        self.heard = []
        self.controls.when_gesture = lambda it: self.heard.append((self.loop.now_us(), it))
        for device, buttons in devices.items():
            self.controls.on_attach(device, dict.fromkeys(buttons, False))

    def until(self, time_us):
        self.loop.advance(max(0, time_us - self.loop.now_us()) / 1e6)

    def report(self, time_us, device, down=(), up=()):
        self.until(time_us)
        levels = dict.fromkeys(down, True) | dict.fromkeys(up, False)
        self.controls.on_report(Report(time_us, device, levels))
        self.until(time_us)

    def all(self, kind=object):
        self.loop.advance(0.1)
        return [gesture for _, gesture in self.heard if isinstance(gesture, kind)]

    def drawn(self, may_win=lambda press: True):
        """Those among whom the lot is drawn, or the winner alone."""
        winner, tied = finish(next(filter(may_win, self.all(Press))), may_win)
        return {press.input for press in tied or [winner]}


def one_set():
    return Rig({FIRST: (B1, B2, B3, B4, *KNOB)})
