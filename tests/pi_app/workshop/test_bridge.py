"""The same routines, on the shipped firmware in simavr."""

from types import SimpleNamespace

import pytest

from hardware.inputs.events import Input
from pi_app.workshop.checks.access import check_access
from pi_app.workshop.findings import Verdict
from pi_app.workshop.stand_in import StandIn
from tests.firmware_bridge.simulator.laptop import Laptop
from tests.firmware_bridge.simulator.live import LiveNano
from tests.firmware_bridge.simulator.rig import Rig
from tests.pi_app.workshop.maker import troubles
from wiring.config import Bridge, Buzzers, Config, Knob
from wiring.load import load_config

pytestmark = pytest.mark.firmware


class MakersLaptop(Laptop):
    def __init__(self, rig, config_path):
        super().__init__(rig, config_path)
        self.host = self.daemon.host
        mock = SimpleNamespace(config=rig.config)
        self.stand_in = StandIn(rig.loop, mock, lambda key: self.runner.on_key(key))
        self.stand_in.press = lambda input: rig.press(input, bounce_ms=3)
        self.stand_in.turn = lambda: rig.turn(1, click_ms=40)
        self.stand_in.lit_lamps = lambda: rig.chip.lit_lamps
        self.stand_in.board_angles = lambda: tuple(
            round(pulses[-1].width_us) if pulses else 0 for pulses in rig.chip.pulses.values()
        )

    def start(self, entry, label):
        fingers = self.fingers
        for moves in (fingers.hold_knob(), fingers.choose(entry), fingers.choose(label)):
            self.perform(moves)
        self.runner = self.host.step
        self.runner.when_prompted = self.stand_in.on_prompt

    def finish(self):
        self.rig.wait_until(lambda: self.host.step is not self.runner, 180)
        return self.runner.findings


@pytest.fixture
def laptop(tmp_path):
    with Rig(tmp_path) as rig:
        yield MakersLaptop(rig, tmp_path / "cabinet.toml")


def test_every_part_is_tested_and_a_swap_is_named_by_the_nanos_pins(laptop):
    press, swaps = laptop.stand_in.press, {Input.BUZZER1: Input.BUZZER2}
    laptop.stand_in.press = lambda input: press(swaps.get(input, input))
    laptop.start("Test parts", "All")
    findings = laptop.finish()
    assert list(troubles(findings)) == ["Buzzer 1 is swapped"]
    assert findings[1].note == "Move Nano A1 to Nano A0"
    assert len(findings) == 1 + 6 + 6 + 2 + 4


def test_an_unplugged_bridge_is_not_taken_for_dead_buzzers(laptop):
    laptop.start("Test parts", "All")
    laptop.rig.wait(2)
    laptop.rig.unplug()
    assert set(troubles(laptop.finish())) == {"No bridge", "Plug in the bridge"}


def test_a_servo_on_the_bridge_is_calibrated(laptop):
    laptop.start("Calibrate", "Board 1")
    laptop.rig.wait_until(lambda: laptop.daemon.view.big == "600")
    laptop.rig.turn(4)
    assert troubles(laptop.finish()) == {}
    assert load_config(laptop.host.config_path).servos.ends_us[0] == (640, 2400)
    assert round(laptop.rig.chip.pulses[1][-1].width_us) == 640


def test_the_command_reports_the_firmware(tmp_path, pi):
    port = tmp_path / "ttyUSB0"
    buzzers = Buzzers(driver="bridge", lamp_driver="bridge")
    config = Config(buzzers=buzzers, knob=Knob(driver="bridge"), bridge=Bridge(port=str(port)))
    with LiveNano(port):
        (finding,) = check_access(config, pi.computer)
    assert finding.verdict is Verdict.OK
    assert "runs this Buzztower's firmware" in finding.detail
