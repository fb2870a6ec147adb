"""Servos on a controller at the end of one serial wire."""

from hardware.driver_kinds import ServoDriver
from hardware.mock_chips.changes import Watched
from wiring.drivers.facts import BootSetting, Claim, Key
from wiring.errors import Failure
from wiring.reading import values

DATA = Key("servos.data", values.pin, 12)


class MockController(Watched):
    is_present = True

    def __init__(self, loop, config):
        super().__init__(loop)
        self.widths = {}

    def width_us(self, channel):
        return self.widths.get(channel + 1)

    def pulse(self, board, width_us):
        self.widths[board] = width_us
        self._note_change()

    def release(self, board):
        self.pulse(board, None)

    def close(self):
        self.widths.clear()


class ChainServos(ServoDriver):
    own_keys = (DATA,)

    def claims(self, config):
        yield Claim(DATA.of(config), "the servo chain", DATA.name)

    def boot_settings(self, config):
        yield BootSetting(f"dtoverlay=chain,pin={DATA.of(config)}", "Starts the chain.")

    def summary(self, config):
        return "four, on a chain"

    def wire(self, config, board):
        return f"link {board} of the chain"

    def guide(self, config):
        from wiring.guide.circuits.servos import powered_servos
        from wiring.guide.terminals import gpio

        return powered_servos(config, [gpio(DATA.of(config))])

    def open(self, ports):
        return ports.mock.get(MockController)

    def mock_pulses(self, mock):
        return mock.get(MockController)

    def rest(self, ports):
        raise Failure("The chain is out of reach.")
