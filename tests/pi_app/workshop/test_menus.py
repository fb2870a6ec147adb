import random
import subprocess
import sys

import pytest

from hardware.inputs.events import Input
from pi_app.shell.cabinet_menu import CabinetMenu
from pi_app.views.pointer import OnChoice, OnPrompt
from pi_app.workshop.calibration.ends import LIMP_SECONDS
from pi_app.workshop.prompts import Cue
from tests.pi_app.workshop.maker import Maker, record_pulses, troubles, widths_us
from wiring.config import MAX_PULSE_US, MIN_PULSE_US, Buzzers, Config, Oled, Servos, Sound
from wiring.drivers.kinds import wiring_of
from wiring.load import load_config


def labels(table):
    return [choice.label for choice in table.view.choices]


def test_the_workshop_comes_just_before_power_off(table):
    table.pause()
    assert labels(table)[-3:] == ["Test parts", "Calibrate", "Power off"]


def test_the_daemon_starts_without_it():
    code = (
        "import sys, pi_app.daemon.daemon; print(any('workshop' in name for name in sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_only_fitted_parts_are_offered(make_table):
    buzzers = Buzzers(count=2, pins=(5, 6), lamp_driver="none", lamps=())
    bare = {
        "oled": Oled(chip="none"),
        "servos": Servos(driver="none"),
        "sound": Sound(output="none"),
    }
    table = make_table(Config(buzzers=buzzers, **bare))
    table.pause()
    table.choose("Test parts")
    assert labels(table) == ["All", "System", "Buzzers", "Knob", "Back"]


def test_every_test_passes_in_the_middle_of_a_game_which_then_goes_on(maker):
    table = maker.table
    table.start("Small World")
    maker.host.cabinet.boards.turn_to([False, True, False, False])
    record = table.record
    findings = maker.test("All")
    assert troubles(findings) == {}
    assert table.view.line == f"{len(findings)} OK" == "24 OK"
    assert table.board_angles == (0, 180, 0, 0)
    assert table.record == record
    table.pause()
    table.choose("Resume")
    table.finish_game()
    assert table.standing.over


def test_the_results_list_faults_first_and_the_journal_has_the_remedy(maker, caplog):
    maker.table.pins.cut_lamp(5)
    maker.test("Lamps")
    assert maker.table.view.line == "1 failed, 5 OK"
    maker.table.turn(1)
    assert (maker.table.view.big, maker.table.view.line) == ("Lamp 5 is dead", "GPIO24 (pin 18)")
    assert "polarity" in caplog.text


def test_left_alone_every_wait_ends(maker):
    assert "Servos: skipped" in troubles(maker.start("Test parts", "All").finish())


@pytest.mark.parametrize(
    ("entry", "label", "cue"),
    [
        ("Test parts", "Buzzers", Input.BUZZER1),
        ("Test parts", "Lamps", Cue.BLINKING_LAMP),
        ("Test parts", "Knob", Cue.TURN),
        ("Test parts", "Knob", Input.KNOB_PUSH),
        ("Test parts", "OLED", Cue.FRAME),
        ("Test parts", "Speaker", Cue.SOUND),
        ("Test parts", "Servos", Cue.MOVING_BOARD),
        ("Calibrate", "Board 3", Cue.SERVO_END),
    ],
)
def test_holding_the_knob_leaves_everything_as_it_was(maker, entry, label, cue):
    table, controls = maker.table, maker.host.cabinet.controls
    when_edge = controls.when_edge
    maker.start(entry, label).help(but=[cue]).reach(cue)
    table.turn(20)
    table.pause()
    assert isinstance(maker.host.step, CabinetMenu)
    assert not any(widths_us(table))
    table.wait(3)
    assert table.board_angles == (0, 0, 0, 0)
    assert not any(widths_us(table))
    assert table.lit_lamps == set()
    assert controls.when_edge is when_edge


def test_a_touch_on_the_big_screen_answers(make_table):
    maker = Maker(make_table(big_screen=True)).start("Test parts", "Speaker").reach(Cue.SOUND)
    maker.table.point(OnChoice(1))
    assert list(troubles(maker.finish())) == ["The speaker is silent"]


@pytest.mark.parametrize("seed", range(3))
def test_random_input_can_do_no_harm(make_table, tmp_path, monkeypatch, seed):
    dice, table = random.Random(seed), make_table(big_screen=True)
    host, folder = table.daemon.host, tmp_path / "etc"
    folder.mkdir()
    monkeypatch.chdir(folder)
    host.config_path = folder / "cabinet.toml"
    sent = record_pulses(table)
    moves = [
        lambda: table.press(dice.randint(1, 6)),
        lambda: table.pins.turn(dice.choice([-250, -1, 1, 2, 250])),
        lambda: table.screen.when_pointed(dice.choice([OnPrompt(), OnChoice(dice.randrange(9))])),
        *[lambda: table.press(Input.KNOB_PUSH)] * 3,
    ]
    table.pause()
    menu = host.step
    for _ in range(8):
        host.cabinet.controls.use_knob(Config().knob)
        table.choose(dice.choice(["Test parts", "Calibrate", "Calibrate"]))
        table.choose(dice.choice(labels(table)[:-1]))
        for _ in range(25):
            if host.step is not menu:
                dice.choice(moves)()
                table.wait(dice.choice([0.1, 0.4, 1.1, 2.5]))
        table.wait(1.1)
        if host.step is not menu:
            table.pause()
        assert host.step is menu
        table.wait(LIMP_SECONDS + 3)
        assert not any(widths_us(table))
    assert MIN_PULSE_US <= min(sent) < max(sent) <= MAX_PULSE_US
    assert list(folder.iterdir()) == [host.config_path]
    assert load_config(host.config_path).servos == host.cabinet.config.servos


@pytest.mark.parametrize(
    ("entry", "label", "cue", "brief"),
    [
        ("Test parts", "Buzzers", Input.BUZZER1, "Buzzer 1: skipped"),
        ("Test parts", "Lamps", Cue.BLINKING_LAMP, "Lamp 1: skipped"),
        ("Test parts", "Knob", Cue.TURN, "Knob: skipped"),
        ("Test parts", "Lamps", Cue.LIT_LAMP, "Lamps: skipped"),
        ("Test parts", "OLED", Cue.FRAME, "OLED: skipped"),
        ("Test parts", "Speaker", Cue.SOUND, "Speaker: skipped"),
        ("Test parts", "Servos", Cue.READY, "Servos: skipped"),
        ("Test parts", "Servos", Cue.MOVING_BOARD, "Servo 1 onwards: skipped"),
        ("Calibrate", "Board 3", Cue.SERVO_END, "Board 3: skipped"),
    ],
)
def test_s_skips_a_step(maker, entry, label, cue, brief):
    maker.start(entry, label).help(but=[cue]).reach(cue).runner.on_key("s")
    assert troubles(maker.runner.findings) == {brief: f"{brief}, as you asked."}


@pytest.mark.parametrize(
    ("entry", "label", "part"),
    [
        ("Test parts", "Buzzers", "buzzers"),
        ("Test parts", "Lamps", "lamps"),
        ("Test parts", "Knob", "knob"),
        ("Calibrate", "Knob", "knob"),
    ],
)
def test_a_part_behind_a_lost_bridge_is_not_blamed(maker, monkeypatch, entry, label, part):
    driver = getattr(wiring_of(maker.host.cabinet.config), part)
    monkeypatch.setattr(type(driver), "hub", "bridge")
    maker.table.daemon.faults.report("bridge", "Plug in the bridge", "It was unplugged.")
    assert [finding.brief for finding in maker.start(entry, label).finish()] == ["No bridge"]
