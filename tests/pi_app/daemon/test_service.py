import os
import socket
import sys
import tempfile
from pathlib import Path

import pytest

from hardware.mock.clock import SimulatedLoop
from pi_app.daemon import service
from wiring.errors import Failure


@pytest.fixture
def address(monkeypatch):
    for name in ("NOTIFY_SOCKET", "WATCHDOG_USEC", "WATCHDOG_PID", "BUZZTOWER_POWEROFF_SOCKET"):
        monkeypatch.delenv(name, raising=False)
    with tempfile.TemporaryDirectory() as folder:  # tmp_path is too long for a socket's name
        yield str(Path(folder, "socket"))


@pytest.fixture
def heard(address, monkeypatch):
    """Gives what a stand-in for systemd has been told since the last call."""

    def drain():
        messages = []
        while True:
            try:
                messages.append(listener.recv(100).decode())
            except BlockingIOError:
                return messages

    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(address)
        listener.setblocking(False)
        monkeypatch.setenv("NOTIFY_SOCKET", address)
        yield drain


def test_the_watchdog_is_fed_only_while_the_loop_turns(heard, monkeypatch):
    monkeypatch.setenv("WATCHDOG_USEC", "9000000")
    loop = SimulatedLoop()
    service.announce_ready(loop)
    assert heard() == ["READY=1", "WATCHDOG=1"]
    assert heard() == []
    loop.advance(9)
    service.announce_stopping()
    assert heard() == ["WATCHDOG=1"] * 3 + ["STOPPING=1"]


@pytest.mark.parametrize(("timeout", "pid_offset"), [("", 0), ("0", 0), ("x", 0), ("9000000", 1)])
def test_a_watchdog_that_is_off_or_anothers_is_not_fed(heard, monkeypatch, timeout, pid_offset):
    monkeypatch.setenv("WATCHDOG_USEC", timeout)
    monkeypatch.setenv("WATCHDOG_PID", str(os.getpid() + pid_offset))
    loop = SimulatedLoop()
    service.announce_ready(loop)
    loop.advance(9)
    assert heard() == ["READY=1"]


def test_a_missing_systemd_is_only_a_warning(address, monkeypatch, caplog):
    monkeypatch.setenv("NOTIFY_SOCKET", address)
    service.announce_stopping()
    assert "Can't tell systemd" in caplog.text


def test_power_off_knocks_on_the_socket(address, monkeypatch):
    monkeypatch.setenv("BUZZTOWER_POWEROFF_SOCKET", address)
    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind(address)
        listener.listen()
        listener.setblocking(False)
        service.power_off()
        listener.accept()[0].close()  # raises if nobody knocked
    with pytest.raises(Failure, match="systemctl status buzztower-poweroff"):
        service.power_off()


def test_only_the_service_can_power_off(address):
    with pytest.raises(Failure, match="Only the installed service"):
        service.power_off()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has abstract sockets.")
def test_systemd_may_listen_in_the_abstract_namespace(address, monkeypatch):
    monkeypatch.setenv("NOTIFY_SOCKET", f"@{address}")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(f"\0{address}")
        service.announce_stopping()
        assert listener.recv(100, socket.MSG_DONTWAIT) == b"STOPPING=1"
