import errno
import sys

import pytest

from hardware import i2c


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (errno.ENOENT, "dtparam=i2c_arm=on"),
        (errno.EACCES, "group i2c"),
        (errno.EBUSY, "kernel driver holds I2C address 0x40"),
        (errno.ETIMEDOUT, "short to ground"),
        (errno.EAGAIN, "short to ground"),
        (errno.ENODEV, "servos.address"),
        (errno.EIO, "GPIO2 (pin 3)"),
    ],
)
def test_each_error_has_a_remedy_and_a_line_that_fits_the_oled(code, words):
    fault = i2c.explain(OSError(code, "why"), "servo board", 0x40, "servos.address")
    assert words in fault.detail
    assert len(fault.brief) <= 22


def test_a_machine_without_the_bus_says_that_it_is_missing(tmp_path, monkeypatch):
    monkeypatch.setattr(i2c, "DEVICE", str(tmp_path / "i2c-1"))
    with pytest.raises(FileNotFoundError):
        i2c.open_bus()


def test_a_system_where_smbus_will_not_load_has_no_bus(monkeypatch):
    monkeypatch.setitem(sys.modules, "smbus2", None)
    with pytest.raises(FileNotFoundError, match="smbus2"):
        i2c.open_bus()
