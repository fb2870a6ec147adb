"""Parts that differ from the guide's own: they play with their key, and the doctor names it."""

from contextlib import closing

import pytest

from hardware.driver_kinds import drivers_of
from hardware.faults import Faults
from hardware.inputs.events import Press
from hardware.mock.cabinet import MockCabinet
from hardware.mock.clock import SimulatedLoop
from hardware.ports import Ports
from pi_app.cabinet.parts import Cabinet
from tests.hardware.bench import noise, same
from tests.pi_app.workshop.maker import troubles
from tests.wiring.cabinets import cabinet
from wiring.config import Knob
from wiring.load import load_config

ALL = """
buzzers = {inverted = true, lamps_inverted = true}
knob.step = "quarter"
oled = {chip = "ssd1309", reset = 4, upside_down = true}
"""


class Parts:
    """The drivers on their mock, with no daemon."""

    def __init__(self, text):
        self.loop, self.faults = SimulatedLoop(), Faults()
        self.mock = MockCabinet(self.loop, cabinet(f'sound.output = "none"\n{text}'))
        self.panel = self.mock.i2c.panel
        self.cabinet = Cabinet(self.loop, self.mock.config, self.faults, self.mock)

    def shows(self, image):
        self.cabinet.oled.show(lambda: image)
        self.loop.advance(0.2)
        return same(self.panel.image(), image)


def test_a_table_plays_alike_with_every_key(make_table):
    seen = []
    for table in (make_table(), make_table(cabinet(ALL))):
        table.start("Pictureka!", players=2)
        table.tap(1)
        table.pause()
        table.turn(2)
        table.wait(0.5)
        seen.append((table.view, table.lit_lamps, table.oled.tobytes(), table.faults))
    assert seen[0] == seen[1]


def test_normally_closed_switches_rest_quietly_and_race_by_first_movement():
    parts, gestures = Parts("buzzers.inverted = true"), []
    parts.cabinet.controls.when_gesture = gestures.append
    parts.loop.advance(30)
    assert not parts.mock.pins.factory.pin(5).state
    assert (gestures, parts.faults.open) == ([], {})
    start_us = parts.loop.now_us()
    parts.mock.pins.press(3, bounce_ms=8)
    parts.mock.pins.press(1, after_ms=0.5)
    parts.loop.advance(0.2)
    presses = [each for each in gestures if isinstance(each, Press)]
    assert [each.input for each in presses] == ["buzzer3", "buzzer1"]
    assert [each.time_us - start_us for each in presses] == pytest.approx([0, 500], abs=2)


def test_inverted_lamps_are_dark_unless_they_are_shown():
    parts = Parts("buzzers.lamps_inverted = true")
    pins = parts.mock.pins
    assert pins.lit_lamps == set()
    parts.cabinet.lamps.show({2})
    assert (pins.lit_lamps, pins.factory.pin(10).is_driven_low) == ({2}, True)
    parts.cabinet.lamps.close()
    assert pins.lit_lamps == set()
    pins.factory.pin(9).state = False  # as a daemon that was killed would leave it
    config = parts.mock.config
    with closing(Ports(parts.loop, config, Faults(), mock=parts.mock.devices)) as ports:
        drivers_of(config).lamps.rest(ports)
        assert pins.lit_lamps == set()
    assert pins.lit_lamps == set()


@pytest.mark.parametrize("chip", ["ssd1306", "ssd1309", "sh1106"])
def test_an_upside_down_oled_is_upright_for_the_same_bytes(chip):
    usual, turned = (
        Parts(f'oled = {{chip = "{chip}", upside_down = {way}}}') for way in ("false", "true")
    )
    assert usual.shows(noise(1))
    assert turned.shows(noise(1))
    assert turned.mock.i2c.bytes_sent == usual.mock.i2c.bytes_sent
    turned.panel.is_upside_down = False
    assert same(turned.panel.image(), noise(1).rotate(180))


@pytest.mark.parametrize("others", ["", 'buzzers.driver = "bridge"'])
def test_an_ssd1309_is_reset_at_the_start_and_after_losing_power(others):
    parts = Parts(f'oled = {{chip = "ssd1309", reset = {17 if others else 4}}}\n{others}')
    assert parts.shows(noise(1))
    parts.panel.lose_power()
    assert parts.shows(noise(2))
    parts.mock.i2c.unplug(0x3C)
    parts.mock.i2c.glitch(0x3C)
    parts.mock.i2c.plug(0x3C)
    assert parts.shows(noise(3))
    assert parts.faults.open == {}


def test_a_lit_oled_that_cannot_be_read_is_not_blinked_by_resets():
    parts = Parts('oled = {chip = "ssd1309", reset = 4}')
    parts.panel.is_readable = False
    parts.loop.advance(60)
    assert parts.shows(noise(1))
    assert parts.panel.resets == 1


def test_the_doctor_passes_a_cabinet_with_every_key(maker_of):
    maker = maker_of(ALL + 'servos.driver = "none"')
    assert troubles(maker.test("All")) == {}


@pytest.mark.parametrize(("says", "should"), [("false", "true"), ("true", "false")])
class TestTheDoctorNamesTheKey:
    def test_for_switches(self, maker_of, says, should):
        maker = maker_of(f"buzzers = {{count = 2, inverted = {says}}}").start(
            "Test parts", "Buzzers"
        )
        for buzzer in (1, 2):
            maker.table.pins.invert(buzzer)
        maker.table.wait(0.1)
        found = troubles(maker.help().finish())
        assert f"buzzers.inverted = {should}" in found["All are inverted"]

    def test_for_lamps(self, maker_of, says, should):
        maker = maker_of(f"buzzers = {{count = 2, lamps_inverted = {says}}}")
        maker.table.pins.lamps_light_low ^= True
        (detail,) = troubles(maker.test("Lamps")).values()
        assert f"buzzers.lamps_inverted = {should}" in detail

    def test_for_the_oled(self, maker_of, says, should):
        maker = maker_of(f"oled.upside_down = {says}")
        maker.table.i2c.panel.is_upside_down ^= True
        (detail,) = troubles(maker.test("OLED")).values()
        assert f"oled.upside_down = {should}" in detail


def test_lamps_that_never_go_out_are_not_called_inverted(maker_of):
    maker = maker_of("buzzers.count = 2")
    maker.stand_in.lit_lamps = lambda: {1, 2}
    assert "driver chip's ground" in troubles(maker.test("Lamps"))["Lamps stay lit"]


def test_a_broken_wire_to_a_normally_closed_switch_is_named_as_such(maker_of):
    maker = maker_of("buzzers = {count = 2, inverted = true}")
    maker.table.pins.cut(2)
    maker.table.wait(21)
    assert "GPIO6 (pin 31) stays open" in maker.table.faults[0]
    assert "a break in that wire" in troubles(maker.test("Buzzers"))["Buzzer 2 is stuck"]


def test_the_doctor_asks_for_the_reset_pin_of_a_blank_ssd1309(maker_of):
    maker = maker_of('oled.chip = "ssd1309"')
    maker.table.i2c.panel.needs_reset = True
    assert "oled.reset" in troubles(maker.test("OLED"))["The OLED is dark"]


def test_a_quarter_step_knob_is_found_and_saved(maker_of):
    maker = maker_of("").start("Test parts", "Knob")
    maker.table.pins.knob = Knob(step="quarter")
    detail = troubles(maker.help().finish())["Wrong knob step"]
    assert 'four clicks make one step. Set knob.step to "quarter"' in detail
    maker = maker_of("").start("Calibrate", "Knob")
    maker.table.pins.knob = Knob(step="quarter")
    maker.help().finish()
    assert load_config(maker.path).knob.step == "quarter"


def test_a_dark_oled_that_has_a_reset_pin_has_that_wire_named(maker_of):
    maker = maker_of('oled = {chip = "ssd1309", reset = 4}')
    maker.table.i2c.unplug(0x3C)
    maker.table.wait(6)
    assert "from GPIO4 (pin 7) to its RES pin" in troubles(maker.test("OLED"))["No OLED"]
