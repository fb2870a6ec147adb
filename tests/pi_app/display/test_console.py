"""What needs a real kernel is in tests/system/test_big_screen.py."""

import errno
import os
from unittest.mock import Mock

import pytest

pytest.importorskip("fcntl")

from pi_app.display.big import console, keyboards
from pi_app.display.big.keyboards import asks_for_console, keyboards_in
from pi_app.display.drawing import kms


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"{text}\n")


def test_with_no_driver_the_fault_names_the_boot_setting(tmp_path):
    assert "dtoverlay=vc4-kms-v3d" in str(kms.explain("not available", tmp_path))


def test_only_a_socket_with_a_display_counts(tmp_path):
    write(tmp_path / "sys/class/drm/card1-HDMI-A-1/status", "disconnected")
    write(tmp_path / "sys/class/drm/card1-Writeback-1/status", "unknown")
    assert kms.explain("not available", tmp_path).brief == "Screen not connected"
    write(tmp_path / "sys/class/drm/card1-HDMI-A-2/status", "connected")
    assert kms.connected_cards(tmp_path) == [tmp_path / "dev/dri/card1"]


def test_a_power_button_a_touch_screen_and_a_mouse_are_not_keyboards(tmp_path):
    power, touch, mouse = "10000000000000 0", "400 0 0 0 0 0", "1f0000 0 0 0 0"
    keyboard = "1000000000007 ff9f207ac14057ff febeffdfffefffff fffffffffffffffe"
    for number, keys in enumerate([power, touch, mouse, "0", keyboard]):
        write(tmp_path / f"sys/class/input/event{number}/device/capabilities/key", keys)
    assert keyboards_in(tmp_path) == [tmp_path / "dev/input/event4"]


def test_a_keyboard_is_left_to_the_daemon_while_it_has_it_open(tmp_path, monkeypatch):
    encoder, grabs = tmp_path / "event4", []
    encoder.touch()
    monkeypatch.setattr(keyboards, "keyboards_in", lambda root: [encoder])
    monkeypatch.setattr(keyboards.fcntl, "ioctl", lambda _, request, grab: grabs.append(grab))
    daemon_files = {}
    monkeypatch.setattr(
        keyboards, "_open_files", lambda process: daemon_files if process == os.getppid() else {}
    )
    held = keyboards.Keyboards()
    held.take_new()
    assert grabs == [1]
    daemon_files[7] = encoder
    held.take_new()
    held.take_new()
    assert grabs == [1, 0]


def test_the_console_takes_ctrl_alt_and_a_function_key_together():
    ctrl, alt, f2, delete = 29, 56, 60, 111
    assert asks_for_console({ctrl, alt, f2})
    assert not any(map(asks_for_console, [{ctrl, alt, delete}, {ctrl, f2}, {alt, f2}]))


@pytest.fixture
def card(tmp_path):
    write(tmp_path / "sys/class/drm/card1-HDMI-A-1/status", "connected")
    write(tmp_path / "dev/dri/card1", "")
    return tmp_path / "dev/dri/card1"


def test_a_card_that_will_not_open_names_its_group(card, tmp_path):
    card.unlink()
    assert (
        "card1 won't open (No such file or directory). Its user must be in the group video"
        in str(kms.explain("", tmp_path))
    )


@pytest.mark.parametrize(
    ("refusal", "loads", "words"),
    [
        (errno.EACCES, [], "another program holds the display"),
        (errno.EINVAL, [None, OSError], "libgbm.so.1 won't load. Install libgbm1"),
        (errno.EINVAL, [None] * 4, "no renderer works (not available)"),
    ],
)
def test_the_first_cause_is_named_and_the_card_is_let_go(
    card, tmp_path, monkeypatch, refusal, loads, words
):
    ioctl = Mock(side_effect=OSError(refusal, ""))
    monkeypatch.setattr(kms.fcntl, "ioctl", ioctl)
    monkeypatch.setattr(kms.ctypes, "CDLL", Mock(side_effect=loads))
    assert words in str(kms.explain("not available", tmp_path))
    assert not is_open(ioctl.call_args.args[0])


def is_open(descriptor):
    try:
        os.fstat(descriptor)
    except OSError:
        return False
    return True


@pytest.fixture
def ioctl(tmp_path, monkeypatch):
    """Answers for two keyboards, which are plain files."""
    devices, ioctl = [tmp_path / "event1", tmp_path / "event2"], Mock()
    for device in devices:
        device.touch()
    monkeypatch.setattr(keyboards, "keyboards_in", lambda root: devices)
    monkeypatch.setattr(keyboards.fcntl, "ioctl", ioctl)
    return ioctl


def test_keys_add_up_across_keyboards_until_one_is_unplugged(ioctl):
    held = keyboards.Keyboards()
    held.take_new()
    held.take_new()
    descriptors = [each.args[0] for each in ioctl.call_args_list]
    ctrl, f2 = ((1 << key).to_bytes(32, "little") for key in (29, 60))
    ioctl.side_effect = [ctrl, f2, OSError, f2, OSError]
    assert [held.keys_down() for _ in range(3)] == [{29, 60}, {60}, set()]
    assert list(map(is_open, descriptors)) == [False, False]


def test_a_keyboard_that_another_program_holds_is_closed_and_tried_again(ioctl):
    ioctl.side_effect = OSError(errno.EBUSY, "")
    held = keyboards.Keyboards()
    held.take_new()
    held.take_new()
    assert [is_open(each.args[0]) for each in ioctl.call_args_list] == [False] * 4


@pytest.fixture
def keys_down(monkeypatch):
    held = Mock()
    monkeypatch.setattr(console, "Keyboards", lambda: held)
    monkeypatch.setattr(console, "_POLL_SECONDS", 0)
    monkeypatch.setattr(kms, "connected_cards", Mock(side_effect=[["card1"], []]))
    return held.keys_down


def test_the_console_is_given_back_once_its_keys_are_let_go(keys_down):
    keys_down.side_effect = [{29}, *[{29, 56, 60}] * 3, {29}]
    loss = console.guard_console()
    assert (loss.brief, loss.is_final, keys_down.call_count) == ("Console on screen", True, 5)


def test_an_unplugged_display_is_a_loss_to_try_again(keys_down):
    keys_down.return_value = set()
    loss = console.guard_console()
    assert (loss.brief, loss.is_final) == ("Screen not connected", False)
