from pathlib import Path

import pytest
import tomlkit

from hardware.usb.map import UsbMap, parse_binding
from tests.hardware.usb.rig import ENCODER, STICK, at, usb_config, usb_text
from wiring.drivers.facts import KnobButtons
from wiring.drivers.kinds import wiring_of
from wiring.errors import Refusal
from wiring.load import load_config, parse_config
from wiring.save import save_settings
from wiring.summary import as_settings


def test_a_saved_map_loads_the_same_and_an_empty_one_undoes_it(tmp_path):
    path = tmp_path / "cabinet.toml"
    path.write_text(usb_text())
    mapped = UsbMap.of(usb_config(buttons=[at(1, "button1"), at(2, "pad-a")], **STICK))
    for stored in (mapped, UsbMap()):
        save_settings(path, {"buzzers": stored.buzzer_settings(), "knob": stored.knob_settings()})
        assert UsbMap.of(load_config(path)) == stored


def test_the_settings_in_full_load_the_same():
    config = usb_config(buttons=ENCODER, **STICK)
    assert parse_config(tomlkit.dumps(as_settings(config)), Path("full.toml")) == config


def test_a_computer_with_usb_controls_needs_no_bridge():
    assert not usb_config().uses_bridge


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        (usb_text(buttons=["0079:0006 button1"]), "buzzers.buttons: .* not a list of 2 to 6"),
        (usb_text(buttons=["79:6 button1", 4]), "buzzers.buttons: .* is no device and button"),
        (usb_text(buttons=["054c:0002 red5"] * 2), 'buzzers.buttons: .* no button "red5"'),
        (usb_text(buttons=["0079:0006 red1"] * 2), 'buzzers.buttons: .* no button "red1"'),
        (usb_text(buttons=ENCODER[:1] * 2), "buzzers.buttons: .* both buzzer 1 and buzzer 2"),
        (f"buzzers.count = 3\n{usb_text(buttons=ENCODER)}", "buzzers.count: 3, but"),
        (usb_text(click="0079:0006 button5"), "knob.back: missing"),
        (usb_text(**STICK | {"on": 3}), "knob.on: 3 is no device"),
        (usb_text(4, ENCODER, **STICK | {"click": ENCODER[1]}), "knob.click: .* both buzzer 2"),
        (usb_text(**STICK | {"click": "054c:0002 red1"}), "knob.click: .* both buzzer 1"),
        (f"buzzers.buttons = {ENCODER}", 'buzzers.buttons: not used, since buzzers.driver is "gp'),
        ('buzzers.lamp_driver = "usb"', "buzzers.lamp_driver: .* only Buzz! handsets"),
        ('buzzers.driver = "usb"\nbuzzers.pins = [5, 6]', "buzzers.pins: not used"),
    ],
)
def test_a_bad_map_is_refused_by_its_key(text, refusal):
    with pytest.raises(Refusal, match=refusal):
        parse_config(text, Path("cabinet.toml"))


def test_the_facts_say_what_the_player_has():
    buzz, pad = usb_config(), usb_config(buttons=[ENCODER[0], "054c:0002 red2"], **STICK)
    assert wiring_of(buzz).knob.buttons(buzz) == ("Blue", "Orange", "Green", "Yellow", True)
    assert wiring_of(pad).knob.buttons(pad) == KnobButtons("Left", "Right", "5")
    assert [wiring_of(pad).lamps.has_lamp(pad, buzzer) for buzzer in (1, 2)] == [False, True]


@pytest.mark.parametrize("gap", ["\xa0", "\t", "  "])
def test_a_button_copied_from_a_web_page_is_read(gap):
    assert str(parse_binding(f"0079:0006{gap}button1")) == "0079:0006 button1"
