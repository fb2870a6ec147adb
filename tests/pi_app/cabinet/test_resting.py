"""When the cabinet lets go of its sound card."""

from contextlib import closing

import pytest

from hardware.sound.speaker import REST_SECONDS
from pi_app.engine.awaiting_screen import AwaitingScreen
from pi_app.testing import Table
from pi_app.views.view import Stage
from wiring.config import Config, Oled, Servos


@pytest.fixture
def table():
    with closing(Table(Config(oled=Oled(chip="none"), servos=Servos(driver="none")))) as table:
        table.daemon.host.presenter.music.is_on = False
        yield table


def test_the_lobby_rests_within_a_minute_and_the_first_touch_is_heard(table):
    table.wait(60)
    assert table.mixer.is_resting
    table.mixer.spoken.clear()
    table.turn(1)
    assert table.mixer.spoken
    table.wait(20)
    assert not table.mixer.is_resting


def test_a_game_keeps_the_card_open_unless_it_is_paused(table):
    table.reach_blue_card()
    table.wait(2 * REST_SECONDS)
    assert not table.mixer.is_resting
    table.pause()
    table.wait(2 * REST_SECONDS)
    assert table.mixer.is_resting


def test_a_game_that_waits_for_its_screen_keeps_the_card_open(table):
    table.reach_blue_card()
    sitting = table.daemon.host.sitting
    sitting.is_paused = True
    table.daemon.host.go(AwaitingScreen(sitting.host, Stage(), sitting.carry_on))
    table.wait(2 * REST_SECONDS)
    assert not table.mixer.is_resting
