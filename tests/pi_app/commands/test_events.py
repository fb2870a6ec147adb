import errno
import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import redirect_stdout
from pathlib import Path
from unittest.mock import Mock

import platformdirs
import pytest
from click.testing import CliRunner

from pi_app.commands import events as command
from pi_app.commands import main
from pi_app.daemon.events import address
from pi_app.daemon.events.server import MAX_LISTENERS
from tests.pi_app.daemon.listening import Listener
from tests.test_docs import blocks
from wiring.errors import Failure

BUZZTOWER = [sys.executable, "-m", "pi_app"]


@pytest.fixture
def spawn():
    started = []

    def start(*arguments, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, **options}
        started.append(subprocess.Popen(arguments, **options))
        return started[-1]

    yield start
    for process in started:
        with process:
            process.terminate()


@pytest.fixture
def follow(spawn, tmp_path):
    def start():
        process = spawn(*BUZZTOWER, "events", "--data", tmp_path)
        assert json.loads(process.stdout.readline())["event"] == "hello"
        return process

    return start


def ending(process):
    return process.wait(30), process.stderr.read()


def events_of(folder):
    result = CliRunner().invoke(main, ["events", "--data", str(folder)])
    return result.exit_code, result.stderr


def test_it_prints_a_whole_game_and_ends_with_the_daemon(make_table, tmp_path, follow):
    table = make_table(data=tmp_path)
    process = follow()
    table.start("Pictureka!")
    table.finish_game()
    table.close()
    events = [json.loads(line) for line in process.stdout]
    assert (events[0]["event"], events[-1]["event"]) == ("game_started", "game_over")
    assert sum(event.get("change", 0) for event in events) == sum(table.standing.scores)
    assert ending(process) == (0, "")


@pytest.mark.parametrize(
    "stop",
    [lambda process: process.send_signal(signal.SIGINT), lambda process: process.stdout.close()],
    ids=["ctrl-c", "closed pipe"],
)
def test_it_is_stopped_quietly(make_table, tmp_path, follow, stop):
    make_table(data=tmp_path)
    process = follow()
    stop(process)
    assert ending(process) == (0, "")


def test_a_killed_daemon_is_a_failure_and_the_next_one_serves(spawn, tmp_path, follow):
    def run():
        daemon = spawn(*BUZZTOWER, "run", "--mock", "--data", tmp_path)
        assert any("Ready" in line for line in daemon.stderr)
        return daemon

    daemon, process = run(), follow()
    daemon.kill()
    daemon.wait(30)
    status, message = ending(process)
    assert (status, "was killed" in message) == (1, True)
    assert "no Buzztower is serving" in events_of(tmp_path)[1]
    daemon, process = run(), follow()
    daemon.terminate()
    assert ending(process) == (0, "")
    daemon.wait(30)
    assert list(tmp_path.glob("events*")) == []


def test_a_listener_too_many_is_told_so(make_table, tmp_path, spawn):
    make_table(data=tmp_path)
    listeners = [Listener(tmp_path) for _ in range(MAX_LISTENERS)]
    status, message = ending(spawn(*BUZZTOWER, "events", "--data", tmp_path))
    assert (status, f"{len(listeners)} listeners" in message) == (1, True)


def test_an_output_that_cannot_be_written_is_explained(make_table, tmp_path, spawn):
    make_table(data=tmp_path)
    (tmp_path / "out").touch()
    with (tmp_path / "out").open() as read_only:
        process = spawn(*BUZZTOWER, "events", "--data", tmp_path, stdout=read_only)
    assert ending(process) == (1, "Can't print the events: Bad file descriptor.\n")


@pytest.mark.parametrize(
    ("name", "status", "cause"),
    [(".", 1, "no Buzztower"), ("missing", 1, "no Buzztower"), ("file", 2, "not a folder")],
)
def test_a_folder_with_no_daemon_is_explained(tmp_path, name, status, cause):
    (tmp_path / "file").touch()
    actual, message = events_of(tmp_path / name)
    assert (actual, cause in message) == (status, True)


def test_without_unix_sockets_it_says_so(tmp_path, monkeypatch):
    monkeypatch.delattr(socket, "AF_UNIX")
    status, message = events_of(tmp_path)
    assert (status, "needs Unix sockets" in message) == (1, True)


def test_the_recipe_flashes_the_lights_on_a_win(make_table, tmp_path, monkeypatch, spawn):
    (tmp_path / "flash.py").write_text(blocks("events.md", "python")[0])
    (tmp_path / "lights").write_text('#!/bin/sh\necho "$1"\n')
    (tmp_path / "lights").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{Path(sys.executable).parent}:{os.defpath}")
    for variable in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(variable, str(tmp_path))
    table = make_table(data=platformdirs.user_data_path("buzztower"))
    recipe = spawn("sh", "-c", blocks("events.md", "sh")[0], cwd=tmp_path)
    assert recipe.stdout.readline() == "Waiting for a win.\n"
    table.start("Pictureka!")
    table.finish_game()
    table.close()
    assert recipe.stdout.read().split() == ["off", "on"] * 3
    assert ending(recipe) == (0, "")


@pytest.mark.parametrize(
    ("code", "cause"), [(errno.EACCES, "usermod -aG buzztower"), (errno.EIO, "can't listen: Why")]
)
def test_a_folder_that_cannot_be_read_is_explained(tmp_path, monkeypatch, code, cause):
    monkeypatch.setattr(address, "find", Mock(side_effect=OSError(code, "Why")))
    status, message = events_of(tmp_path)
    assert (status, cause in message) == (1, True)


def test_a_closed_output_is_explained(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    with pytest.raises(Failure, match="standard output is closed"):
        command.events.callback(tmp_path)


def test_a_connection_that_is_reset_is_cut_off(tmp_path, monkeypatch):
    ours, theirs = socket.socketpair()
    ours.send(b"unread, so closing resets it")
    theirs.close()
    monkeypatch.setattr(command, "_connect", lambda folder: ours)
    with (
        (tmp_path / "out").open("w") as out,
        redirect_stdout(out),
        pytest.raises(Failure, match="were cut off"),
    ):
        command.events.callback(tmp_path)
