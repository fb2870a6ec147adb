import json
import os
import select
import signal
import subprocess
import sys
import time
from unittest.mock import Mock

import pytest

from hardware.gpio.chip import Chip
from pi_app.daemon import daemon
from pi_app.testing import Table
from pi_app.workshop import config_file, stand_in
from pi_app.workshop.calibration import oscillator
from tests.pi_app.workshop.maker import run, widths_us
from wiring.errors import Failure
from wiring.load import load_config

pytestmark = pytest.mark.usefixtures("own_computer")


def test_a_sound_cabinet_passes():
    result = run("doctor", "--mock")
    assert result.exit_code == 0
    assert result.output.endswith("Summary: 25 OK.\n")


def test_a_fault_is_repeated_in_the_summary_and_fails(inject):
    inject(lambda mock: mock.pins.invert(4))
    result = run("doctor", "--mock", "buzzers")
    assert result.exit_code == 1
    assert "Summary: 1 failed, 6 OK.\nFAIL  Buzzer 4 is inverted: GPIO17 (pin 11)" in result.output


def test_a_knob_switch_that_rests_closed_does_not_end_the_tests(inject):
    inject(lambda mock: mock.pins.invert("knob_push"))
    output = run("doctor", "--mock", "knob", "speaker").output
    assert "Knob switch is inverted: GPIO26 (pin 37)" in output
    assert "The speaker works" in output


def test_a_recorded_race_is_read_by_trace():
    assert run("doctor", "--mock", "race", "--record", "race.csv").exit_code == 0
    outcome = json.loads(run("trace", "race.csv", "--json").output)
    assert (outcome["winner"], outcome["margin_us"]) == ("buzzer2", 3000)


@pytest.mark.parametrize("name", ["mine.txt", "missing/edges.csv", "."])
def test_a_trace_replaces_nothing(tmp_path, name):
    (tmp_path / "mine.txt").write_text("mine")
    result = run("doctor", "--mock", "--record", name)
    assert result.exit_code == 2
    assert result.stderr.startswith(f"{name}: ")
    assert (tmp_path / "mine.txt").read_text() == "mine"


@pytest.mark.parametrize("command", ["doctor", "calibrate"])
def test_with_no_gpio_it_says_what_to_do(command):
    result = run(command)
    assert result.exit_code == 1
    assert "this is the default cabinet" in result.stdout
    assert "has no GPIO, and no USB buzzers were found." in result.stderr
    assert "--mock" in result.stderr


def test_a_doctor_that_could_not_start_leaves_no_empty_trace(tmp_path):
    assert run("doctor", "--record", "edges.csv").exit_code == 1
    assert not (tmp_path / "edges.csv").exists()


@pytest.mark.parametrize("command", ["doctor", "calibrate"])
def test_it_leaves_a_running_service_alone(pi, command):
    (pi.root / "run/buzztower").mkdir(parents=True)
    result = run(command)
    assert result.exit_code == 1
    assert "sudo systemctl stop buzztower" in result.stderr


def test_every_missing_permission_is_named_in_one_go(pi, monkeypatch):
    def denied(path):
        raise PermissionError

    pi.write("dev/gpiochip0", b"")
    monkeypatch.setattr("hardware.gpio.chip._identify", denied)
    result = run("doctor")
    assert result.exit_code == 1
    assert "No permission to use" in result.output
    assert "Join the group i2c" in result.output


def test_a_pin_that_another_program_holds(pi, monkeypatch):
    def busy(config):
        raise Failure("Can't use GPIO5 (pin 29) for buzzer1: GPIO busy.")

    pi.write("dev/gpiochip0", b"")
    monkeypatch.setattr("hardware.gpio.chip._identify", lambda path: Chip(4, "pinctrl-rp1"))
    monkeypatch.setattr("hardware.gpio.open_pins", busy)
    result = run("doctor")
    assert result.exit_code == 1
    assert "/dev/gpiochip4 (pinctrl-rp1)" in result.output
    assert "FAIL  Can't use GPIO5 (pin 29)" in result.output


def test_a_missing_bridge_is_named_once_and_nothing_waits_for_it(tmp_path):
    tables = "".join(f'[{part}]\ndriver = "bridge"\n' for part in ("buzzers", "knob", "servos"))
    (tmp_path / "cabinet.toml").write_text(
        f'pi = "none"\n{tables}[sound]\noutput = "none"\n[bridge]\nport = \'{tmp_path / "tty"}\'\n'
    )
    result = run("doctor")
    assert result.exit_code == 1
    assert "Summary: 1 failed.\n" in result.output
    assert "there is no such port" in result.output


def test_the_installed_config_comes_first_but_never_for_a_mock(pi, tmp_path):
    installed = pi.write("cabinet.toml", b"# mine\n")
    (tmp_path / "cabinet.toml").write_text("")
    assert f"Results will be saved in {installed}." in run("calibrate").output
    assert "Nothing will be saved." in run("calibrate", "--mock", "knob").output
    assert installed.read_text() == "# mine\n"


def test_a_config_that_cannot_be_saved_is_found_out_first(pi, monkeypatch):
    pi.write("cabinet.toml", b"")
    monkeypatch.setattr(config_file.os, "access", lambda path, mode: False)
    assert "sudo -u buzztower buzztower calibrate" in run("calibrate").stderr


@pytest.mark.parametrize(
    "arguments",
    [("doctor", "servos"), ("calibrate", "board1"), ("calibrate", "oscillator"), ("doctor", "x")],
)
def test_a_part_that_is_not_fitted_is_refused(tmp_path, arguments):
    (tmp_path / "cabinet.toml").write_text('[servos]\ndriver = "none"\n')
    assert run(*arguments).exit_code == 2


@pytest.mark.parametrize("command", ["doctor", "calibrate"])
def test_a_refusal_names_a_config_that_is_no_file(command):
    assert run(command, "--mock", "screen").stderr.startswith("The mock's config: ")


def test_calibrate_saves_what_it_finds(tmp_path, inject):
    inject(lambda mock: mock.pins.swap("knob_a", "knob_b"))
    (path := tmp_path / "mine.toml").write_text("[knob]\nreversed = false  # I think\n")
    assert run("calibrate", "--mock", "--config", path).exit_code == 0
    assert "reversed = true  # I think\n" in path.read_text()


def test_run_saves_in_the_config_that_it_was_given(tmp_path, monkeypatch):
    def refuse(loop, config, **options):
        raise Failure(options["config_path"])

    monkeypatch.setattr(daemon, "Daemon", refuse)
    monkeypatch.setattr(signal, "signal", lambda *arguments: None)
    monkeypatch.setattr(sys, "setswitchinterval", lambda seconds: None)
    monkeypatch.setattr("logging.basicConfig", lambda **options: None)
    (tmp_path / "mine.toml").write_text("")
    assert run("run", "--mock", "--config", "mine.toml").stderr == "mine.toml\n"


@pytest.mark.parametrize("hertz", [23_000_000, 25_437_000, 27_000_000])
def test_a_measured_oscillator_gives_pulses_within_5_microseconds(tmp_path, inject, hertz):
    inject(lambda mock: setattr(mock.i2c.servo_board, "oscillator_hz", hertz))
    (path := tmp_path / "cabinet.toml").write_text("")
    assert run("calibrate", "--mock", "--config", path, "oscillator").exit_code == 0
    table = Table(load_config(path))
    table.i2c.servo_board.oscillator_hz = hertz
    for width_us in range(600, 2401, 10):
        table.daemon.host.cabinet.boards.hold(1, width_us)
        table.wait(0.02)
        assert widths_us(table)[0] == pytest.approx(width_us, abs=5)
    table.close()


def test_ends_found_by_eye_stay_put_when_the_oscillator_is_measured(tmp_path, inject):
    inject(lambda mock: setattr(mock.i2c.servo_board, "oscillator_hz", 27_000_000))
    path = tmp_path / "cabinet.toml"
    path.write_text("[servos]\nends_us = [[675, 2430], [600, 2400], [600, 2400], [600, 2400]]\n")
    run("calibrate", "--mock", "--config", path, "oscillator")
    assert load_config(path).servos.ends_us[:2] == ((625, 2250), (600, 2400))


def test_with_no_wire_the_oscillator_is_left_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(stand_in.StandIn, "_loop_back", lambda self, frames: None)
    (path := tmp_path / "cabinet.toml").write_text("")
    result = run("calibrate", "--mock", "--config", path, "oscillator")
    assert (result.exit_code, path.read_text()) == (1, "")
    assert "No steady pulses" in result.output


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a pty.")
@pytest.mark.parametrize(("key", "words"), [(b"n", b"nothing is heard"), (b"\x03", b"Stopped")])
def test_a_key_answers_and_the_terminal_is_put_back(key, words):
    import termios

    ours, theirs = os.openpty()
    before, seen = termios.tcgetattr(theirs), b""
    command = [sys.executable, "-m", "pi_app", "doctor", "--mock", "speaker"]
    with subprocess.Popen(command, stdin=theirs, stdout=subprocess.PIPE) as doctor:
        give_up = time.monotonic() + 60
        while b"Do you hear it?" not in seen and time.monotonic() < give_up:
            if select.select([doctor.stdout], [], [], 1)[0]:
                seen += os.read(doctor.stdout.fileno(), 4096)
        os.write(ours, key)
        assert words in doctor.communicate(timeout=60)[0]
    assert doctor.returncode == 1
    assert termios.tcgetattr(theirs) == before
    os.close(ours)
    os.close(theirs)


@pytest.mark.parametrize("part", ["oscillator", "board1"])
def test_with_no_servo_board_nothing_is_asked(inject, part):
    inject(lambda mock: mock.i2c.unplug(0x40))
    result = run("calibrate", "--mock", part)
    assert (result.exit_code, "?" in result.output) == (1, False)
    assert "does not answer at I2C address 0x40" in result.output


def test_a_race_with_no_press_is_skipped(inject):
    inject(lambda mock: [mock.pins.cut(buzzer) for buzzer in (1, 2)])
    assert "nothing was pressed" in run("doctor", "--mock", "race").output


@pytest.mark.parametrize(
    ("text", "others", "cause"),
    [
        ("", ["knob"], "by itself"),
        ('pi = 5\nservos.driver = "pwm"', [], "only a PCA9685"),
        ('buzzers.driver = "bridge"', [], "with a meter instead"),
    ],
)
def test_an_oscillator_that_cannot_be_measured_is_refused(tmp_path, text, others, cause):
    (tmp_path / "cabinet.toml").write_text(text)
    result = run("calibrate", "oscillator", *others)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_the_oscillator_is_measured_through_a_normally_closed_buzzers_pin(tmp_path, inject):
    inject(lambda mock: setattr(mock.i2c.servo_board, "oscillator_hz", 27_000_000))
    (path := tmp_path / "cabinet.toml").write_text("[buzzers]\ninverted = true\n")
    assert "in place of" in run("calibrate", "--mock", "--config", path, "oscillator").output
    assert load_config(path).servos.oscillator_hz == pytest.approx(27_000_000, rel=0.002)


def test_a_config_of_ones_own_that_cannot_be_saved_needs_no_sudo(tmp_path, monkeypatch):
    (tmp_path / "cabinet.toml").write_text("")
    monkeypatch.setattr(config_file.os, "access", lambda path, mode: False)
    assert "a folder of your own" in run("calibrate").stderr


def test_a_trace_that_cannot_be_saved_is_a_failure(monkeypatch):
    monkeypatch.setattr("pathlib.Path.write_text", Mock(side_effect=OSError(28, "No space")))
    result = run("doctor", "--mock", "race", "--record", "race.csv")
    assert result.exit_code == 1
    assert result.stderr.startswith("race.csv: not saved: No space.")


def test_with_no_wire_in_place_the_oscillator_is_skipped(tmp_path, monkeypatch):
    monkeypatch.setattr(oscillator, "_FITTING_SECONDS", 1)
    monkeypatch.setattr(stand_in.StandIn, "on_prompt", lambda self, prompt: None)
    (path := tmp_path / "cabinet.toml").write_text("")
    assert "no answer" in run("calibrate", "--mock", "--config", path, "oscillator").output
    assert path.read_text() == ""
