"""Which edition is dealt, and who plays."""

import json

import pytest
from msgspec.structs import replace

from pi_app.content.kit_code import KitCode
from pi_app.games.small_world.rules.subjects import homes
from pi_app.games.small_world.rules.world import SCENE_OF, scenes_of
from pi_app.games.small_world.scenes.emblems import EMBLEMS
from tests.pi_app.games.small_world.playing import QUICK, Ear, homes_of, sitting_of, stack
from wiring.config import Pictures

PRINTED = {"Cards": "Printed kit"}


def header(table):
    return json.loads(table.record[0])


def finish_soon(table):
    stack(table, pile=["clock"], clock=5)
    table.finish_game()
    table.wait(5)


def test_each_game_on_the_screen_has_new_scenes(dealt):
    table = dealt()
    first = table.view.stage.scenes
    finish_soon(table)
    table.tap(1)
    assert not table.standing.over
    assert (header(table)["edition"], header(table)["scene_seed"]) == (2, table.view.stage.scenes)
    assert table.view.stage.scenes not in (first, dealt(seed=2).view.stage.scenes)


@pytest.mark.parametrize(("edition", "expected"), [(1, SCENE_OF), (2, homes(77))])
def test_a_kit_is_dealt_by_its_code_in_every_game(dealt, edition, expected):
    code = str(KitCode(77, "busy", 0, edition))
    table = dealt(replace(QUICK, pictures=Pictures(kit=code)), **PRINTED)
    assert homes_of(table) == expected
    finish_soon(table)
    table.tap(1)
    table.wait(8)
    assert (homes_of(table), table.view.warning) == (expected, "")
    assert table.view.line == f"Stand the boards like this (kit {code})"


def test_no_code_means_the_first_kit_and_the_table_is_told(table):
    table.wait(5)
    ear = Ear(table)
    table.start("Small World", options=PRINTED)
    table.wait(1)
    assert (homes_of(table), table.view.warning) == (SCENE_OF, "New kit? Set its code")
    assert ear.heard(sitting_of(table).host.step.speech()[0])
    assert sitting_of(table).host.step.speech()[0].startswith("No kit code is set")


def test_printed_boards_are_checked_once_their_bases_have_turned_home(make_table, tmp_path):
    table = make_table(data=tmp_path)
    table.start("Small World")
    table.click()
    table.choose("1 + 3")
    table.wait(9)
    table.close()
    table = make_table(data=tmp_path)
    table.start("Small World", options=PRINTED)
    table.wait(15)
    assert (table.board_angles, table.view.line) == ((0, 0, 0, 0), "Stand the boards like this")
    assert table.view.figure.names == tuple(EMBLEMS[scene] for scene in scenes_of(1, (False,) * 4))


def test_printed_boats_are_placed_for_a_new_game_and_for_a_resumed_one(make_table, tmp_path):
    def places(table):
        table.tap(1)
        for _ in range(2):
            yield table.view.figure.name, table.view.big, table.view.line.split(": ")[1]
            table.tap(2)

    table = make_table(data=tmp_path)
    table.start("Small World", options=PRINTED)
    owl = "owl", "Pink room", "the grey space"
    assert list(places(table)) == [("fox", "Yellow room", "the grey space"), owl]
    table.choose("Sail")
    table.close()
    table = make_table(data=tmp_path)
    table.choose("Resume")
    assert list(places(table)) == [("fox", "Yellow room", "space 2"), owl]


@pytest.mark.parametrize("cards", ["Your box", "On screen", "Printed kit"])
def test_one_player_is_given_the_gentle_game(dealt, cards):
    table = dealt(players=1, Cards=cards)
    assert (header(table)["mode"], table.standing.players) == ("gentle", ("Fox",))


def test_playing_alone_leaves_the_next_game_for_two_teams(make_table, tmp_path):
    table = make_table(data=tmp_path)
    table.start("Small World", players=1)
    table.close()
    table = make_table(data=tmp_path)
    table.start("Small World")
    assert header(table)["mode"] == "teams"


def test_a_lone_winner_has_the_fewest_turns_to_beat(table):
    table.start("Small World", players=1)
    lines = []
    for turns in (3, 4, 2):
        for _ in range(turns - 1):
            table.hold(1)
        for _ in range(20):
            table.tap(1)
        lines.append((table.view.big, table.view.line))
        table.wait(5)
        table.tap(1)
    assert lines == [
        ("A new best!", "20 of 20 in 3 turns"),
        ("You did it!", "20 of 20 in 4 turns. Best: 3"),
        ("A new best!", "20 of 20 in 2 turns. Old best: 3"),
    ]


@pytest.mark.parametrize("cards", ["Your box", "On screen"])
def test_teammates_sit_out_come_back_and_join_late(dealt, cards):
    def change(*names):
        table.pause()
        table.choose("Players")
        for name in names:
            table.choose(name)
        line = table.view.line
        table.choose("Play on")
        return line

    table = dealt(players=3, Cards=cards)
    assert table.lit_lamps == {1, 3}
    change("Fox")
    assert (change("Frog"), table.lit_lamps) == ("Each boat needs a sailor", {3})
    change("Fox", "Cat")
    assert table.lit_lamps == {1, 3}
    assert sitting_of(table).rematch_setup(5).buzzers == ((1, 3), (2, 4))


def test_a_table_that_is_slow_to_set_out_is_told_of_the_other_rooms(make_table):
    table = make_table(QUICK)
    table.start("Small World", options=PRINTED)
    ear = Ear(table)
    table.wait(45)
    assert ear.heard("Turn the knob to see each room.")
