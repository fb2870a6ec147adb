from itertools import pairwise

import pytest

from hardware.inputs.events import Input
from pi_app.workshop.calibration.ends import LIMP_SECONDS
from pi_app.workshop.findings import Verdict
from pi_app.workshop.prompts import Cue
from tests.pi_app.workshop.maker import Maker, record_pulses, troubles, widths_us
from wiring.config import MAX_PULSE_US, MIN_PULSE_US, Config, Knob
from wiring.load import DEFAULT_CONFIG, load_config


@pytest.fixture
def path(maker, tmp_path):
    path = maker.host.config_path = tmp_path / "etc" / "cabinet.toml"
    path.parent.mkdir()
    path.write_text(DEFAULT_CONFIG.read_text())
    return path


def at_home_end(maker, board=2):
    return maker.start("Calibrate", f"Board {board}").help(but=[Cue.SERVO_END]).reach(Cue.SERVO_END)


def move_ends(table, clicks):
    for count in clicks:
        table.turn(count)
        table.wait(2.5)
        table.click()


def set_ends(maker, *clicks):
    move_ends(at_home_end(maker).table, clicks)
    return maker.finish()


def test_new_ends_change_one_line_and_take_effect_at_once(maker, path):
    assert troubles(set_ends(maker, 5, -10)) == {}
    before, after = DEFAULT_CONFIG.read_text().splitlines(), path.read_text().splitlines()
    assert [new for old, new in zip(before, after, strict=True) if old != new] == [
        "ends_us = [[600, 2400], [650, 2300], [600, 2400], [600, 2400]]"
    ]
    assert list(path.parent.iterdir()) == [path]
    sent = record_pulses(maker.table)
    maker.host.cabinet.boards.turn_to([False, True, False, False])
    maker.table.wait(4)
    assert (sent[0], sent[-1]) == pytest.approx((650, 2300), abs=5)


def test_comments_among_the_ends_are_kept(maker, path):
    lines = "".join(f"  [600, 2400],  # the {name} one\n" for name in ("red", "old", "new", "odd"))
    path.write_text(text := f"[servos]\nends_us = [\n{lines}]\n")
    set_ends(maker, 5, 0)
    assert path.read_text() == text.replace("[600, 2400],  # the old", "[650, 2400],  # the old")


def test_a_servo_that_turns_the_other_way_can_have_its_ends_crossed(maker, path):
    set_ends(maker, 175, -175)
    assert load_config(path).servos.ends_us[1] == (2350, 650)


def answer_reach(maker, clicks, label):
    """Set the ends, then give this answer, or none."""
    table = maker.start("Calibrate", "Board 2").help(but=[Cue.SERVO_END, Cue.REACH]).table
    maker.reach(Cue.SERVO_END)
    move_ends(table, clicks)
    maker.reach(Cue.REACH)
    if label:
        table.choose(label)
    return maker.finish()


@pytest.mark.parametrize(
    ("clicks", "label", "cause", "ends"),
    [
        ((0, 20), "No", "reached the limit of 2490 µs", (600, 2490)),
        ((-20, 0), None, "reached the limit of 510 µs", (510, 2400)),
        ((0, -5), "No", "stops before half a turn", (600, 2350)),
    ],
)
def test_a_servo_that_falls_short_is_saved_with_advice(maker, path, clicks, label, cause, ends):
    found = answer_reach(maker, clicks, label)[-1]
    assert (found.verdict, found.brief) == (Verdict.WARN, "Servo 2 falls short")
    assert cause in found.detail
    assert "270° servo" in found.detail
    assert ("calibrate oscillator" in found.detail) == (2490 in ends)
    assert load_config(path).servos.ends_us[1] == ends


@pytest.mark.parametrize(("clicks", "label"), [((0, 20), "Yes"), ((0, -5), None)])
def test_a_servo_that_reaches_gets_no_warning(maker, path, clicks, label):
    assert troubles(answer_reach(maker, clicks, label)) == {}


def test_the_limit_is_shown_as_it_is_reached(maker):
    table = at_home_end(maker).table
    table.turn(-20)
    assert table.view.line == "Board 2: at its limit"
    table.turn(1)
    assert table.view.line == "Board 2: home end"


def test_ends_too_close_are_not_saved(maker, path):
    assert list(troubles(set_ends(maker, 90, -80))) == ["Ends too close"]
    assert path.read_text() == DEFAULT_CONFIG.read_text()


def test_a_spun_knob_keeps_the_servo_slow_and_in_range(maker):
    table = at_home_end(maker).table
    sent = record_pulses(table)
    for clicks in (300, -300):
        table.turn(clicks)
        table.wait(2)
    assert MIN_PULSE_US <= min(sent) < 520
    assert 2480 < max(sent) <= MAX_PULSE_US
    assert max(abs(after - before) for before, after in pairwise(sent)) < 25


def test_a_servo_left_alone_goes_limp_and_nothing_is_saved(maker, path):
    table = at_home_end(maker).table
    table.turn(3)
    assert any(widths_us(table))
    table.wait(LIMP_SECONDS + 0.1)
    assert not any(widths_us(table))
    assert list(troubles(maker.finish())) == ["Servos: skipped"]
    assert path.read_text() == DEFAULT_CONFIG.read_text()
    assert table.board_angles == (0, 0, 0, 0)


def test_a_buzzer_stops_the_swing_until_the_knob_is_turned(maker):
    table = at_home_end(maker).table
    table.click()
    table.wait(0.5)
    table.tap(1)
    assert not any(widths_us(table))
    table.turn(1)
    assert any(widths_us(table))


def test_an_end_that_the_servo_has_not_reached_is_not_taken(maker):
    table = at_home_end(maker).table
    table.click()
    table.click()
    assert table.view.line == "Board 2: flipped end"


def test_a_failed_save_gives_the_line_to_type(maker, path):
    path.write_text("pi = 7\n")
    (finding,) = set_ends(maker, 1, 0)
    assert finding.verdict is Verdict.FAIL
    assert "ends_us = [[600, 2400], [610, 2400]" in finding.detail
    assert path.read_text() == "pi = 7\n"


@pytest.mark.parametrize("step", ["full", "half", "quarter"])
@pytest.mark.parametrize("is_reversed", [False, True])
def test_any_knob_is_learnt_and_works_at_once(make_table, tmp_path, step, is_reversed):
    knob = Knob(step=step, reversed=is_reversed)
    maker = Maker(make_table(Config(knob=knob)))
    path = maker.host.config_path = tmp_path / "cabinet.toml"
    maker.start("Calibrate", "Knob")
    wrong = Knob(step="half" if step == "full" else "full", reversed=not is_reversed)
    maker.host.cabinet.controls.use_knob(wrong)
    maker.help().finish()
    assert load_config(path).knob == knob
    maker.table.pause()
    chosen = maker.table.view.chosen
    maker.table.turn(-1)
    assert maker.table.view.chosen == chosen - 1


def test_a_broken_knob_saves_nothing(maker, path):
    maker.start("Calibrate", "Knob").table.pins.cut(Input.KNOB_B)
    assert list(troubles(maker.help().finish())) == ["Knob B is dead"]
    assert path.read_text() == DEFAULT_CONFIG.read_text()


def test_a_servo_board_that_drops_out_saves_nothing(maker, path):
    at_home_end(maker).table.i2c.unplug(0x40)
    assert list(troubles(maker.finish())) == ["No servo board"]
    assert path.read_text() == DEFAULT_CONFIG.read_text()
