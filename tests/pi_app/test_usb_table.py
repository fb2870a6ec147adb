"""The whole cabinet on USB devices."""

from pathlib import Path

import pytest

from tests.hardware.usb.rig import ENCODER, STICK, usb_config
from wiring.load import parse_config

BUZZ, PAD = usb_config(), usb_config(buttons=ENCODER, **STICK)
long = pytest.mark.long


@pytest.mark.parametrize(
    ("game", "config", "hidapi"),
    [
        ("Small World", BUZZ, False),
        ("Pictureka!", PAD, False),
        pytest.param("Pictureka!", BUZZ, False, marks=long),
        pytest.param("Small World", PAD, False, marks=long),
        pytest.param("Pictureka!", usb_config(6), True, marks=long),
    ],
)
def test_bots_finish_a_game_with_nothing_else(make_table, game, config, hidapi):
    table = make_table(config, hidapi=hidapi)
    options = {"Length": "Short"} if game == "Small World" else {"Colours": "Blue only"}
    table.start(game, players=config.buzzers.count, options=options)
    table.finish_game()
    assert (table.standing.over, table.faults) == (True, [])


@pytest.mark.parametrize("text", ['buzzers.driver = "usb"', 'knob.driver = "usb"'])
def test_usb_parts_mix_with_those_on_the_header(make_table, text):
    table = make_table(parse_config(text, Path("cabinet.toml")))
    table.reach_blue_card(players=6)
    table.press(6)
    table.press(1, after_ms=20)
    table.wait(0.05)
    assert (table.lit_lamps, table.faults) == ({6}, [])


@pytest.mark.parametrize("config", [BUZZ, PAD])
def test_a_calm_turn_is_heard_whole(make_table, config):
    table, heard = make_table(config), []
    table.daemon.host.cabinet.controls.when_gesture = heard.append
    table.turn(12)
    assert [turn.clicks for turn in heard] == [1] * 12


@pytest.mark.parametrize("hidapi", [False, True])
def test_an_unplug_in_a_race_voids_only_that_race(make_table, hidapi):
    table = make_table(BUZZ, hidapi=hidapi)
    table.reach_blue_card()
    (buzz,), record = table.usb.devices, table.record
    table.usb.unplug(buzz)
    table.wait(5)
    table.usb.plug(buzz, 2)
    table.wait(5)
    assert (table.lit_lamps, table.faults) == ({1, 2}, [])
    table.tap(1)
    assert (table.view.line, table.record) == ("A signal was lost", record)
    table.wait(10)
    table.tap(2)
    assert table.lit_lamps == {2}


def test_yellow_opens_the_same_menu_as_a_hold_of_green(make_table):
    held, pressed = make_table(BUZZ), make_table(BUZZ)
    for table in (held, pressed):
        table.reach_blue_card()
    held.pause()
    pressed.usb.devices[0].press("yellow2")
    pressed.wait(0.1)
    assert pressed.view.choices == held.view.choices != ()


def test_a_press_that_was_lost_voids_the_race_for_a_later_one(make_table):
    table = make_table(BUZZ)
    table.reach_blue_card()
    table.pins.lose_edges(1)
    table.press(1)
    table.press(2, after_ms=200)
    table.wait(0.3)
    assert table.view.line == "A signal was lost"
