import logging
import shutil

import pytest

from pi_app.store.writer import Writer
from wiring.config import Config, Pictures
from wiring.errors import Refusal


@pytest.fixture
def after_power_cut(make_table, tmp_path):
    """A cabinet that starts from what the running one has on its disk, and resumes."""

    def restart(**arguments):
        shutil.copytree(tmp_path / "data", tmp_path / "copy")
        table = make_table(data=tmp_path / "copy", **arguments)
        assert table.view.big == "Resume"
        table.tap(1)
        return table

    return restart


def test_a_search_resumes_with_its_finds_and_its_time(make_table, tmp_path, after_power_cut):
    table = make_table(data=tmp_path / "data")
    table.start("Pictureka!", options={"Dice": "Real dice"})
    table.choose("Green!")
    table.choose("4")
    table.tap(1)
    table.turn(2)
    table.wait(11.6)
    resumed = after_power_cut()
    assert resumed.view.big == "2 of 4"
    assert abs(resumed.view.countdown.left - table.view.countdown.left) <= 1


def test_an_auction_resumes_with_its_bids(make_table, tmp_path, after_power_cut):
    table = make_table(data=tmp_path / "data")
    table.start("Pictureka!", players=3, options={"Dice": "Real dice"})
    table.choose("Red!")
    table.tap(1)
    table.choose("4")
    resumed = after_power_cut()
    assert (resumed.view.line, resumed.lit_lamps) == ("Owl: beat 4?", {2})


def test_small_world_resumes_with_its_clock_and_boards(make_table, tmp_path, after_power_cut):
    table = make_table(data=tmp_path / "data")
    table.start("Small World")
    table.turn(3)
    table.click()
    table.choose("2 + 3")
    table.wait(12)
    resumed = after_power_cut()
    resumed.wait(9)
    assert (resumed.view, resumed.board_angles) == (table.view, (0, 180, 180, 0))


@pytest.mark.parametrize("game", ["Pictureka!", "Small World"])
def test_a_dealt_game_resumes_with_its_cards(make_table, tmp_path, after_power_cut, game):
    table = make_table(data=tmp_path / "data", big_screen=True)
    table.start(game)
    table.finish_game()
    table.pause()
    for choice in ("Undo", "Undo more", "Undo more"):
        table.choose(choice)
    resumed = after_power_cut(big_screen=True)
    assert resumed.daemon.host.sitting.state.deal == table.daemon.host.sitting.state.deal
    resumed.finish_game()
    assert resumed.standing.over


def test_the_lamp_lights_before_the_sync_and_the_score_shows_after(
    make_table, tmp_path, monkeypatch
):
    table = make_table(data=tmp_path)
    table.reach_blue_card()
    flush = Writer.flush
    monkeypatch.setattr(Writer, "flush", lambda writer: (table.loop.sleep(0.3), flush(writer)))
    table.press(2)
    table.wait(0.01)
    assert (table.lit_lamps, table.view.big) == ({2}, "Go!")
    table.wait(2)
    table.click()
    assert (table.standing.scores, table.view.scores[1].points) == ((0, 1), 0)
    table.wait(0.7)
    assert table.view.scores[1].points == 1


@pytest.mark.parametrize("part", ["oled", "servos", "sound"])
def test_a_game_outlasts_a_lost_part_which_is_shown_and_logged_once(table, caplog, part):
    def connect(is_plugged):
        if part == "sound":
            table.mixer.is_plugged = is_plugged
        else:
            (table.i2c.plug if is_plugged else table.i2c.unplug)(0x3C if part == "oled" else 0x40)

    table.start("Small World")
    connect(False)
    table.wait(5.5)
    assert table.view.warning
    table.finish_game()
    assert len([entry for entry in caplog.records if entry.levelno >= logging.WARNING]) == 1
    connect(True)
    table.wait(40)
    assert (table.faults, table.view.warning) == ([], "")
    assert table.oled.getbbox()


def test_closing_puts_the_lamps_out_and_lets_the_servos_go(table):
    table.wait(1.2)
    assert table.i2c.servo_board.width_us(0)
    table.close()
    assert table.lit_lamps == set()
    assert [table.i2c.servo_board.width_us(channel) for channel in range(4)] == [None] * 4


def test_a_mistyped_kit_code_is_refused_before_anything_moves(make_table):
    with pytest.raises(Refusal, match="slip"):
        make_table(Config(pictures=Pictures(kit="000000")))


def test_a_test_is_given_the_error_of_a_game_that_is_no_game(make_table):
    with pytest.raises(TypeError, match="Game"):
        make_table(games={"odd": object()})


def test_a_game_may_leave_for_the_lobby_itself(table):
    table.start("Small World")
    table.daemon.host.sitting.host.open_lobby()
    table.wait(0.1)
    assert table.daemon.host.sitting is None
    assert "Pictureka!" in [choice.label for choice in table.view.choices]
