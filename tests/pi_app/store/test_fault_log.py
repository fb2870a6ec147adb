import errno
import json
import os
from contextlib import contextmanager

import pytest
from click.testing import CliRunner

from hardware.faults import Faults
from hardware.mock.clock import SimulatedLoop
from pi_app.commands import main
from pi_app.daemon import daemon
from pi_app.store.fault_log import FILE_NAME, MAX_KEPT, MAX_PER_RUN, FaultLog, past_faults
from pi_app.testing import Table
from wiring.errors import Failure


@contextmanager
def running(folder):
    loop, faults = SimulatedLoop(), Faults()
    with FaultLog(folder, loop, faults):
        yield loop, faults


def kept(folder):
    return [(fault.run, fault.brief) for fault in past_faults(folder)]


def command(folder, *flags):
    return CliRunner().invoke(main, ["faults", "--data", str(folder), *flags])


@pytest.fixture
def syncs(monkeypatch):
    """Each fsync, in place of the real one."""
    calls = []
    monkeypatch.setattr(os, "fsync", calls.append)
    return calls


def test_a_fault_can_be_read_without_a_clean_stop_and_makes_the_only_file(make_table, tmp_path):
    table = make_table(data=tmp_path)
    table.wait(65)
    assert not list(tmp_path.glob("faults*"))
    assert command(tmp_path).stdout.startswith("No faults in")
    table.i2c.unplug(0x3C)
    table.turn(1)
    table.wait(3)
    heading, line = command(tmp_path).stdout.splitlines()
    assert heading.startswith("Run 1, started 2")
    assert line.startswith("  0:01:0")
    assert "No OLED: " in line
    [fault] = json.loads(command(tmp_path, "--json").stdout)["faults"]
    assert set(fault) == {"run", "at", "seconds_in", "part", "brief", "detail"}


def test_a_failure_to_start_is_kept_with_the_faults_before_it(tmp_path, monkeypatch):
    def no_pins(*arguments):
        raise Failure("GPIO5 is in use.")

    monkeypatch.setattr(daemon, "Cabinet", no_pins)
    with pytest.raises(Failure):
        Table(data=tmp_path, games={"junk": object()}, strict=False)
    assert kept(tmp_path) == [(1, "Can't load junk"), (1, "Can't start")]


def test_a_flapping_wire_is_written_once_and_off_the_loop(tmp_path, syncs):
    with running(tmp_path) as (loop, faults):
        faults.report("oled", "No OLED", "Check it.")
        assert not syncs
        loop.advance(1)
        once = len(syncs)
        for number in range(100):
            faults.clear("oled")
            faults.report("oled", "No OLED", f"Check it, {number}.")
            loop.advance(1)
    assert len(syncs) == once > 0
    assert kept(tmp_path) == [(1, "No OLED")]


def test_the_file_is_bounded_and_keeps_the_latest_runs(tmp_path, syncs):
    for _ in range(4):
        with running(tmp_path) as (_, faults):
            for number in range(MAX_PER_RUN + 5):
                faults.report("game", str(number), "x" * 5000)
    assert len(kept(tmp_path)) == MAX_KEPT
    assert kept(tmp_path)[-1] == (4, str(MAX_PER_RUN - 1))
    assert (tmp_path / FILE_NAME).stat().st_size < 64 * 1024


def test_a_full_disk_spares_the_old_faults_and_gets_the_new_once_it_can(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    with running(tmp_path) as (_, faults):
        faults.report("oled", "No OLED", "")
    with running(tmp_path) as (loop, faults):
        monkeypatch.setattr(os, "fsync", full)
        faults.report("disk", "Can't save games", "")
        loop.advance(200)
        assert [path.name for path in tmp_path.iterdir()] == [FILE_NAME]
        assert kept(tmp_path) == [(1, "No OLED")]
        monkeypatch.undo()
        loop.advance(60)
        assert kept(tmp_path) == [(1, "No OLED"), (2, "Can't save games")]


def test_damaged_lines_are_passed_over_and_odd_text_stays_text(tmp_path, caplog):
    caplog.set_level("CRITICAL")  # pytest-xdist can't pass on a log that is not UTF-8
    late = b'{"run":1,"at":99999999999999999999,"seconds_in":0,"part":"","brief":"","detail":""}'
    (tmp_path / FILE_NAME).write_bytes(b'\0\xff\n{"run":\n[]\n' + late)
    assert command(tmp_path).stdout.startswith("No faults")
    with running(tmp_path) as (_, faults):
        faults.report("game", "Bad\x1b[2J", "caf\udce9")
    assert "Bad\\x1b[2J: caf\\udce9" in command(tmp_path).stdout


def test_a_file_that_cant_be_read_is_named(tmp_path):
    (tmp_path / FILE_NAME).mkdir()
    result = command(tmp_path)
    assert result.exit_code == 1
    assert "can't read its faults" in result.stderr
