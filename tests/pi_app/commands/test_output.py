"""Every command's output, whatever it holds and wherever it goes."""

import io
import os
import subprocess
import sys
from contextlib import redirect_stdout
from pathlib import Path

import pytest
from click.testing import CliRunner

from pi_app.commands import main
from pi_app.commands.output import guarded_output
from tests.pi_app.content.family import family_gallery

BUZZTOWER = [sys.executable, "-m", "pi_app"]
NAME, SHOWN = "a\x1b[2J\x07b", r"a\x1b[2J\x07b"


@pytest.mark.parametrize(
    "words",
    [
        "pictures {}",
        "pictures {}/gone",
        "pictures . {}",
        "check {}/cabinet.toml",
        "check {}/gone.toml",
        "history --data {}",
        "replay {}/cabinet.toml",
        "trace {}/gone.csv",
        "kit --out kit --pictures {}/gone",
    ],
)
def test_escape_codes_in_a_name_are_shown_as_text(tmp_path, monkeypatch, words):
    monkeypatch.chdir(tmp_path)
    family_gallery(tmp_path / NAME, f"{NAME}.png")
    (tmp_path / NAME / NAME).touch()
    (tmp_path / NAME / "cabinet.toml").touch()
    output = CliRunner().invoke(main, words.format(NAME).split(), color=True).output
    assert SHOWN in output
    assert not {"\x1b", "\x07"} & set(output)


def test_the_log_shows_escape_codes_as_text(tmp_path):
    family_gallery(tmp_path / "ours", tasks="")
    (tmp_path / "ours" / f"{NAME}\n.png").touch()
    (tmp_path / NAME).touch()  # in the way of the data folder, which is a fault
    (tmp_path / "cabinet.toml").write_text('pictures.folder = "ours"\nsound.output = "none"')
    flags = ["--mock", "--config", tmp_path / "cabinet.toml", "--data", tmp_path / NAME / "data"]
    with subprocess.Popen([*BUZZTOWER, "run", *flags], stderr=subprocess.PIPE, text=True) as daemon:
        log = ""
        while "Ready" not in log and (line := daemon.stderr.readline()):
            log += line
        daemon.terminate()
    assert rf"{SHOWN}\n.png" in log
    assert f"{SHOWN}/data" in log
    assert "\x1b" not in log


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("words", ["--help", "pictures"])
def test_a_full_disk_is_a_failure_with_a_message(words):
    with Path("/dev/full").open("w") as full:
        ran = subprocess.run([*BUZZTOWER, *words.split()], stdout=full, stderr=subprocess.PIPE)
    assert ran.returncode == 1
    [message] = ran.stderr.splitlines()
    assert b"standard output: No space left" in message


def test_a_closed_pipe_is_a_failure_with_a_message():
    reading, writing = os.pipe()
    os.close(reading)
    ran = subprocess.run([*BUZZTOWER, "--version"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert ran.returncode == 1
    [message] = ran.stderr.splitlines()
    assert b"standard output: Broken pipe" in message


@pytest.mark.parametrize(
    ("encoding", "shown"), [("cp1252", r"Zoé’s Ana \u8c61"), ("ascii", r"Zoe's Ana \u8c61")]
)
def test_a_narrow_console_gets_readable_text(tmp_path, encoding, shown):
    command = [*BUZZTOWER, "history", "--data", tmp_path / "Zoé’s Āna 象"]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": encoding})
    assert shown in output.decode(encoding)


def test_output_that_is_lost_from_the_buffer_at_the_end_is_a_failure(monkeypatch, capsys):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as pipe, redirect_stdout(pipe):
        monkeypatch.setattr(sys, "__stdout__", pipe)
        with pytest.raises(SystemExit, match="1"), guarded_output():
            print("still in the buffer")
    assert "standard output: Broken pipe" in capsys.readouterr().err


@pytest.mark.parametrize(
    "stream", [None, io.TextIOWrapper(io.BytesIO())], ids=["closed", "console"]
)
def test_an_output_that_is_no_file_is_left_as_it_is(monkeypatch, stream):
    monkeypatch.setattr(sys, "__stdout__", stream)
    with redirect_stdout(stream), guarded_output():
        assert sys.stdout is stream
