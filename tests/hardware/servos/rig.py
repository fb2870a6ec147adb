"""Boards on a real driver over its mock, with a record of the pulses that came out."""

from hardware.mock.pwm import MockPwm
from hardware.servos import Boards
from hardware.servos.kernel_pwm import KernelPwm
from hardware.servos.pca9685 import Pca9685
from tests.hardware.bench import Bench
from wiring import config

LIMP = (None,) * 4


class Rig(Bench):
    def __init__(self, driver="pca9685", **settings):
        if driver == "pwm":
            settings.setdefault("pins", (12, 13, 18, 19))
        super().__init__(config.Config(servos=config.Servos(driver=driver, **settings)))
        servos = self.config.servos
        self.outputs = self.i2c.servo_board
        self.servos = None
        if driver == "pwm":
            self.outputs = MockPwm(self.loop, self.config)
            self.servos = KernelPwm(self.loop, servos, self.outputs, self.faults)
        elif driver == "pca9685":
            self.servos = Pca9685(self.loop, servos, self.i2c.open_bus, self.faults)
        self.boards = Boards(self.loop, servos, self.servos)
        self.pulses = []  # (seconds, the four widths), at each change
        self.motions = []
        self.outputs.when_changed = self._note_pulses
        self.boards.when_changed = lambda: self.motions.append(self.boards.motion)

    @property
    def widths(self):
        return tuple(self.outputs.width_us(channel) for channel in range(4))

    def path(self, board):
        return [widths[board - 1] for _, widths in self.pulses if widths[board - 1]]

    def start_of(self, board):
        return next(seconds for seconds, widths in self.pulses if widths[board - 1])

    def most_at_once(self):
        return max(4 - widths.count(None) for _, widths in self.pulses)

    def _note_pulses(self):
        if self.widths != (self.pulses[-1][1] if self.pulses else LIMP):
            self.pulses.append((self.loop.now_us() / 1e6, self.widths))
