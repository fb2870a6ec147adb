import contextlib
import errno
from unittest.mock import Mock

import pytest
import serial

from firmware_bridge.port import Port
from firmware_bridge.serial_worker import SerialWorker
from firmware_bridge.troubles import Trouble, forbidden
from hardware.loop import Loop
from tests.firmware_bridge.usb import UsbSerial


def test_a_missing_port_is_named(tmp_path):
    with pytest.raises(Trouble, match="nano: there is no such port"):
        Port(str(tmp_path / "nano"))


def test_a_file_or_folder_is_refused_and_left_alone(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("keep")
    for path in (notes, tmp_path):
        with pytest.raises(Trouble, match="some other kind of file"):
            Port(str(path))
    assert notes.read_text() == "keep"


def test_a_name_that_no_file_could_have_is_refused_in_plain_text():
    with pytest.raises(Trouble, match="can't be used as a serial port") as caught:
        Port("a\0\x1b[2J")
    assert str(caught.value).isprintable()


@pytest.mark.parametrize(("owner", "advised"), [("uucp", "uucp"), ("root", "dialout")])
def test_without_permission_the_group_to_join_is_named(monkeypatch, owner, advised):
    def refuse(*args, **kwargs):
        raise serial.SerialException(errno.EACCES, "could not open port")

    monkeypatch.setattr(serial, "Serial", refuse)
    monkeypatch.setattr("pathlib.Path.group", lambda path: owner)
    with pytest.raises(Trouble, match=f"usermod -aG {advised} "):
        Port("nano")


def test_a_port_that_the_daemon_holds_is_not_shared(tmp_path):
    usb = UsbSerial(tmp_path / "nano")
    with contextlib.closing(Port(str(usb.path))), pytest.raises(Trouble, match="systemctl stop"):
        Port(str(usb.path))
    usb.unplug()


def test_an_unplug_is_a_trouble_for_both_reading_and_writing(tmp_path):
    usb = UsbSerial(tmp_path / "nano")
    with contextlib.closing(Port(str(usb.path))) as port:
        usb.unplug()
        with pytest.raises(Trouble, match="unplugged"):
            port.read()
        with pytest.raises(Trouble, match="unplugged"):
            port.write(b"x")


def test_a_write_that_times_out_is_a_silent_bridge(tmp_path, monkeypatch):
    def stall(self, data):
        raise serial.SerialTimeoutException

    usb = UsbSerial(tmp_path / "nano")
    monkeypatch.setattr(serial.Serial, "write", stall)
    with contextlib.closing(Port(str(usb.path))) as port, pytest.raises(Trouble, match="stopped"):
        port.write(b"x")
    usb.unplug()


def test_a_forbidden_port_whose_group_is_unknown_gets_the_usual_one(tmp_path):
    assert "usermod -aG dialout " in str(forbidden(str(tmp_path / "gone")))


def test_a_reset_pulses_dtr_and_leaves_it_raised(monkeypatch):
    levels = []
    monkeypatch.setattr(serial, "Serial", lambda *_, **__: line)
    monkeypatch.setattr("time.sleep", lambda seconds: levels.append(line.dtr))
    line = Mock()
    Port("nano").reset_board()
    assert [*levels, line.dtr] == [False, True]


def test_a_failed_write_is_reported_once_and_frees_the_port(tmp_path, monkeypatch):
    usb, loop, listener = UsbSerial(tmp_path / "nano"), Loop(), Mock()
    monkeypatch.setattr(serial.Serial, "write", Mock(side_effect=serial.SerialTimeoutException))
    worker = SerialWorker(loop, str(usb.path), listener)
    listener.on_trouble.side_effect = lambda trouble: loop.stop()
    worker.open(try_another=False)
    worker.write(b"x")
    worker.write(b"y")
    loop.call_later(20, loop.stop)
    loop.run()
    Port(str(usb.path)).close()
    worker.close()
    usb.unplug()
    assert [call[0] for call in listener.mock_calls] == ["on_open", "on_trouble"]
    assert serial.Serial.write.call_count == 1
