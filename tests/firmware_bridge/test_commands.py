"""`bridge probe` and `bridge flash`, on devices that are not a working bridge."""

import contextlib
import subprocess
import threading

import pytest
from click.testing import CliRunner

from firmware_bridge import flash, probe
from firmware_bridge.framing import frame
from pi_app.commands import main
from tests.firmware_bridge import wire
from tests.firmware_bridge.usb import UsbSerial, device


def bridge(*args, typed=None):
    result = CliRunner().invoke(main, ["bridge", *map(str, args)], typed, catch_exceptions=False)
    return result.exit_code, result.stderr


@contextlib.contextmanager
def repeating(path, data):
    usb = UsbSerial(path)
    done = threading.Event()

    def speak():
        while not done.wait(0.01):
            usb.write(data)

    thread = threading.Thread(target=speak)
    thread.start()
    try:
        yield usb
    finally:
        done.set()
        thread.join()
        usb.unplug()


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    monkeypatch.setattr(probe, "PATIENCE_SECONDS", 0.7)
    monkeypatch.setattr(flash, "_SYNC_SECONDS", 0.2)
    monkeypatch.setattr(flash, "_BLINK_SECONDS", 0.05)


@pytest.fixture
def avrdude(tmp_path, monkeypatch):
    """An avrdude that always fails, and leaves a mark if it is run."""
    program = tmp_path / "avrdude"
    program.write_text('#!/bin/sh\n: > "$0.ran"\necho "bad signature" >&2\nexit 1\n')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    return program.with_suffix(".ran")


@pytest.mark.parametrize(
    ("speech", "diagnosis"),
    [
        (b"", "the device is silent"),
        (b"$GPGGA,\xc0\xdb,123519\r\n", "not the bridge's protocol"),
        (frame(wire.greeting(version=9)), "speaks protocol 9, but this Buzztower speaks 1"),
    ],
    ids=["silent", "babbling", "wrong version"],
)
def test_probe_says_what_is_wrong_and_writes_nothing(tmp_path, speech, diagnosis):
    with repeating(tmp_path / "nano", speech) as usb:
        status, message = bridge("probe", "--port", usb.path)
        assert usb.read() == b""
    assert status == 1
    assert diagnosis in message
    assert f"bridge flash --port {usb.path}" in message


def test_probe_tells_a_deaf_bridge_from_a_silent_one(tmp_path):
    with repeating(tmp_path / "nano", frame(wire.greeting())) as usb:
        assert "does not hear" in bridge("probe", "--port", usb.path)[1]


@pytest.mark.parametrize("command", ["probe", "flash"])
def test_an_unknown_device_is_not_even_opened(tmp_path, usb_devices, avrdude, command):
    with repeating(tmp_path / "zigbee", b"") as usb:
        usb_devices.append(device(str(usb.path), 0x10C4, 0xEA60))
        status, message = bridge(command)
        assert not usb.was_opened()
    assert (status, "No Arduino Nano is plugged in" in message) == (1, True)


@pytest.mark.parametrize("command", ["probe", "flash"])
def test_a_missing_or_empty_port_is_explained(tmp_path, avrdude, command):
    status, message = bridge(command, "--port", tmp_path / "nano")
    assert (status, "no such port" in message) == (1, True)
    status, message = bridge(command, "--port", "")
    assert (status, "--port is empty" in message) == (2, True)


def test_flash_asks_before_it_touches_a_board_that_was_not_named(tmp_path, usb_devices, avrdude):
    with repeating(tmp_path / "nano", b"") as usb:
        usb_devices.append(device(str(usb.path)))
        assert bridge("flash", typed="\n")[0] == 1
        assert not usb.was_opened()


def test_flash_never_chooses_between_boards(tmp_path, usb_devices, avrdude):
    usb_devices += [device(str(tmp_path / "a")), device(str(tmp_path / "b"))]
    status, message = bridge("flash", typed="y\n")
    assert (status, "Name one with --port" in message) == (2, True)


@pytest.mark.parametrize("speech", [b"", b"\x14\x10\x00"], ids=["silent", "babbling"])
def test_avrdude_is_not_run_without_a_bootloader(tmp_path, avrdude, speech):
    with repeating(tmp_path / "nano", speech) as usb:
        status, message = bridge("flash", "--port", usb.path)
    assert (status, "nothing was flashed" in message) == (1, True)
    assert not avrdude.exists()


def test_avrdudes_own_complaint_is_passed_on(tmp_path, avrdude, monkeypatch):
    monkeypatch.setattr(flash, "find_bootloader", lambda port, kinds: "old")
    status, message = bridge("flash", "--port", tmp_path / "nano")
    assert (status, "bad signature" in message, avrdude.exists()) == (1, True, True)


def test_a_missing_avrdude_is_explained(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "apt install avrdude" in bridge("flash", "--port", tmp_path / "nano")[1]


def test_an_avrdude_that_hangs_is_given_up(tmp_path, avrdude, monkeypatch):
    def hang(command, **options):
        raise subprocess.TimeoutExpired(command, options["timeout"])

    monkeypatch.setattr(flash, "find_bootloader", lambda port, kinds: "old")
    monkeypatch.setattr(subprocess, "run", hang)
    status, message = bridge("flash", "--port", tmp_path / "nano")
    assert (status, "did not finish in a minute" in message) == (1, True)


@pytest.mark.parametrize(("is_ours", "status"), [(True, 0), (False, 1)])
def test_a_flash_is_judged_by_what_the_board_then_runs(
    tmp_path, usb_devices, avrdude, monkeypatch, is_ours, status
):
    flashed = []
    usb_devices.append(device(port := str(tmp_path / "nano")))
    monkeypatch.setattr(flash, "find_bootloader", lambda port, kinds: "old")
    monkeypatch.setattr(flash, "flash", lambda avrdude, port, bootloader: flashed.append(port))
    monkeypatch.setattr(probe, "probe", lambda port: probe.Probe(port, 1, "0a", is_ours, 2, 3))
    actual, message = bridge("flash", typed="y\n")
    assert (actual, "still runs firmware 0a" in message, flashed) == (status, not is_ours, [port])
