"""The simulator in a real pseudo-terminal."""

import io
import logging
import os
import pty
import select
import signal
import subprocess
import sys
import termios
import time
from contextlib import closing
from unittest.mock import Mock, call

import pytest
from rich.console import Console

from hardware.inputs.events import BUZZERS
from pi_app.cabinet.terminal_keys import read_keys
from pi_app.simulator.glance import Glance
from pi_app.simulator.terminal import _logs_held_back, _on_key, play_in_terminal
from pi_app.simulator.text_cabinet import text_cabinet
from pi_app.views.view import Score, View
from wiring.errors import Failure

SHOW_CURSOR = "\x1b[?25h"


def without_display():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    return kept | {"TERM": "xterm", "PYTHONUTF8": "1", "COLUMNS": "80", "LINES": "24"}


class Terminal:
    def __init__(self, data, *options):
        self.ours, self.theirs = pty.openpty()
        self.mode = termios.tcgetattr(self.theirs)
        command = [sys.executable, "-m", "pi_app", "sim", "--terminal", "--data", data, *options]
        ends = dict.fromkeys(("stdin", "stdout", "stderr"), self.theirs)
        self.process = subprocess.Popen(command, env=without_display(), **ends)

    def expect(self, words):
        seen, give_up = b"", time.monotonic() + 60
        while words.encode() not in seen:
            assert time.monotonic() < give_up, seen.decode(errors="replace")[-2000:]
            if select.select([self.ours], [], [], 0.1)[0]:
                seen += os.read(self.ours, 65536)
        return seen.decode(errors="replace")

    def type(self, keys):
        time.sleep(0.4)  # a screen ignores presses at first
        os.write(self.ours, keys.encode())

    def assert_left_tidily(self):
        self.expect(SHOW_CURSOR)
        assert self.process.wait(30) == 0
        assert termios.tcgetattr(self.theirs) == self.mode

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.ours)
        os.close(self.theirs)


@pytest.fixture
def terminal(tmp_path):
    with closing(Terminal(tmp_path)) as terminal:
        terminal.expect("Choose a game")
        yield terminal


def test_a_turn_of_small_world_is_played_by_keys(terminal):
    for keys, words in [
        ("\x1b[C", "Small World"),
        ("1", ">Fox"),
        ("2", "Fox v Owl"),
        ("\r", "Fox's turn"),
        ("1", "Fox 1"),
        ("q", "Owl's turn"),
        ("\x1b", "Paused"),
    ]:
        terminal.type(keys)
        terminal.expect(words)
    terminal.type("\x03")
    terminal.assert_left_tidily()


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_puts_the_terminal_back(terminal, ending):
    terminal.process.send_signal(ending)
    terminal.assert_left_tidily()


def test_with_no_display_nor_terminal_it_says_so(tmp_path):
    ran = subprocess.run(
        [sys.executable, "-m", "pi_app", "sim", "--terminal", "--data", tmp_path / "data"],
        env=without_display(),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert (ran.returncode, ran.stdout) == (1, "")
    assert "not a terminal" in ran.stderr
    assert "Traceback" not in ran.stderr
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        (b"12 Q", ["1", "2", "enter", "q"]),
        (b"\x1b[A\x1bOB\x1b[1;5C", ["up", "down", "right"]),
        (b"\x1b", ["escape"]),
        (b"\r\n", ["enter"]),
        (b"\x1b[15~", [""]),  # F5 holds digits, but is no buzzer
        ("&éÉ§".encode(), ["&", "é", "é", "§"]),
        ('é"'.encode("latin-1"), ["é", '"']),
        (b"\x03", ["quit"]),
    ],
)
def test_keys_are_named(typed, keys):
    reading, writing = os.pipe()
    os.write(writing, typed)
    assert read_keys(reading, 1) == keys
    os.close(writing)
    assert read_keys(reading, 1) == ["quit"]
    os.close(reading)


@pytest.mark.parametrize(
    ("row", "gesture"),
    [("&é\"'(-", "tap"), ("&É\"'(§", "tap"), ("azerty", "hold"), ("qwerty", "hold")],
)
def test_the_top_two_rows_of_an_azerty_keyboard_work_the_buzzers(row, gesture):
    reading, writing = os.pipe()
    os.write(writing, row.encode())
    simulation = Mock()
    for key in read_keys(reading, 1):
        _on_key(simulation, key)
    os.close(reading)
    os.close(writing)
    assert simulation.switches.mock_calls == [getattr(call, gesture)(each) for each in BUZZERS]


def lines_of(glance, columns, rows, ascii_only=False):
    console = Console(file=io.StringIO(), width=columns)
    console.print(text_cabinet(glance, columns, rows, ascii_only=ascii_only))
    return console.file.getvalue().splitlines()


@pytest.mark.parametrize(("columns", "rows", "dot"), [(80, 24, "⠐"), (130, 40, " ▄")])
def test_the_oled_is_as_large_as_fits(columns, rows, dot):
    lines = lines_of(Glance(6, dots=bytes(129) + b"\xff" + bytes(8062)), columns, rows)
    assert len(lines) == rows
    assert lines[1].strip().startswith(f"│{dot}")


def test_a_plain_terminal_gets_the_words_alone():
    glance = Glance(
        2, lit=frozenset({2}), angles=(0, 90, 180, 0), view=View("Go\x1b[2J", big="[b] 2 – é")
    )
    text = "\n".join(lines_of(glance, 80, 24, ascii_only=True))
    assert text.isascii()
    assert "\x1b" not in text
    for words in ("[b] 2 - e", "( ) 1 Fox", "(*) 2 Owl", "Board 2 turning", "Board 3 flipped"):
        assert words in text


@pytest.mark.parametrize(("points", "shown"), [(None, "Zed"), (0, "Zed 0")])
def test_a_score_is_shown_once_the_game_has_begun(points, shown):
    view = View("", scores=(Score("Zed", ("fox",), points),))
    assert shown in [line.strip() for line in lines_of(Glance(6, view=view), 80, 24)]


def test_it_plays_in_the_language_that_is_asked_for(tmp_path):
    with closing(Terminal(tmp_path, "--language", "fr")) as terminal:
        terminal.expect("Renard")


def test_a_terminal_that_hangs_up_quits():
    ours, theirs = os.openpty()
    os.close(theirs)
    assert read_keys(ours, 1) == ["quit"]
    os.close(ours)


def test_a_dumb_terminal_is_told_what_to_set(monkeypatch):
    monkeypatch.setenv("TERM", "dumb")
    with monkeypatch.context() as patch:
        for name in ("stdin", "stdout"):
            patch.setattr(sys, name, Mock(encoding="utf-8", isatty=lambda: True))
        with pytest.raises(Failure, match="Set TERM"):
            play_in_terminal(Mock())


def test_a_key_with_no_meaning_does_nothing():
    _on_key(simulation := Mock(), "m")
    assert simulation.mock_calls == []


def test_logs_wait_until_the_cabinet_has_gone(caplog):
    with _logs_held_back():
        logging.getLogger("pi_app").warning("Later")
        assert caplog.messages == []
    assert caplog.messages == ["Later"]
