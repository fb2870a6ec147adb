import re

import pytest

from tests.wiring.cabinets import cabinet, problems


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("knob.a = 17", ["GPIO17 (pin 11)", "knob A", "buzzer 4", "Use GPIO4 (pin 7)"]),
        ("buzzers.pins = [5, 5]", ["GPIO5 (pin 29)", "buzzer 1", "buzzer 2", "is free"]),
        ("buzzers.pins = [9, 5]", ["buzzer 1", "lamp 1 (buzzers.lamps, by default)"]),
        ('knob.a = "BOARD1"', ["3V3 (pin 1)", "power", "is free"]),
        ('knob.a = "J8:2"', ["5V (pin 2)", "power", "is free"]),
        ('knob.a = "BOARD39"', ["GND (pin 39)", "ground", "is free"]),
        ('knob.a = "GND"', ["ground", "is free"]),
        ("knob.a = 0", ["GPIO0 (pin 27)", "EEPROM", "is free"]),
        ('knob.a = "BOARD28"', ["GPIO1 (pin 28)", "EEPROM"]),
        ("knob.a = 29", ["no GPIO29", "BOARD29", "is free"]),
        ('knob.a = "BOARD41"', ["1 to 40", "is free"]),
        ("knob.a = true", ["knob.a", '"GPIO17"']),
        ("knob.a = 2", ["GPIO2 (pin 3)", "knob A", "I2C", "oled.chip", "is free"]),
        ('knob.a = 3\noled.chip = "none"', ["I2C", "servos.driver"]),
        ('buzzers.pins = [5, 20]\nsound.output = "i2s"', ["GPIO20", "buzzer 2", "I2S", "is free"]),
        ("oled.address = 0x40", ["OLED", "PCA9685", "0x40", "0x3C"]),
        ("servos.address = 0x3C", ["OLED", "PCA9685", "0x3C"]),
        ("oled.address = 0x70", ["OLED", "PCA9685", "0x70"]),
        ("oled.address = 0x78", ["8-bit", "Write 0x3C"]),
        ("servos.address = 0x20", ["0x20", "0x40"]),
        ('servos.driver = "pwm"', ["Pi 5", "Pi 4", "pca9685"]),
        ('pi = 5\nservos = {driver = "pwm", pins = [12, 13, 18, 4]}', ["GPIO4", "Use GPIO19"]),
        ('pi = 5\nservos = {driver = "pwm", pins = [12, 12, 18, 19]}', ["servo 1", "Use GPIO13"]),
        ('pi = 5\nservos = {driver = "pwm", pins = [12, 13]}', ["2 listed", "4 boards"]),
        ('pi = 5\nservos.driver = "pwm"\nknob.a = 12', ["knob A", "servo 1", "is free"]),
        ('pi = 5\nsound.output = "jack"', ["Pi 5", "jack", "usb"]),
        ('pi = "zero2"\nsound.output = "jack"', ["Zero 2 W", "jack"]),
        ('pi = 5\ngpio = "rpigpio"', ["RPi.GPIO", "Pi 5", '"lgpio"']),
        ("servos.ends_us = [499, 2400]", ["499", "500 to 2500"]),
        ("servos.ends_us = [[600, 2400], [600, 2501], [600, 2400], [600, 2400]]", ["board 2"]),
        ("servos.ends_us = [900, 900]", ["calibrate"]),
        ("buzzers.pins = [5]", ["1 listed", "2 to 6"]),
        ("buzzers.pins = []", ["0 listed", "2 to 6"]),
        ("buzzers.pins = [5, 6, 16, 17, 22, 27, 4]", ["7 listed", "2 to 6"]),
        ("buzzers = {pins = [5, 6], count = 3}", ["buzzers.count", "lists 2"]),
        ("buzzers.lamps = [9, 10]", ["2 listed", "6 buzzers"]),
        ('buzzers = {driver = "bridge", pins = [5, 6]}', ["fixed", "count = 2"]),
        ('knob = {driver = "bridge", a = 4}', ["knob.a", "fixed"]),
        ("servos.pins = [12, 13, 18, 19]", ['"pca9685"', '"pwm"']),
        ('pi = "none"\nservos.driver = "pca9685"', ["header", '"bridge"']),
        ('pi = "none"\nsound.output = "i2s"', ["header", '"usb"']),
        ('pi = "none"\noled.chip = "sh1106"', ["header", "the window shows"]),
        ('pi = 5\nservos = {driver = "pwm", pins = [12, 13, 18, "GND"]}', ["ground"]),
        ('[pictures]\nfolder = "toys', ["line 2", "Each quote needs its partner"]),
        ("enclosure.button_hole_mm = 60", ["enclosure.button_mm", "fall through"]),
        ("enclosure.sheet_mm = 30", ["from 2 to 6"]),
        ("servos.turn_seconds = nan", ["from 0.5 to 10"]),
        ("[knob]\nstpe = 1", ["line 2", "Did you mean step?"]),
        ("[buzers]\npins = [5, 6]", ["line 1", "Did you mean [buzzers]?"]),
        ("buzers.pins = [5, 6]", ["pins, under [buzzers]"]),
        ("[sound]\npi = 5", ["top of the file"]),
        ('oled.chip = "sh1160"', ['Did you mean "sh1106"?']),
        ("pi = 4\nPI = 5", ["line 2", "already set on line 1"]),
        ("[knob]\n[oled]\n[Knob]", ["line 3", "line 1"]),
        ("[[buzzers]]\npins = [5, 6]", ["Head it [buzzers]"]),
        ("buzzers = 4", ["under [buzzers]"]),
        ("[servos]\nturn_seconds = 1,5", ["line 2", "1.5"]),
        ('[pictures]\nfolder = "C:\\Users\\Zoe"', ["single quotes"]),
        ('[pictures]\nfolder = "C:\\new\\toys"', ["single quotes"]),
        ('pi = "\\u001b[2J"', ["\\u001b[2J"]),
    ],
)
def test_one_mistake_gets_one_message_naming_cause_and_remedy(text, named):
    (message,) = problems(text)
    assert message.startswith("cabinet.toml: line ")
    assert [words for words in named if words not in message] == []


def test_all_problems_come_at_once_in_the_order_of_the_file():
    found = problems(
        'pi = 5\ngpio = "rpigpio"\n[buzzers]\npins = [0, 2]\nlamps = [9, 10\n'
        '[knob]\ncolour = "red"\n[sound]\noutput = "jack"'
    )
    assert [int(re.search(r"line (\d+)", message)[1]) for message in found] == [2, 4, 4, 5, 7, 9]


def test_taking_the_suggested_pins_mends_the_config():
    text = 'sound.output = "i2s"\nbuzzers.pins = [5, 6, {}, {}, {}, {}]'
    found = problems(text.format(0, 2, 20, 5))
    suggested = [re.search(r"Use GPIO(\d+)", message)[1] for message in found]
    assert cabinet(text.format(*suggested)).buzzers.count == 6


def test_pwm_servos_and_i2s_sound_cannot_both_be_had():
    found = problems('pi = 5\nservos.driver = "pwm"\nsound.output = "i2s"')
    assert len(found) == 2
    assert all("I2S" in message and "pca9685" in message for message in found)


@pytest.mark.parametrize(
    "text",
    [
        'pi = "five"\nservos.driver = "pwm"',
        "[buzzers]\npinz = [12, 13]\nlamps = [5, 6]",
        '[servos]\ndriver = "pwn"\npins = [12, 13, 18, 19]',
        "[buzzers]\npins = [12, 13\n[knob]\na = 5",
    ],
)
def test_a_default_standing_in_for_a_mistake_is_not_blamed(text):
    assert len(problems(text)) == 1


def test_the_i2c_pins_are_free_when_nothing_is_on_the_bus():
    assert cabinet('knob.a = 2\noled.chip = "none"\nservos.driver = "none"').knob.a == 2


def test_with_every_pin_taken_no_pin_is_suggested():
    assert "No pin is free" in problems(f"buzzers.pins = {[*range(4, 28)]}")[-1]
