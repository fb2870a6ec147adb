import signal
import subprocess
import sys

import pytest


@pytest.fixture
def run(tmp_path):
    started = []

    def start(*flags, command="run"):
        data = ["--data", str(tmp_path)] if command == "run" else []
        arguments = [sys.executable, "-m", "pi_app", command, *data, *flags]
        started.append(subprocess.Popen(arguments, stderr=subprocess.PIPE, text=True))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


def wait_until_ready(process):
    assert any("Ready" in line for line in process.stderr)


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_a_signal_ends_the_daemon_cleanly(run, stop):
    daemon = run("--mock")
    wait_until_ready(daemon)
    daemon.send_signal(stop)
    assert daemon.wait(30) == 0
    assert "Traceback" not in daemon.stderr.read()


def test_a_second_daemon_on_the_same_data_is_refused(run):
    wait_until_ready(run("--mock"))
    second = run("--mock")
    assert second.wait(30) == 2
    assert "already using" in second.stderr.read()


def test_with_no_gpio_it_points_to_the_simulator(run):
    daemon = run()
    assert daemon.wait(30) == 1
    assert "buzztower sim" in daemon.stderr.read()


def test_a_bad_config_is_refused_before_anything_starts(run, tmp_path):
    config = tmp_path / "cabinet.toml"
    config.write_text("[knob]\na = 5\n")
    daemon = run("--mock", "--config", str(config))
    assert daemon.wait(30) == 2
    assert "cabinet.toml" in daemon.stderr.read()
    assert list(tmp_path.iterdir()) == [config]


def test_rest_says_what_it_could_not_reach(run):
    rest = run(command="rest")
    assert rest.wait(30) == 0
    assert "servo driver did not answer" in rest.stderr.read()
