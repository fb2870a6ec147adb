"""No timer or race starts until the board is on the display."""

import pytest

from wiring.config import Config, Pictures


@pytest.fixture
def table(make_table, tmp_path):
    return make_table(Config(pictures=Pictures(kit="002CWC")), data=tmp_path, big_screen=True)


def mash(table):
    for _ in range(5):
        table.tap(1)
        table.click()
        table.wait(1)


def start_searching(table):
    table.start("Pictureka!", options={"Dice": "Real dice"})
    table.choose("Green!")
    while table.view.countdown is None:
        table.click()
        table.wait(1)


@pytest.mark.parametrize("game", ["Pictureka!", "Small World"])
def test_a_new_game_waits_for_its_board_and_says_so(table, game):
    table.screen.is_quick = False
    table.start(game)
    mash(table)
    assert (table.view.line, table.lit_lamps, len(table.record)) == (
        "Here comes the board",
        set(),
        1,
    )
    assert table.screen.view.stage is not None
    assert table.mixer.spoken[-1].stem == "here-comes-the-board"
    table.screen.is_quick = True
    table.wait(0.1)
    assert table.lit_lamps == {1}


@pytest.mark.parametrize("cards", ["Your box", "Printed kit"])
def test_a_game_on_the_table_waits_for_no_screen(table, cards):
    table.screen.is_quick = False
    table.start("Pictureka!", options={"Cards": cards})
    table.finish_game()
    assert table.standing.over


def test_a_resumed_search_keeps_its_time_and_hides_the_tiles(table, make_table, tmp_path):
    start_searching(table)
    left = table.view.countdown.left
    table.close()
    table = make_table(data=tmp_path, big_screen=True)
    table.screen.is_quick = False
    table.choose("Resume")
    table.wait(60)
    assert (table.view.countdown, table.view.stage.is_covered) == (None, True)
    table.screen.is_quick = True
    table.wait(0.1)
    assert table.view.countdown.left in (left, left + 1)
    assert not table.view.stage.is_covered


def test_a_race_is_not_run_again_while_the_screen_is_lost(table):
    table.reach_blue_card()
    table.pause()
    table.screen.board_px = 0
    table.choose("Resume")
    mash(table)
    assert (table.view.line, table.lit_lamps) == ("Waiting for the big screen", set())
    assert table.mixer.spoken[-1].stem == "waiting-for-the-big-screen"
    table.pause()
    table.choose("End game")
    table.choose("Yes")
    assert table.view.line == "Choose a game"
