"""The real input and lamp drivers, on mock pins."""

from hardware.drivers.gpio import buzzer_pins, knob_pins, lamp_pins
from hardware.faults import Faults
from hardware.gpio import GpioLamps, GpioSwitches
from hardware.inputs.controls import Controls
from hardware.inputs.events import Press, Turn
from hardware.mock.clock import SimulatedLoop
from hardware.mock.pins import MockPins
from wiring.config import Config


class Rig:
    def __init__(self, config=None, *, loop=None, seed=0, start=True):
        config = config or Config()
        self.loop = loop or SimulatedLoop()
        self.pins = MockPins(self.loop, config, seed)
        self.lamps = GpioLamps(self.pins.factory, lamp_pins(config))
        inputs = buzzer_pins(config) | (knob_pins(config) if config.knob.driver == "gpio" else {})
        self.switches = GpioSwitches(self.pins.factory, inputs, self.loop)
        self.controls = Controls(self.loop, config, Faults())
        self.gestures, self.edges = [], []
        self.controls.when_gesture = self.gestures.append
        self.controls.when_edge = self.edges.append
        if start:
            self.start()

    def start(self):
        self.switches.start(self.controls)

    @property
    def pressed(self):
        return [gesture.input for gesture in self.gestures if isinstance(gesture, Press)]

    @property
    def clicks(self):
        return [gesture.clicks for gesture in self.gestures if isinstance(gesture, Turn)]
