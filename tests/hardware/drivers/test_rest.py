"""What `buzztower rest` asks of each driver, after a daemon that never closed its parts."""

import pytest

from hardware.driver_kinds import drivers_of
from hardware.faults import Faults
from hardware.mock.cabinet import MockCabinet
from hardware.mock.clock import SimulatedLoop
from hardware.ports import Ports
from tests.hardware.bench import noise
from tests.wiring.cabinets import cabinet
from wiring.errors import Failure

SERVOS = ["", 'pi = 5\nservos.driver = "pwm"']


def mocked(text=""):
    loop, config = SimulatedLoop(), cabinet(text)
    mock = MockCabinet(loop, config)
    return drivers_of(config), Ports(loop, config, Faults(), mock.i2c.open_bus, mock.devices), mock


@pytest.mark.parametrize("text", SERVOS)
def test_the_servos_are_released(text):
    drivers, ports, mock = mocked(text)
    servos, pulses = drivers.servos.open(ports), drivers.servos.mock_pulses(mock.devices)
    servos.pulse(1, 1500)
    servos.pulse(4, 1500)
    ports.loop.advance(1)
    assert pulses.width_us(0)
    drivers.servos.rest(ports)
    assert [pulses.width_us(channel) for channel in range(4)] == [None] * 4


@pytest.mark.parametrize("text", SERVOS)
def test_a_missing_servo_driver_is_reported(text):
    drivers, ports, mock = mocked(text)
    mock.i2c.is_enabled = mock.pwm.is_enabled = False
    with pytest.raises(Failure, match="did not answer"):
        drivers.servos.rest(ports)


def test_the_lamps_and_the_oled_go_dark():
    drivers, ports, mock = mocked()
    drivers.lamps.open(ports).show({1, 6})
    drivers.oled.open(ports).show(lambda: noise(0))
    ports.loop.advance(1)
    assert (mock.pins.lit_lamps, mock.i2c.panel.is_on) == ({1, 6}, True)
    drivers.lamps.rest(ports)
    drivers.oled.rest(ports)
    assert (mock.pins.lit_lamps, mock.i2c.panel.is_on) == (set(), False)
