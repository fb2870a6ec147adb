"""The installed service under real systemd, on real gpiozero, lgpio and kernel drivers.

One guest serves every test, in the order written: a game is played, then the service is stopped
in different ways, and last the guest is powered off.
"""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.system.cabinet import EVERYONE, GAMES, Cabinet
from tests.system.kernel import prepare_kernel
from tests.system.machine import Machine, make_disk

pytestmark = pytest.mark.system

CONFIG = "/etc/buzztower/cabinet.toml"
TRACE = "/sys/kernel/tracing/trace"
SILENT = 'sound.output = "none"'
FOX, OWL = 1, 2
WINS = 3


@pytest.fixture(scope="module")
def machine(debian):
    with ThreadPoolExecutor() as pool:
        kernel = pool.submit(prepare_kernel)
        debian.bootstrap()
        debian.run("systemd/install.sh")
    disk = debian.root.with_name("disk.img")
    make_disk(debian, kernel.result(), disk)
    machine = Machine(kernel.result(), disk)
    try:
        machine.switch_on()
        wait_for_start(machine)
        yield machine
    finally:
        machine.pull_plug()


@pytest.fixture(scope="module")
def cabinet(machine):
    """Two players at a blue-only game, which they set up by the knob."""
    cabinet = Cabinet(machine)
    cabinet.wait_for_lamps(EVERYONE)
    cabinet.press(FOX)
    cabinet.press(OWL)
    cabinet.wait_for_lamps(EVERYONE - {FOX, OWL})
    for clicks in (2, 1, 1, WINS - 6, -3):  # Colours, Blue only, Wins, how many, Start
        cabinet.turn(clicks)
        cabinet.click()
    header = cabinet.wait_for_move(0)
    assert (header["game"], header["blue_only"], header["wins"]) == ("pictureka", True, WINS)
    return cabinet


def show(machine, name):
    return machine.run(f"systemctl show buzztower --value --property {name}")


def journal(machine):
    return machine.run("journalctl --boot --unit buzztower --output cat")


def wait_for_start(machine):
    """Gives the daemon's process id, once it has said that it is ready."""
    machine.wait_until(lambda: show(machine, "SubState") == "running", "the service")
    return show(machine, "MainPID")


def wait_for_restart(machine, pid):
    machine.run(f"timeout 60 tail --pid {pid} -f /dev/null; sleep 1")
    assert wait_for_start(machine) != pid


def seconds_between(machine, first, last):
    times = [int(show(machine, f"{name}TimestampMonotonic")) for name in (first, last)]
    return (times[1] - times[0]) / 1e6


def restart_with(machine, config):
    machine.run(f"echo '{SILENT}\n{config}' >{CONFIG}; systemctl restart buzztower")


def who_released_the_servos(machine):
    """The process ids, or rather the threads', that set the PCA9685's all-off bit."""
    return re.findall(
        r"-(\d+) .*smbus_write: .* a=040 .* c=fd .*\[10\]", machine.run(f"cat {TRACE}")
    )


def buzz(cabinet, *, bouncy, clean):
    """Turn up a card and race for it. Gives the stored buzz."""
    count = len(cabinet.record)
    (roller,) = cabinet.machine.wait_until(
        lambda: len(lit := cabinet.lit) == 1 and lit, "the roller's lamp"
    )
    cabinet.press(roller)
    cabinet.wait_for_lamps({FOX, OWL})
    cabinet.race(bouncy=bouncy, clean=clean)
    return cabinet.wait_for_move(count + 1)


def accept(cabinet):
    count = len(cabinet.record)
    cabinet.click()
    assert cabinet.wait_for_move(count) == {"move": "verdict", "success": True}
    cabinet.machine.ask("sleep", 2.5)  # the result is shown


def resume(cabinet):
    cabinet.wait_for_lamps(EVERYONE)
    cabinet.click()


def test_it_starts_at_boot_as_its_own_user_and_finds_every_part(machine):
    pid = wait_for_start(machine)
    assert machine.run(f"stat -c %U /proc/{pid}") == "buzztower"
    assert show(machine, "NRestarts") == "0"
    machine.wait_until(
        lambda: "RUNNING" in machine.run("cat /proc/asound/*/*p/sub0/status"), "sound"
    )
    assert not re.search("OLED|servo|[Ss]ound|Traceback", journal(machine))
    print("Ready in", seconds_between(machine, "ExecMainStart", "ActiveEnter"), "guest seconds")


def test_the_sandbox_allows_what_a_config_can_use_and_no_more(machine):
    machine.run("test -c /dev/ttyS1; test -c /dev/fb0; systemctl start probe")
    allowed = json.loads(machine.run(f"cat {GAMES}/probe.json"))
    assert allowed == ["gpio", "i2c", "sound", "usb serial", "screen", "pointer", "pwm"]
    assert "turn_seconds = 1.1" in machine.run(f"cat {CONFIG}")


def test_a_bouncy_first_press_beats_a_clean_second_one(cabinet):
    assert buzz(cabinet, bouncy=OWL, clean=FOX)["seat"] == OWL
    assert cabinet.lit == {OWL}
    accept(cabinet)


def test_its_group_may_follow_the_events_and_others_may_not(machine, cabinet):
    def listen(groups):
        user = f"setpriv --reuid nobody --regid nogroup {groups}"
        return f"{user} buzztower events --data {GAMES}"

    hello = json.loads(machine.run(f"{listen('--groups buzztower')} | head -1"))
    assert (hello["event"], hello["playing"]["scores"]) == ("hello", [0, 1])
    assert "no permission" in machine.run(f"{listen('--clear-groups')} 2>&1", status=1)


def test_after_a_kill_it_restarts_and_resumes_the_claim(machine, cabinet):
    assert buzz(cabinet, bouncy=FOX, clean=OWL)["seat"] == FOX
    record, pid = cabinet.record, wait_for_start(machine)
    # From here on it plays in silence: sound doubles the emulator's work.
    machine.run(f"echo '{SILENT}' >{CONFIG}; sync; kill -KILL {pid}")
    wait_for_restart(machine, pid)
    resume(cabinet)
    cabinet.wait_for_lamps({FOX})
    assert cabinet.record == record
    accept(cabinet)


def test_the_watchdog_restarts_it_only_when_it_hangs(machine, cabinet):
    assert "Watchdog timeout" not in journal(machine)
    record, pid = cabinet.record, wait_for_start(machine)
    machine.run(f"kill -STOP {pid}")
    wait_for_restart(machine, pid)
    assert "Watchdog timeout" in journal(machine)
    resume(cabinet)
    assert cabinet.record == record


def test_after_a_power_cut_the_game_is_played_to_its_end(machine, cabinet):
    buzz(cabinet, bouncy=OWL, clean=FOX)
    record = cabinet.record
    machine.pull_plug()
    machine.switch_on()
    wait_for_start(machine)
    assert cabinet.record == record
    resume(cabinet)
    cabinet.wait_for_lamps({OWL})
    accept(cabinet)
    while sum(line.get("seat") == OWL for line in cabinet.record) < WINS:
        assert buzz(cabinet, bouncy=OWL, clean=FOX)["seat"] == OWL
        accept(cabinet)
    machine.run(f"buzztower history --data {GAMES} --export last >/tmp/record")
    standing = json.loads(machine.run("buzztower replay /tmp/record --json"))
    assert (standing["over"], standing["winners"]) == (True, [OWL])


def test_sigterm_ends_it_cleanly_with_lamps_off_and_servos_released(machine):
    threads = machine.run(f"ls /proc/{wait_for_start(machine)}/task").split()
    lit = machine.wait_until(lambda: Cabinet(machine).lit, "a lamp")
    machine.run(f"echo >{TRACE}; systemctl stop buzztower")
    assert (show(machine, "Result"), show(machine, "ExecMainStatus")) == ("success", "0")
    assert set(who_released_the_servos(machine)) & set(threads)
    put_out = re.findall(r"-(\d+) .*gpio_value: \d+ set 0", machine.run(f"cat {TRACE}"))
    assert sum(thread in threads for thread in put_out) >= len(lit)
    print("Stopped in", seconds_between(machine, "ActiveExit", "ExecMainExit"), "guest seconds")


def test_a_refused_config_is_explained_once(machine):
    machine.run(f"echo 'pie = 4' >{CONFIG}; systemctl restart buzztower", status=1)
    assert (show(machine, "SubState"), show(machine, "ExecMainStatus")) == ("failed", "2")
    assert CONFIG in journal(machine)


def test_rpi_gpio_hears_presses_and_lights_lamps(machine):
    machine.run("systemctl set-environment PYTHONPATH=/guest/rpi-lgpio RPI_LGPIO_REVISION=c03114")
    restart_with(machine, 'gpio = "rpigpio"')
    cabinet = Cabinet(machine)
    cabinet.wait_for_lamps(EVERYONE)
    cabinet.press(3)
    cabinet.press(5)
    cabinet.wait_for_lamps(EVERYONE - {3, 5})
    machine.run("systemctl unset-environment PYTHONPATH")


def test_after_a_crash_the_pca9685_is_released(machine):
    pid = wait_for_start(machine)
    threads = machine.run(f"ls /proc/{pid}/task").split()
    machine.run(f"echo >{TRACE}; kill -KILL {pid}; systemctl stop buzztower")
    assert set(who_released_the_servos(machine)) - set(threads)


def test_after_a_crash_the_kernels_pwm_is_released(machine):
    def pulses():
        duties = machine.run("cat /sys/class/pwm/pwmchip0/pwm*/duty_cycle 2>/dev/null || true")
        return [duty for duty in map(int, duties.split()) if duty]

    restart_with(machine, 'pi = "5"\nservos.driver = "pwm"')
    pid = wait_for_start(machine)
    # It seats the boards as it starts. Frozen in mid-pulse, it can't release them itself.
    while True:
        machine.wait_until(pulses, "a pulse")
        machine.run(f"kill -STOP {pid}")
        if pulses():
            break
        machine.run(f"kill -CONT {pid}")
    machine.run(f"kill -KILL {pid}; systemctl stop buzztower")
    assert not pulses()


def test_the_pause_menu_powers_off_without_root(machine):
    restart_with(machine, 'servos.driver = "none"')
    cabinet = Cabinet(machine)
    cabinet.wait_for_lamps(EVERYONE)
    cabinet.hold_knob()
    cabinet.turn(-1)  # Power off
    cabinet.click()
    cabinet.turn(1)  # Yes
    cabinet.click()
    assert "reboot: Power down" in machine.wait_for_power_off()
