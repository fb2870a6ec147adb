"""`calibrate` and `doctor` without --mock, on a computer whose kernel is the mock's."""

from contextlib import closing

import pytest

from hardware.drivers import usb as driver
from hardware.mock.clock import SimulatedLoop
from hardware.mock.usb import MockBuzz, MockEncoder, MockUsb
from hardware.usb.map import UsbMap
from pi_app.testing import Table
from pi_app.workshop import terminal_run
from tests.pi_app.workshop.maker import run
from tests.pi_app.workshop.usb_cabinets import BUZZ, ENCODER
from wiring.config import Config
from wiring.load import load_config

pytestmark = pytest.mark.usefixtures("own_computer")


@pytest.fixture
def plug(pi, monkeypatch, own_computer):
    loop = SimulatedLoop()
    usb = MockUsb(loop, Config())
    monkeypatch.setattr(terminal_run, "Loop", lambda: loop)
    monkeypatch.setattr(driver, "real_system", lambda loop: usb.system())

    def plug(kind, *, is_permitted=True):
        usb.kernel.is_permitted = is_permitted
        device = usb.plug(kind(loop))
        pi.usb_devices = usb.system().devices()
        return device

    return plug


@pytest.mark.parametrize("parts", [(), ("buzzers",)])
def test_a_newcomer_with_an_encoder_and_no_config_gets_one_that_plays(plug, tmp_path, parts):
    encoder = plug(MockEncoder)
    presses = ["button1", "button2", "button3", "button1", "x-", "x+", "button5", "button6"]
    for turn, button in enumerate(presses, start=1):
        encoder.press(button, after_ms=3000 * turn, hold_ms=2000 if turn == 4 else 80)
    assert run("calibrate", *parts).exit_code == 0
    config = load_config(tmp_path / "cabinet.toml")
    assert (config.pi, config.buzzers.count, len(UsbMap.of(config).knob)) == ("none", 3, 4)
    with closing(Table(config)) as table:
        table.start("Pictureka!", players=3)
        assert len(table.view.scores) == 3


def test_walking_away_writes_no_config_and_fails(plug, tmp_path):
    plug(MockEncoder).press("button1", after_ms=3000)
    result = run("calibrate")
    assert (result.exit_code, "Nothing was changed" in result.output) == (1, True)
    assert not (tmp_path / "cabinet.toml").exists()


@pytest.mark.parametrize(
    ("kind", "command", "rule"),
    [
        (MockBuzz, ("doctor", "system"), "70-buzztower-buzz.rules"),
        (MockBuzz, ("calibrate",), "70-buzztower-buzz.rules"),
        (MockEncoder, ("calibrate",), "70-buzztower-0079-0006.rules"),
    ],
)
def test_a_desktop_is_told_which_rule_to_add(plug, kind, command, rule):
    plug(kind, is_permitted=False)
    result = run(*command)
    assert (result.exit_code, rule in result.output) == (1, True)
    assert "60-buzztower" not in result.output


def test_the_doctor_finds_a_set_with_no_config(plug):
    plug(MockBuzz)
    result = run("doctor", "system")
    assert result.exit_code == 0
    assert "on port usb-mock-1/input0, is for buzzers 1, 2, 3 and 4." in result.output


PHOTOS = '[pictures]\nfolder = "ours"  # Grandma and the dog\n'


@pytest.mark.parametrize("text", [PHOTOS, f'language = "fr"\n{PHOTOS}', "Pictures.Folder = 'ours'"])
def test_a_config_made_for_photos_gains_usb_buttons_and_loses_nothing(plug, tmp_path, text):
    path = tmp_path / "cabinet.toml"
    path.write_text(text)
    before, encoder = load_config(path), plug(MockEncoder)
    presses = ["button1", "button2", "button1", "x-", "x+", "button5", "button6"]
    for turn, button in enumerate(presses, start=1):
        encoder.press(button, after_ms=3000 * turn, hold_ms=2000 if turn == 3 else 80)
    assert run("calibrate", "buzzers").exit_code == 0
    after = load_config(path)
    assert (after.pi, after.buzzers.count, len(UsbMap.of(after).knob)) == ("none", 2, 4)
    assert (after.pictures, after.language) == (before.pictures, before.language)
    assert set(text.splitlines()) <= set(path.read_text().splitlines())


def test_the_doctor_finds_a_set_beside_a_config_made_for_photos(plug, tmp_path):
    plug(MockBuzz)
    (tmp_path / "cabinet.toml").write_text(PHOTOS)
    assert "is for buzzers 1, 2, 3 and 4." in run("doctor", "system").output


def test_an_installed_config_made_for_photos_is_still_the_default_cabinet(plug, pi):
    plug(MockEncoder)
    pi.write("cabinet.toml", PHOTOS.encode())
    result = run("calibrate", "buzzers")
    assert (result.exit_code, "buzzers.driver" in result.stderr) == (2, True)


def test_an_empty_config_keeps_its_meaning(plug, tmp_path):
    plug(MockEncoder)
    (tmp_path / "cabinet.toml").touch()
    result = run("calibrate", "buzzers")
    assert (result.exit_code, "buzzers.driver" in result.stderr) == (2, True)


@pytest.mark.parametrize(("command", "text"), [("doctor", BUZZ), ("calibrate", ENCODER)])
def test_the_stand_in_works_usb_buttons(tmp_path, command, text):
    (tmp_path / "cabinet.toml").write_text(text)
    assert run(command, "--mock", "--config", "cabinet.toml").exit_code == 0
    assert run("check", "cabinet.toml").exit_code == 0


def test_a_config_that_is_not_there_yet_is_made_for_usb_buttons(tmp_path):
    assert run("calibrate", "buzzers", "--mock", "--config", "new.toml").exit_code == 0
    assert load_config(tmp_path / "new.toml").buzzers.driver == "usb"


def test_a_mock_with_no_config_has_usb_buttons_if_they_are_named():
    result = run("calibrate", "buzzers", "--mock")
    assert (result.exit_code, "There are 4 buzzers" in result.output) == (0, True)
