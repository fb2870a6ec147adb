"""The doctor and the shipped service, on the kernel's own drivers for a Pi 3's pins and I2C bus.

One guest serves every test. Each finds the service stopped, and every switch open.
"""

import shutil

import pytest

from benchmarks.emulation.root import BOOKWORM, Root
from tests.arm.card import CONFIG, PACKAGES, make_card
from tests.arm.kernel import prepare_kernel
from tests.arm.pi3 import Pi3
from tests.system.cabinet import BUZZERS, KNOB, LAMPS

pytestmark = pytest.mark.arm

OLED, SERVO_BOARD = 0x3C, 0x40
SWITCH_PINS = {*BUZZERS.values(), KNOB.a, KNOB.b, KNOB.push}
LAMP_PINS = set(LAMPS.values())
AS_ITS_USER = "setpriv --reuid buzztower --regid buzztower --init-groups"


@pytest.fixture(scope="module")
def booted(wheel, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pi3")
    root = Root(BOOKWORM, folder / "root")  # Trixie's lgpio is in Raspberry Pi's archive alone
    root.create(PACKAGES)
    root.install(wheel)
    kernel, card = prepare_kernel(), folder / "card.img"
    make_card(root, kernel, 'pi = "3"\nsound.output = "none"\n', card)
    shutil.rmtree(root.path)
    pi = Pi3(kernel, card, i2c_addresses=[OLED, SERVO_BOARD])
    try:
        pi.switch_on()
        pi.run("systemctl is-system-running --wait || { systemctl --failed; false; }")
        yield pi
    finally:
        pi.pull_plug()
        card.unlink()


@pytest.fixture
def pi(booted):
    booted.hold(SWITCH_PINS, high=True)
    yield booted
    booted.run("systemctl stop buzztower")


def start(pi):
    """Gives a function that reads what this run of the daemon has logged."""
    pi.run("systemctl start buzztower || { journalctl -u buzztower; false; }")
    run_id = pi.run("systemctl show buzztower --value --property InvocationID")
    return lambda: pi.run(f"journalctl --sync; journalctl -o cat _SYSTEMD_INVOCATION_ID={run_id}")


def wait_for_lobby(pi):
    pi.wait_until(lambda: pi.high_pins - SWITCH_PINS == LAMP_PINS, "every lamp")


def servo_register(pi, register):
    read = f"print(smbus2.SMBus(1).read_byte_data({SERVO_BOARD}, {register}))"
    return int(pi.run(f"/opt/buzztower/current/bin/python -c 'import smbus2; {read}'"))


def test_the_doctor_finds_the_pin_and_i2c_controllers(pi):
    report = pi.run(f"{AS_ITS_USER} buzztower doctor system")
    assert "(pinctrl-bcm2835), and may be used" in report
    assert "/dev/i2c-1 may be used, and runs at 400 kHz" in report
    assert "The OLED answers at I2C address 0x3C" in report
    assert "The servo board answers at I2C address 0x40" in report


def test_the_doctor_tells_a_missing_chip_from_a_misplaced_one(pi):
    pi.run(f"(cat {CONFIG}; echo oled.address=0x3D; echo servos.address=0x50) >/tmp/wrong.toml")
    report = pi.run(f"{AS_ITS_USER} buzztower doctor system --config /tmp/wrong.toml", status=1)
    report = " ".join(report.split())
    assert "The OLED does not answer at I2C address 0x3D, but a chip does at 0x3C" in report
    assert "The servo board does not answer at I2C address 0x50" in report


def test_the_service_becomes_ready_and_drives_only_the_lamps_pins(pi):
    log = start(pi)
    wait_for_lobby(pi)
    assert pi.output_pins == LAMP_PINS
    prescaler = 0xFE
    pi.wait_until(lambda: servo_register(pi, prescaler) == 121, "50 Hz on the servo board")
    pi.ask("sleep", 3)  # a part that is amiss takes a moment to be reported
    assert log() == "INFO: Ready."
    pi.run("systemctl stop buzztower")
    assert pi.run("systemctl show buzztower --value --property Result") == "success"
    assert pi.high_pins == SWITCH_PINS


def test_a_grounded_pin_is_reported_as_its_own_buzzer(pi):
    pi.hold([BUZZERS[3]], high=False)
    log = start(pi)
    pi.wait_until(lambda: "stuck" in log(), "a stuck buzzer")
    assert [line.partition(":")[0] for line in log().split("WARNING: ")[1:]] == [
        "Buzzer 3 is stuck"
    ]


def test_a_second_daemon_is_told_who_has_the_pins(pi):
    start(pi)
    wait_for_lobby(pi)
    second = f"timeout 60 buzztower run --config {CONFIG} --data /tmp/second"
    assert "Something else has the pin" in pi.run(f"{AS_ITS_USER} {second}", status=1)
    assert pi.high_pins >= LAMP_PINS


def test_after_a_crash_the_lamps_are_put_out(pi):
    start(pi)
    wait_for_lobby(pi)
    pi.run("systemctl kill --signal KILL buzztower; systemctl stop buzztower")
    assert pi.high_pins == SWITCH_PINS
