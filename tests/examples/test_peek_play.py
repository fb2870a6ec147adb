import pytest

from buzztower_hide_and_peek.pick import Pick
from buzztower_hide_and_peek.rules import PLACES
from buzztower_hide_and_peek.words import ASSETS
from pi_app.plugin import Crowd
from pi_app.plugin.content import clip_name
from tests.examples.playing import TITLE, buzz, peek, reach_race, state_of, wait_until
from wiring.config import Config, Servos

NO_SERVOS = Config(servos=Servos(driver="none"))


@pytest.fixture
def table(make_table):
    table = make_table()
    table.start(TITLE)
    return table


@pytest.mark.parametrize(("config", "big_screen"), [(Config(), True), (NO_SERVOS, False)])
def test_the_bot_plays_a_whole_game(make_table, config, big_screen):
    table = make_table(config, big_screen=big_screen)
    table.start(TITLE, players=3)
    table.finish_game()
    assert table.standing.over
    assert sum(table.standing.scores) >= 5
    assert table.faults == []


def test_each_hiding_place_is_announced_and_mashing_hurries_none_past(table):
    hiding, shown = state_of(table).hiding, []
    for _ in range(80):
        table.press(1)
        table.wait(0.15)
        shown.append(table.view.figure)
    for creature, board in hiding:
        assert shown.count(Crowd((creature, PLACES[board]))) >= 20
        clip = f"{creature}-hides-in-the-{PLACES[board]}"
        assert any(path.stem.endswith(clip) for path in table.mixer.spoken)


def test_a_masher_never_gets_a_peek(table):
    reach_race(table)
    for _ in range(25):
        table.press(1)
        table.wait(0.2)
    assert table.lit_lamps == {2}
    table.tap(2)
    assert state_of(table).peeking == 2


def test_a_guesser_who_always_buzzes_first_loses_to_a_player_who_looked(table):
    while not table.standing.over:
        buzz(table, 2 if state_of(table).missed else 1)
        if state_of(table).peeking == 1:
            table.click()
        else:
            peek(table, rightly=True)
    assert table.standing.winners == (2,)


def test_lamps_light_first_for_who_had_no_go_then_for_who_missed_then_for_the_finder(make_table):
    table = make_table()
    table.start(TITLE, players=3)
    for buzzer, rightly in [(2, False), (1, True)]:
        buzz(table, buzzer)
        peek(table, rightly=rightly)
    reach_race(table)
    table.wait(0.6)
    for lit in ({3}, {2, 3}, {1, 2, 3}):
        table.wait(1)
        assert table.lit_lamps == lit


def test_a_second_press_repeats_the_question_and_spends_no_peek(table):
    buzz(table, 1)
    table.tap(1)
    assert isinstance(table.daemon.host.step, Pick)
    assert table.mixer.spoken[-1].stem == clip_name(table.view.line)


def test_a_player_who_picks_nothing_hands_the_race_to_the_others(table):
    buzz(table, 1)
    reach_race(table)
    table.wait(2)
    assert table.record[-1] == '{"move":"peek","board":null}'
    assert table.lit_lamps == {2}


@pytest.mark.parametrize("has_buzzed", [False, True])
def test_the_timer_goes_on_from_where_a_pause_or_a_restart_left_it(
    make_table, tmp_path, has_buzzed
):
    table = make_table(data=tmp_path / "data")
    table.start(TITLE)
    reach_race(table)
    if has_buzzed:
        buzz(table, 2)
    wait_until(table, lambda: table.view.countdown.left == 9)
    table.pause()
    table.wait(30)
    table.choose("Resume")
    assert table.view.countdown.left in (8, 9)
    wait_until(table, lambda: table.view.countdown.left == 5)
    line = table.view.line
    table.close()

    table = make_table(data=tmp_path / "data")
    table.choose("Resume")
    wait_until(table, lambda: table.view.countdown)
    assert (table.view.line, table.view.countdown.left) == (line, 5)


def test_servos_turn_the_boards_for_the_night_and_back_for_the_morning(table):
    reach_race(table)
    assert table.board_angles == (180,) * 4
    wait_until(table, lambda: table.view.big == "Look!")
    assert table.board_angles == (0,) * 4


@pytest.mark.parametrize("big_screen", [False, True])
def test_with_no_servos_hands_turn_the_boards_unless_a_screen_does(make_table, big_screen):
    table = make_table(NO_SERVOS, big_screen=big_screen)
    table.start(TITLE)
    wait_until(table, lambda: state_of(table).is_night)
    if not big_screen:
        assert (table.view.line, table.view.big) == ("Turn these by hand", "1 + 2 + 3 + 4")
        table.tap(1)
    assert table.view.line.startswith("Where is")
    assert table.view.stage.at_night == (True,) * 4


def test_its_own_sounds_and_clips_are_heard(table):
    buzz(table, 1)
    peek(table, rightly=False)
    buzz(table, 2)
    peek(table, rightly=True)
    wait_until(table, lambda: table.view.line.startswith("Peekaboo"))
    sounds = {path for path in table.mixer.played if path.is_relative_to(ASSETS)}
    assert sounds == set((ASSETS / "sounds").iterdir())
    clips = {path.stem for path in table.mixer.spoken if path.is_relative_to(ASSETS)}
    assert clips >= {"good-try-who-else-knows", "you-found-me", clip_name(table.view.line)}


def test_the_lobby_does_not_ask_who_starts(make_table):
    table = make_table()
    table.choose("Hide and Peek")
    table.tap(1)
    table.tap(2)
    assert [choice.label for choice in table.view.choices] == ["Start", "Level", "Back"]
