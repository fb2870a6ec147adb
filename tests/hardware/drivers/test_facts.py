"""What each driver says of its part in a summary, and the settings that it refuses."""

import pytest

from hardware.driver_kinds import drivers_of
from tests.wiring.cabinets import cabinet, problems

BRIDGE = "".join(f'{part}.driver = "bridge"\n' for part in ("buzzers", "knob", "servos"))
PWM = 'pi = 5\nservos.driver = "pwm"\n'


@pytest.mark.parametrize(
    ("text", "kind", "place", "summary", "wire"),
    [
        (BRIDGE, "buzzers", 3, "6, on the bridge", "A2"),
        (BRIDGE, "lamps", 1, "6, on the bridge", "QB"),
        (BRIDGE, "knob", "push", "on the bridge", "D4"),
        (BRIDGE, "servos", 1, "four, on the bridge", "D9"),
        (PWM, "servos", 2, "four, on hardware PWM", "GPIO13"),
        ("buzzers.lamps = []", "lamps", 1, "none", "no wire"),
        ('servos.driver = "none"', "servos", 1, "none: boards are turned by hand", "no wire"),
    ],
)
def test_a_part_is_summarised_and_its_wire_named(text, kind, place, summary, wire):
    config = cabinet(text)
    driver = getattr(drivers_of(config), kind)
    assert driver.summary(config) == summary
    assert wire in driver.wire(config, place)


def test_the_bridges_servos_are_mocked_by_a_pca9685():
    config = cabinet('servos.driver = "bridge"')
    assert drivers_of(config).servos.on_mock(config) == cabinet("")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("buzzers.pins = [5]", "1 listed. List 2 to 6 pins"),
        ("buzzers = {count = 3, pins = [5, 6]}", "3, but buzzers.pins lists 2"),
        ("buzzers = {pins = [5, 6], lamps = [9, 10, 11]}", "3 listed, for 2 buzzers"),
        ("servos.address = 0x70", "0x70 can't be a PCA9685's own"),
        ('servos.driver = "pwm"', "needs the four hardware PWM channels of a Pi 5"),
        (PWM + "servos.pins = [12, 13, 18]", "3 listed, for 4 boards"),
        (PWM + "servos.pins = [12, 13, 18, 4]", "for servo 4, is no hardware PWM pin. Use GPIO19"),
        (PWM + "servos.pins = [12, 13, 18, 12]", "for both servo 1 and servo 4. Use GPIO19"),
    ],
)
def test_a_setting_that_cannot_work_is_refused(text, message):
    assert message in problems(text)[0]
