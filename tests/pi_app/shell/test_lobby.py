import json

import pytest

from pi_app.content.gallery import Gallery
from pi_app.display.oled import lettering
from pi_app.games.pictureka.tiles.code import new_code
from tests.pi_app.content.family import family_gallery
from wiring.config import Buzzers, Config, Pictures


def header(table):
    return json.loads(table.record[0])


def test_two_presses_and_a_click_start_a_game(table):
    table.tap(3)
    table.tap(1)
    assert table.lit_lamps == {2, 4, 5, 6}
    table.click()
    assert header(table)["players"] == ["Fox", "Frog"]
    assert (header(table)["first"], table.lit_lamps) == (2, {3})


def test_one_player_is_not_enough(table):
    table.tap(1)
    table.click()
    assert (table.view.line, table.record) == ("More players, please", [])


def test_a_hold_leaves_but_a_long_joining_press_does_not(table):
    table.tap(1)
    table.hold(2)
    table.tap(3)
    table.hold(1)
    table.click()
    assert header(table)["players"] == ["Owl", "Frog"]


def test_p15_a_second_press_changes_team_and_any_buzzer_speaks_for_it(table):
    for buzzer in (1, 2, 3, 4):
        table.tap(buzzer)
    table.choose("Teams")
    table.choose("Two teams")
    table.tap(4)
    table.choose("Start")
    assert header(table)["buzzers"] == [[1, 3, 4], [2]]
    assert table.lit_lamps == {1, 3, 4}
    table.tap(4)
    assert len(table.record) == 2


def test_the_knob_chooses_who_starts(table):
    table.tap(1)
    table.tap(2)
    table.choose("Who starts")
    table.choose("Start")
    assert header(table)["first"] == 2


def test_only_the_cabinets_own_buzzers_are_lit(make_table):
    table = make_table(Config(buzzers=Buzzers(count=2, pins=(5, 6), lamps=(9, 10))))
    assert table.lit_lamps == {1, 2}


def test_options_outlast_a_restart_but_help_does_not(make_table, tmp_path):
    table = make_table(data=tmp_path)
    table.start("Pictureka!", options={"Wins": "3", "Auction": "Open", "Help": "More time"})
    assert header(table)["help"] == [{"more_time": True}, {}]
    table.close()
    table = make_table(data=tmp_path)
    table.start("Pictureka!")
    assert [header(table)[key] for key in ("wins", "auction", "help")] == [3, "open", []]


@pytest.mark.parametrize("game", ["Pictureka!", "Small World"])
@pytest.mark.parametrize("big_screen", [False, True])
def test_a_big_screen_deals_unless_told_otherwise(make_table, game, big_screen):
    table = make_table(big_screen=big_screen)
    table.start(game)
    assert header(table)["deal"] is big_screen


def test_a_printed_kit_needs_its_code_and_a_slip_is_caught(table):
    code = new_code(5, "crowded", Gallery())
    table.start("Pictureka!", options={"Cards": "Printed kit"})
    assert table.view.line == "Set the kit code first"
    table.choose("Kit code")
    for key in "000000":
        table.choose(key)
    assert table.view.line == "No such kit. Try again"
    for key in ("X", "Back", *code):
        table.choose(key)
    table.choose("Start")
    assert (header(table)["kit"], table.view.big) == (code, "1 to 9")


def test_a_familys_long_code_is_entered_like_any_other(make_table, tmp_path):
    code = new_code(5, "roomy", family_gallery(tmp_path, "Rex.png"))
    table = make_table(Config(pictures=Pictures(folder=str(tmp_path))))
    table.start("Pictureka!", options={"Cards": "Printed kit"})
    for choice in ("Kit code", *code, "Start"):
        table.choose(choice)
    assert (header(table)["kit"], len(code)) == (code, 7)


def test_a_rematch_is_one_press_but_mashing_the_victory_starts_none(table):
    table.start("Pictureka!", options={"Wins": "1"})
    table.finish_game()
    first_game = header(table)
    table.tap(1)
    assert table.standing.over
    table.wait(3)
    table.tap(2)
    assert (table.standing.scores, header(table)["wins"], header(table)["first"]) == ((0, 0), 1, 2)
    assert header(table)["seed"] != first_game["seed"]


def test_those_who_join_have_no_score_yet(table):
    table.tap(1)
    table.tap(2)
    assert [score.points for score in table.view.scores] == [None, None]


def test_the_places_for_a_kit_code_show_before_the_first_is_filled(table):
    table.tap(1)
    for choice in ("Cards", "Printed kit", "Kit code"):
        table.choose(choice)
    assert lettering.words(table.view.line).getbbox()


def test_going_back_from_an_empty_kit_code_keeps_the_old_one(make_table):
    table = make_table(Config(pictures=Pictures(kit="Y68DAR")))
    table.tap(1)
    table.tap(2)
    for choice in ("Cards", "Printed kit", "Kit code", "Back", "Start"):
        table.choose(choice)
    assert header(table)["kit"] == "Y68DAR"


def kit_of_small_world(table):
    table.start("Small World", options={"Cards": "Printed kit"})
    return header(table)["kit"]


def test_a_kit_code_is_entered_once_for_both_games(make_table, tmp_path):
    code, table = new_code(5, "busy", Gallery()), make_table(data=tmp_path)
    table.start("Pictureka!", options={"Cards": "Printed kit"})
    for choice in ("Kit code", *code):
        table.choose(choice)
    table.close()
    assert kit_of_small_world(make_table(data=tmp_path)) == code


@pytest.mark.parametrize(("configured", "expected"), [("", "00X5GJ"), ("Y68DAR", "Y68DAR")])
def test_a_code_that_the_release_kept_is_found_unless_the_config_names_another(
    make_table, configured, expected
):
    table = make_table(Config(pictures=Pictures(kit=configured)))
    table.daemon.sittings.store.remember("options.pictureka", '{"kit": "00X5GJ"}')
    assert kit_of_small_world(table) == expected
