"""A test that misuses a mock is told how, and a driver that does gets the system's own error."""

import errno

import pytest

from hardware.mock.clock import SimulatedLoop
from hardware.mock.pwm import MockPwm
from hardware.mock.usb import MockBuzz, MockUsb
from tests.hardware.bench import Bench
from tests.hardware.mock.rig import Rig
from wiring.config import Config, Servos


@pytest.fixture
def loop():
    return SimulatedLoop()


@pytest.fixture
def usb(loop):
    return MockUsb(loop, Config())


@pytest.fixture
def buzz(loop, usb):
    return usb.plug(MockBuzz(loop), port=1)


def test_a_lamp_that_is_not_fitted_cannot_be_cut():
    with pytest.raises(ValueError, match="No lamp 7"):
        Rig().pins.cut_lamp(7)


def test_a_chip_that_is_not_there_cannot_be_unplugged():
    with pytest.raises(ValueError, match=r"No chip at 0x41\. The bus has 0x3c, 0x40"):
        Bench().i2c.unplug(0x41)


def test_a_closed_bus_may_be_closed_again_but_not_used():
    i2c = Bench().i2c
    bus = i2c.open_bus()
    bus.close()
    bus.close()
    assert i2c.open_handles == 0
    with pytest.raises(ValueError, match="closed"):
        bus.read_byte(0x3C)


def test_a_channel_that_was_never_exported_has_no_pulse(loop):
    assert MockPwm(loop, Config(servos=Servos(pins=(12, 13, 18, 19)))).width_us(0) is None


def test_a_device_is_in_one_port_and_a_port_has_one_device(loop, usb, buzz):
    with pytest.raises(ValueError, match="plugged in already"):
        usb.plug(buzz)
    with pytest.raises(ValueError, match="in use"):
        usb.plug(MockBuzz(loop), port=1)
    usb.unplug(buzz)
    with pytest.raises(ValueError, match="not plugged in"):
        usb.unplug(buzz)


def test_a_buzz_set_refuses_an_unknown_button_and_a_short_report(buzz):
    with pytest.raises(ValueError, match="no button 'red5'"):
        buzz.press("red5")
    with pytest.raises(OSError, match="7 bytes"):
        buzz.write(bytes(6))


def test_hidapi_fails_a_write_that_lacks_its_report_number(usb, buzz):
    usb.use_hidapi()
    handle = usb.hid.device()
    handle.open_path(usb.hid.enumerate(0x054C)[0]["path"])
    assert (handle.write(bytes([0xFF] * 8)), buzz.lit) == (-1, set())


def test_the_kernel_has_only_the_files_of_what_is_plugged_in(usb, buzz):
    kernel, folder = usb.kernel, "/sys/class/input/event0/device"
    assert kernel.read_text(f"{folder}/id/vendor") == "054c\n"
    for look in (
        lambda: kernel.read_text(f"{folder}/nothing"),
        lambda: kernel.names_in(f"{folder}/nothing"),
        lambda: kernel.read_text("/sys/elsewhere"),
        lambda: kernel.open("/dev/input/event1", print),
    ):
        with pytest.raises(FileNotFoundError):
            look()


def test_an_ioctl_fails_with_a_number_for_a_buffer_or_after_an_unplug(usb, buzz):
    descriptor = usb.kernel.open("/dev/input/event0", lambda: None)
    with pytest.raises(OSError, match=rf"Errno {errno.EFAULT}\]"):
        usb.kernel.ioctl(descriptor, 0xA0, 1)
    usb.unplug(buzz)
    with pytest.raises(OSError, match=rf"Errno {errno.ENODEV}\]"):
        usb.kernel.ioctl(descriptor, 0x90, 1)


def test_a_gesture_that_the_screen_never_takes_times_out(table, monkeypatch):
    monkeypatch.setattr("pi_app.testing.PATIENCE_SECONDS", 5)
    table.daemon.host.step.ready_us = lambda buzzer: table.loop.now_us() + 1_000_000
    with pytest.raises(TimeoutError, match="stuck at"):
        table.tap(1)
