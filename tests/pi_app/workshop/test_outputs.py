import pytest

from hardware.inputs.events import Input
from hardware.mock_chips.panel import MockPanel
from pi_app.workshop.findings import Verdict
from pi_app.workshop.prompts import Cue
from tests.pi_app.workshop.maker import Maker, record_pulses, troubles, widths_us
from wiring.config import Config, Oled, Servos, Sound


def test_a_dead_lamp(maker):
    maker.table.pins.cut_lamp(3)
    found = troubles(maker.test("Lamps"))
    assert list(found) == ["Lamp 3 is dead"]
    assert "GPIO11 (pin 23)" in found["Lamp 3 is dead"]


def test_swapped_lamps(maker):
    maker.table.pins.swap_lamps(1, 6)
    found = troubles(maker.test("Lamps"))
    assert list(found) == ["Lamp 1 is swapped", "Lamp 6 is swapped"]
    assert "(pin 21) lights lamp 6, which belongs on GPIO25 (pin 22)" in found["Lamp 1 is swapped"]


@pytest.mark.parametrize(
    ("wiring", "briefs"),
    [
        (lambda lit: lit | {2}, ["Lamp 2 is stuck on"]),
        (lambda lit: lit ^ {2}, ["Lamp 2 is inverted"]),
        (lambda lit: lit | {3} if 2 in lit else lit, ["Lamp 2 is shorted"]),
        (lambda lit: lit ^ {1, 2, 3, 4, 5, 6}, ["Lamps stay lit"]),
    ],
)
def test_a_lamp_that_is_lit_when_it_should_not_be(maker, wiring, briefs):
    maker.stand_in.lit_lamps = lambda: wiring(maker.table.lit_lamps)
    found = troubles(maker.test("Lamps"))
    assert list(found) == briefs
    assert "GPIO10 (pin 19)" in found[briefs[0]]


def test_pressing_the_blinking_buzzer_answers_even_if_its_switch_is_swapped(maker):
    maker.table.pins.swap(1, 2)
    maker.start("Test parts", "All").help(but=[Cue.BLINKING_LAMP]).reach(Cue.BLINKING_LAMP)
    maker.table.press(1)
    maker.table.wait(0.1)
    assert maker.runner.findings[-1].brief == "Lamp 1 OK"


def with_panel(make_table, driven_as, fitted, *, status=None):
    table = make_table(Config(oled=Oled(chip=driven_as)))
    panel = table.i2c.panel = MockPanel(table.loop, fitted)
    panel.fixed_status = status
    table.i2c.plug(0x3C, panel)
    table.i2c.glitch(0x3C, seconds=1)  # so that the driver sets the new panel up
    table.wait(12)
    return Maker(table)


@pytest.mark.parametrize("status", [None, 0x00], ids=["telling", "untelling"])
@pytest.mark.parametrize(("driven_as", "fitted"), [("ssd1306", "sh1106"), ("sh1106", "ssd1306")])
def test_the_other_oled_chip_is_told_by_eye(make_table, driven_as, fitted, status):
    (finding,) = with_panel(make_table, driven_as, fitted, status=status).test("OLED")
    assert finding.verdict is Verdict.FAIL
    assert f'"{fitted}"' in finding.detail


def test_the_status_byte_warns_even_if_nobody_looks(make_table):
    (finding,) = with_panel(make_table, "ssd1306", "sh1106").start("Test parts", "OLED").finish()
    assert (finding.verdict, finding.note) == (Verdict.WARN, 'Set chip = "sh1106"')


@pytest.mark.parametrize("chip", ["ssd1306", "sh1106"])
@pytest.mark.parametrize("status", [0x06, 0x08])
def test_a_whole_frame_outranks_the_status_byte(make_table, chip, status):
    assert troubles(with_panel(make_table, chip, chip, status=status).test("OLED")) == {}


def test_a_missing_oled(maker):
    maker.table.i2c.unplug(0x3C)
    assert "GPIO2 (pin 3)" in troubles(maker.test("OLED"))["No OLED"]


def test_a_silent_amplifier_has_its_pins_named(make_table):
    maker = Maker(make_table(Config(sound=Sound(output="i2s"))))
    maker.stand_in.hears_chime = lambda: False
    detail = troubles(maker.test("Speaker"))["The speaker is silent"]
    assert all(f"(pin {pin})" in detail for pin in (12, 35, 40))


def test_a_missing_sound_card(maker):
    maker.table.mixer.is_plugged = False
    assert list(troubles(maker.test("Speaker"))) == ["No sound"]


def test_a_muted_cabinet_chimes_for_the_test_alone(maker):
    maker.host.presenter.volume = 0
    assert troubles(maker.test("Speaker")) == {}
    assert maker.host.presenter.volume == 0


def rewire_servos(maker, channels):
    """Each board follows the channel given for it, or with None stands still."""

    def angles():
        return tuple(0 if c is None else maker.table.cabinet.board_angles[c] for c in channels)

    maker.stand_in.board_angles = angles
    return troubles(maker.test("Servos"))


def test_a_dead_servo_on_the_header_is_named_by_its_pin(make_table):
    servos = Servos(driver="pwm", pins=(12, 13, 18, 19))
    found = rewire_servos(Maker(make_table(Config(pi="5", servos=servos))), [0, None, 2, 3])
    assert list(found) == ["Servo 2 is dead"]
    assert "GPIO13 (pin 33)" in found["Servo 2 is dead"]


def test_swapped_servos(maker):
    found = rewire_servos(maker, [0, 1, 3, 2])
    assert list(found) == ["Servo 3 is swapped", "Servo 4 is swapped"]
    assert "channel 2 moves board 4" in found["Servo 3 is swapped"]


def test_with_no_servo_moving_their_supply_is_suspected(maker):
    assert "fuse" in rewire_servos(maker, [None] * 4)["No servo moves"]


def waving(maker):
    return maker.start("Test parts", "Servos").help().reach(Cue.MOVING_BOARD)


def test_a_servo_board_that_drops_out_in_mid_wave(maker):
    waving(maker).table.i2c.unplug(0x40)
    assert list(troubles(maker.finish())) == ["No servo board"]


def test_a_supply_that_sags_as_a_servo_moves(maker, pi):
    waving(maker)
    pi.set_undervolted(True)
    assert "as a servo moved" in troubles(maker.finish())["Under-voltage"]


def test_a_lead_that_picks_up_a_servo(maker):
    waving(maker).table.pins.spike(4)
    assert "1 spike while the servos moved" in troubles(maker.finish())["Buzzer 4 is noisy"]


def test_a_buzzer_stops_a_waving_servo(maker):
    table = waving(maker).table
    assert any(widths_us(table))
    table.press(Input.BUZZER3)
    table.wait(0.02)
    assert not any(widths_us(table))
    assert list(troubles(maker.finish())) == ["Servo 1 onwards: skipped"]


def test_no_servo_moves_until_the_maker_says_so(maker):
    pulsed = record_pulses(maker.table)
    found = troubles(maker.start("Test parts", "Servos").finish())
    assert found == {"Servos: skipped": "Servos: skipped, as there was no answer."}
    assert pulsed == []
