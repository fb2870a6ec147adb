import os
import sys
from contextlib import closing

import click
import pytest

from benchmarks.bench import resuming
from benchmarks.bench.figures import Figure, Target
from benchmarks.bench.lab import Lab
from benchmarks.bench.processes import Process
from benchmarks.bench.report import cells_of
from benchmarks.bench.rows import ask, panel

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")


@pytest.fixture
def lab(tmp_path):
    return Lab(tmp_path, is_quick=True)


@pytest.mark.parametrize(
    ("target", "is_met"),
    [
        (Target("ratio", 0.5), True),
        (Target("ratio", 0.49), False),
        (Target("median", 2), True),
        (Target("median", 1.9), False),
        (Target("p99", 90), True),
        (Target("p99", 89), False),
        (None, None),
    ],
)
def test_a_target_is_judged_on_its_own_measure(target, is_met):
    assert Figure("Press", "ms", [90, 1, 2], target, "Peer", [4, 3, 5]).is_met is is_met


def test_a_line_of_the_report():
    figure = Figure("Press", "µs", [1234.5, 30, 20], Target("ratio", 1), "MPF", [8, 10, 12])
    assert cells_of(figure) == (
        *("Press", "3", "30 µs", "1,234 µs"),
        *("MPF", "10 µs", "12 µs", "3", "≤ 1×", "[red]MISSED"),
    )


@on_linux
def test_memory_includes_every_descendant():
    child = "import sys; ballast = b'x' * (64 << 20); print('Up', flush=True); sys.stdin.read()"
    parent = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {child!r}])"
    with closing(Process((sys.executable, "-c", parent), os.environ, "Up")) as process:
        assert 64 < process.resident_mib() < 128
        assert process.cpu_seconds() > 0


@on_linux
def test_cpu_includes_a_thread_that_has_ended():
    script = """
import sys, threading, time
def spin():
    while time.thread_time() < 0.05: pass
own = time.thread_time()
thread = threading.Thread(target=spin); thread.start(); thread.join()
print("Up"); print("Own", own, flush=True); sys.stdin.read()
"""
    with closing(Process((sys.executable, "-c", script), os.environ, "Up")) as process:
        own = float(process.read_until("Own"))
        assert process.cpu_seconds() >= own + 0.05


def test_a_contender_that_fails_is_quoted():
    with pytest.raises(click.ClickException, match="before it said 'Ready':\n42"):
        Process((sys.executable, "-c", "print(6 * 7)"), os.environ, "Ready")


def test_the_real_command_gets_ready(lab):
    with closing(lab.buzztower()):
        assert list(lab.folder.glob("*/data"))


@pytest.mark.parametrize(
    "name", ["racing", "busy_racing", pytest.param("usb_racing 4", marks=pytest.mark.long)]
)
def test_a_rig_wins_race_after_race(lab, name):
    with closing(lab.rig(*name.split())) as rig:
        races = [ask(rig) for _ in range(3)]
    assert all(0 < race["first"] < race["last"] for race in races)


def test_the_oled_sends_a_fifth_of_whole_frames(lab):
    assert [figure.is_met for figure in panel(lab) if figure.unit == "bytes"] == [True, True]


def test_a_saved_game_is_resumed_unchanged(tmp_path):
    standing = resuming.save_game(tmp_path, 200)
    assert any(standing.scores)
    assert [resuming.resume(tmp_path)[1] for _ in range(2)] == [standing, standing]
