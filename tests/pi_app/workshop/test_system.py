import errno
import shutil
import sys
from unittest.mock import Mock

import pytest

from firmware_bridge import probe
from pi_app.workshop.checks.access import check_access
from pi_app.workshop.findings import Verdict
from tests.pi_app.workshop.maker import troubles
from tests.wiring.cabinets import cabinet


@pytest.mark.parametrize(
    ("inject", "briefs", "words"),
    [
        (lambda i2c: setattr(i2c, "is_permitted", False), ["No access to I2C"], "group i2c"),
        (lambda i2c: setattr(i2c, "is_enabled", False), ["I2C is switched off"], "i2c_arm=on"),
        (lambda i2c: i2c.unplug(0x40), ["No servo board"], "GPIO3 (pin 5)"),
        (
            lambda i2c: [i2c.unplug(0x3C), i2c.plug(0x3D, i2c.panel)],
            ["No OLED"],
            "set oled.address to 0x3D",
        ),
    ],
)
def test_a_bus_fault_is_named(maker, inject, briefs, words):
    inject(maker.table.i2c)
    found = troubles(maker.test("System"))
    assert list(found) == briefs
    assert words in found[briefs[0]]


def test_an_oled_that_refuses_reads_is_not_missing(maker):
    maker.table.i2c.panel.is_readable = False
    assert troubles(maker.test("System")) == {}
    maker.table.pause()
    maker.table.pause()
    assert troubles(maker.test("OLED")) == {}


def test_a_chip_that_answers_only_sometimes(maker):
    i2c, calls = maker.table.i2c, iter(range(10**6))
    transfer = i2c.transfer

    def flaky(address, message, **options):
        is_lost = address == 0x40 and not message and next(calls) % 60 == 59
        return transfer(0x7F if is_lost else address, message, **options)

    i2c.transfer = flaky
    assert "missed 1 of 101 calls" in troubles(maker.test("System"))["I2C is noisy"]


@pytest.mark.parametrize(("hertz", "brief"), [(100_000, "I2C is slow"), (10**6, "I2C is too fast")])
def test_a_wrong_bus_speed(maker, pi, hertz, brief):
    pi.set_i2c_hz(hertz)
    assert "i2c_arm_baudrate=400000" in troubles(maker.test("System"))[brief]


def test_under_voltage_now_fails(maker, pi):
    pi.set_undervolted(True)
    assert maker.test("System")[-1][:2] == (Verdict.FAIL, "Under-voltage")


@pytest.mark.skipif(sys.platform == "win32", reason="It runs a shell script.")
@pytest.mark.parametrize(
    ("answer", "briefs"),
    [("throttled=0x50000", ["The supply dipped"]), ("throttled=0x80008", []), ("no /dev/vcio", [])],
)
def test_under_voltage_since_boot_warns(maker, pi, answer, briefs):
    pi.write("usr/bin/vcgencmd", f"#!/bin/sh\necho {answer}\n".encode()).chmod(0o755)
    assert list(troubles(maker.test("System"))) == briefs


def test_what_the_kernel_does_not_tell_is_not_passed(maker, pi):
    shutil.rmtree(pi.root)
    assert list(troubles(maker.test("System"))) == ["I2C speed: skipped", "Under-voltage: skipped"]


@pytest.mark.parametrize(
    ("boot", "verdict", "words"),
    [
        (b"dtoverlay=gpio-shutdown,gpio_pin=16", Verdict.FAIL, "line 1: dtoverlay=gpio-shutdown"),
        (b"include absent.txt", Verdict.WARN, "no such file"),
        (b"\0\1", Verdict.WARN, "not the plain text"),
        (b"dtoverlay=w1-gpio", Verdict.OK, "takes none of the cabinet's pins"),
    ],
)
def test_the_boot_file_is_read(maker, pi, boot, verdict, words):
    pi.write("boot/firmware/config.txt", boot)
    [finding] = [each for each in maker.test("System") if "config.txt" in each.detail]
    assert finding.verdict is verdict
    assert words in finding.detail


@pytest.mark.parametrize(("is_ours", "brief"), [(True, "Bridge OK"), (False, "Other firmware")])
def test_a_bridge_with_another_firmware_is_a_warning(pi, monkeypatch, is_ours, brief):
    monkeypatch.setattr(probe, "probe", lambda port: probe.Probe("nano", 1, "0a", is_ours, 2, 3))
    finding = next(check_access(cabinet('servos.driver = "bridge"'), pi.computer))
    assert (finding.brief, "bridge flash --port nano" in finding.detail) == (brief, not is_ours)


def test_an_error_off_the_loop_is_raised_on_it(maker, pi, monkeypatch):
    monkeypatch.setattr(pi.computer, "boot_file", lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        maker.test("System")


def test_a_bus_that_never_answers_is_given_up(maker, monkeypatch):
    monkeypatch.setattr("pi_app.workshop.bench.SLOW_JOB_SECONDS", 1)
    monkeypatch.setattr(maker.table.loop, "worker", lambda name: Mock())
    assert list(troubles(maker.test("System"))) == ["I2C bus is stuck"]


def test_a_boot_folder_that_may_not_be_entered_has_no_file(pi, monkeypatch):
    pi.write("boot/firmware/config.txt", b"")
    with monkeypatch.context() as patch:
        patch.setattr("pathlib.Path.exists", Mock(side_effect=PermissionError))
        assert pi.computer.boot_file() is None


def test_a_bus_that_times_out_is_not_searched_for_the_chip(maker):
    maker.table.i2c.transfer = transfer = Mock(side_effect=TimeoutError(errno.ETIMEDOUT, "stuck"))
    assert "short to ground" in " ".join(troubles(maker.test("System")).values())
    assert {call.args[0] for call in transfer.mock_calls} == {0x3C, 0x40}
