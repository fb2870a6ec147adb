import re
from pathlib import Path

import wiring
from tests.wiring.cabinets import CABINETS, cabinet
from wiring.boot import boot_settings
from wiring.header import PWM_PINS


def test_the_default_cabinet_needs_fast_i2c_and_the_spi_pins():
    assert boot_settings(cabinet("")) == [
        "dtparam=i2c_arm=on",
        "dtparam=i2c_arm_baudrate=400000",
        "dtparam=spi=off",
        "gpio=9,10,11,23,24,25=op,dl",
    ]


def test_the_i2s_overlay_leaves_gpio4_alone():
    assert boot_settings(cabinet(CABINETS["zero-i2s"]))[-1] == "dtoverlay=max98357a,no-sdmode"


def test_pwm_covers_all_four_pins():
    lines = boot_settings(cabinet(CABINETS["pi5-pwm"]))
    assert lines[-1] == "dtoverlay=buzztower-pwm"
    overlay = Path(wiring.__file__).with_name("buzztower-pwm.dts").read_text()
    assert tuple(map(int, re.findall(r'"gpio(\d+)"', overlay))) == PWM_PINS


def test_a_bus_whose_pins_are_borrowed_is_turned_off():
    lines = boot_settings(cabinet(CABINETS["bare"] + "\nknob = {a = 2, b = 14}"))
    assert lines == ["dtparam=i2c_arm=off", "enable_uart=0"]


def test_a_computer_with_no_header_needs_none():
    assert boot_settings(cabinet(CABINETS["no-pi"])) == []


def test_the_jack_is_turned_on():
    assert "dtparam=audio=on" in boot_settings(cabinet('sound.output = "jack"'))
