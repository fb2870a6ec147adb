"""Awkward listeners, and awkward folders."""

import errno
import json
import shutil
import socket
import tempfile
import tracemalloc
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from hardware.mock.cabinet import MockCabinet
from hardware.mock.clock import SimulatedLoop
from pi_app.daemon.daemon import Daemon
from pi_app.daemon.events import address
from pi_app.daemon.events.backlog import MAX_BACKLOG_BYTES
from pi_app.daemon.events.server import MAX_LISTENERS, STOPPED, TOO_MANY
from tests.pi_app.daemon.listening import Listener, connect, pick
from wiring.config import Config, Sound
from wiring.errors import Refusal


@pytest.fixture
def table(make_table, tmp_path):
    return make_table(data=tmp_path)


def report(table, number):
    """One event of about 10 kB."""
    table.daemon.faults.report("test", f"{number:>10000}", "")
    table.wait(0)


def assert_hears_a_game(table, listener):
    table.start("Small World")
    table.finish_game()
    assert pick(listener.rest(table), "game_over", "reason") == [("finished",)]


def test_a_listener_that_never_reads_is_cut_off_and_costs_no_more(table, tmp_path):
    deaf, healthy = Listener(tmp_path), Listener(tmp_path)
    tracemalloc.start()
    try:
        for number in range(8 * MAX_BACKLOG_BYTES // 10_000):
            report(table, number)
            assert int(json.loads(healthy.file.readline())["message"]) == number
        assert tracemalloc.get_traced_memory()[1] < 4 * MAX_BACKLOG_BYTES
    finally:
        tracemalloc.stop()
    assert not deaf.file.read().endswith(STOPPED)  # it ends, though the daemon has not


def test_a_slow_listener_loses_nothing_within_the_backlog(table, tmp_path):
    slow = Listener(tmp_path)
    for number in range(90):
        report(table, number)
    assert [int(json.loads(slow.file.readline())["message"]) for _ in range(90)] == [*range(90)]


def test_a_stuck_listener_does_not_keep_the_daemon_from_stopping(table, tmp_path):
    stuck = Listener(tmp_path)
    for number in range(90):
        report(table, number)
    table.close()
    assert not stuck.file.read().endswith(STOPPED)


def test_what_a_listener_writes_is_ignored(table, tmp_path):
    listener = Listener(tmp_path)
    listener.connection.sendall(b'{"move": "undo"}\n' * 100)
    listener.connection.shutdown(socket.SHUT_WR)
    table.start("Small World")
    assert json.loads(listener.file.readline())["event"] == "game_started"
    assert len(table.record) == 1


def test_hundreds_of_dead_listeners_take_nobodys_place(table, tmp_path):
    for _ in range(100):
        connect(tmp_path).close()
    for _ in range(400):
        Listener(tmp_path).close()
    assert_hears_a_game(table, Listener(tmp_path))


def test_a_listener_too_many_is_turned_away(table, tmp_path):
    listeners = [Listener(tmp_path) for _ in range(MAX_LISTENERS)]
    with connect(tmp_path) as extra:
        assert extra.recv(100) == TOO_MANY
    listeners.pop().close()
    assert Listener(tmp_path).hello["event"] == "hello"
    assert_hears_a_game(table, listeners[0])


def test_a_refused_second_daemon_leaves_the_socket_alone(table, make_table, tmp_path):
    with pytest.raises(Refusal):
        make_table(data=tmp_path)
    assert_hears_a_game(table, Listener(tmp_path))


def test_a_live_folder_can_be_copied_and_the_copy_is_its_own(make_table, tmp_path):
    table = make_table(data=tmp_path / "live")
    copy = shutil.copytree(tmp_path / "live", tmp_path / "copy")
    assert address.find(copy) is None
    make_table(data=copy).close()
    assert_hears_a_game(table, Listener(tmp_path / "live"))


def test_long_paths_are_no_trouble(make_table, tmp_path, monkeypatch):
    folder = tmp_path / ("long " * 40)
    folder.mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    assert_hears_a_game(make_table(data=folder), Listener(folder))


def test_the_socket_is_for_its_user_and_group_and_goes_with_the_daemon(table, tmp_path):
    path = address.find(tmp_path)
    assert path.stat().st_mode & 0o777 == 0o660
    table.close()
    assert not path.exists()
    assert not (tmp_path / address.FILE_NAME).exists()


@pytest.mark.parametrize("text", [b"", b"\xff\0", b"games.sqlite3\n"])
def test_a_damaged_address_is_replaced(make_table, tmp_path, text):
    (tmp_path / address.FILE_NAME).write_bytes(text)
    make_table(data=tmp_path)
    assert Listener(tmp_path).hello["event"] == "hello"


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_play_goes_on_if_the_address_cannot_be_written(
    make_table, tmp_path, monkeypatch, caplog, code
):
    def refuse(path, *arguments, real=Path.open, **options):
        if path.name == address.FILE_NAME:
            raise OSError(code, "no room")
        return real(path, *arguments, **options)

    monkeypatch.setattr(Path, "open", refuse)
    table = make_table(data=tmp_path)
    table.start("Small World")
    table.finish_game()
    assert table.standing.over
    assert "no room" in caplog.text


def test_events_begin_once_the_folder_is_mended(make_table, tmp_path):
    folder = tmp_path / "data"
    folder.touch()
    table = make_table(data=folder)
    assert table.faults
    folder.unlink()
    table.wait(80)
    assert_hears_a_game(table, Listener(folder))


def test_without_unix_sockets_the_daemon_still_runs(make_table, tmp_path, monkeypatch):
    monkeypatch.delattr(socket, "AF_UNIX")
    table = make_table(data=tmp_path)
    table.start("Small World")
    table.finish_game()
    assert (table.standing.over, table.faults) == (True, [])
    assert not (tmp_path / address.FILE_NAME).exists()


@pytest.fixture
def make_daemon():
    with ExitStack() as daemons:

        def make(folder):
            loop, config = SimulatedLoop(), Config(sound=Sound(output="none"))
            daemon = Daemon(loop, config, data=folder, mock=MockCabinet(loop, config))
            return daemons.enter_context(closing(daemon))

        yield make


def test_a_real_daemons_socket_is_in_its_folder_in_place_of_a_stale_one(make_daemon):
    with tempfile.TemporaryDirectory(dir="/tmp") as name:  # short enough for an address
        folder = Path(name)
        with socket.socket(socket.AF_UNIX) as killed:
            killed.bind(bytes(folder / "events.sock"))
        daemon = make_daemon(folder)
        assert address.find(folder) == folder / "events.sock"
        assert (folder / "events.sock").stat().st_mode & 0o777 == 0o660
        assert Listener(folder).hello["event"] == "hello"
        daemon.close()
        assert list(folder.glob("events*")) == []


def test_a_real_daemon_with_a_long_path_is_still_heard(make_daemon, tmp_path):
    folder = tmp_path / ("long " * 40)
    make_daemon(folder)
    assert Listener(folder).hello["event"] == "hello"


def test_a_listener_is_served_after_the_daemon_ran_out_of_descriptors(table, tmp_path, monkeypatch):
    accept, errors = socket.socket.accept, [OSError("Too many open files")]

    def accept_later(listening):
        if errors:
            raise errors.pop()
        return accept(listening)

    monkeypatch.setattr(socket.socket, "accept", accept_later)
    monkeypatch.setattr("pi_app.daemon.events.server._ACCEPT_RETRY_SECONDS", 0)
    assert_hears_a_game(table, Listener(tmp_path))
    assert not errors
