"""Blue races on a mock Buzz! set, which is polled every 8 ms."""

import json
from unittest.mock import Mock

import pytest

from hardware.inputs.events import Input, Press
from pi_app.games.pictureka.steps.claim import _margin
from tests.pi_app.cabinet.configs import BUZZ


@pytest.fixture
def table(make_table):
    table = make_table(BUZZ)
    table.reach_blue_card(players=2)
    return table


def test_a_margin_is_no_finer_than_a_report_and_the_record_says_how_fine(table):
    table.press(2)
    table.press(1, after_ms=16)
    table.wait(0.5)
    assert (table.lit_lamps, table.view.line) == ({2}, "By about 16 ms. Found it?")
    assert json.loads(table.record[-1])["within_ms"] == 8
    assert table.standing.reactions_within_ms == 8


def test_one_report_is_a_dead_heat_that_either_may_win(table):
    winners = set()
    for _ in range(8):
        table.press(1)
        table.press(2)
        table.wait(0.5)
        assert table.view.line == "Dead heat, by lot. Found it?"
        winners.add(*table.lit_lamps)
        table.pause()
        for choice in ("Undo", "Play on"):
            table.choose(choice)
        table.tap(1)
        table.wait(2.1)
    assert winners == {1, 2}


def test_the_pause_button_opens_the_menu_at_once_and_clicks_nothing(table):
    table.usb.devices[0].press("yellow2", hold_ms=1500)
    table.wait(0.01)
    menu = table.view
    assert "Undo" in [choice.label for choice in menu.choices]
    table.wait(2)
    assert table.view == menu


def test_a_stuck_handset_is_not_blamed_on_its_wiring(table):
    table.usb.devices[0].push("red3")
    table.wait(21)
    [fault] = table.daemon.faults.open.values()
    assert fault.brief == "Buzzer 3 is stuck"
    assert fault.detail.endswith("lift off whatever is lying on it.")


def test_a_lead_of_under_a_millisecond_on_usb_has_no_figure():
    device = Mock(interval_us=125)
    first, second = Press(Input.BUZZER1, 0, device=device), Press(Input.BUZZER2, 500, device=device)
    assert _margin(first, second) == "Very close!"
