"""Slow presses, quick ones and several hands at once, on the cabinet's own screens."""

import json

import pytest

from pi_app.engine.menu import FixedMenu, Item, Question, back_item
from pi_app.engine.notice import Notice
from pi_app.engine.praise import PRAISE
from pi_app.shell.cabinet_menu import CabinetMenu
from pi_app.shell.grown_ups import GrownUpsOnly
from pi_app.views.pointer import OnChoice, OnPrompt
from pi_app.views.view import View
from tests.pi_app.shell.test_pause import from_menu
from tests.pi_app.shell.test_speech import heard


def party(table):
    return [score.animals for score in table.view.scores]


def slap(table, *presses):
    """Each is a buzzer, or the knob, and its delay in milliseconds."""
    for input, after_ms in presses:
        table.press(input, after_ms=after_ms)
    table.wait(max(after_ms for _, after_ms in presses) / 1000 + 0.2)


def endless_prompts(table, kind):
    """Screens for three lit buzzers. Gives the list of answers."""
    host, answers = table.daemon.host, []

    def ask():
        if kind == "notice":
            host.go(Notice(host, View("Go on?", lamps=frozenset({1, 2, 3})), ("1",), answer))
        else:
            items = [Item("1", None, answer), back_item(lambda: answers.append("back"))]
            host.go(menu := FixedMenu(host, "Which?", items))
            menu.buzzers = frozenset({1, 2, 3})
            host.run()

    def answer():
        answers.append("on")
        if kind != "menu that stays":
            ask()

    ask()
    table.wait(1)
    return answers


@pytest.mark.parametrize("gap_ms", [0, 30, 150])
def test_three_who_slap_together_all_join_and_are_named(table, gap_ms):
    table.wait(1)
    table.mixer.spoken.clear()
    slap(table, (1, 0), (2, gap_ms), (3, 2 * gap_ms))
    table.wait(9)
    assert party(table) == [("fox",), ("owl",), ("frog",)]
    assert [clip.stem for clip in table.mixer.spoken][-4:-1] == ["fox", "owl", "frog"]


def test_one_click_back_and_a_confirm_does_not_leave_the_lobby(table):
    table.tap(1)
    table.turn(-1)
    table.click()
    assert party(table) == [("fox",)]


def test_the_party_is_kept_for_another_game_but_not_after_one(table):
    for buzzer in (1, 2, 3):
        table.tap(buzzer)
    table.choose("Back")
    table.choose("Small World")
    assert party(table) == [("fox", "frog"), ("owl",)]
    table.choose("Back")
    table.start("Pictureka!", players=2)
    assert json.loads(table.record[0])["players"] == ["Fox", "Owl"]
    from_menu(table, "End game", "Yes", "Small World")
    assert party(table) == []


def test_a_slow_press_stays_in_the_party_and_leaving_is_said(table):
    table.tap(1)
    table.tap(2)
    table.wait(1)
    table.press(1, hold_ms=1000)
    table.wait(2)
    assert len(party(table)) == 2
    table.press(1, hold_ms=1400)
    assert heard(table, 5)[-2:] == ["fox", "has-left-press-to-come-back"]
    assert party(table) == [("owl",)]


def test_a_second_tap_never_empties_a_team(table):
    table.choose("Small World")
    for buzzer in (1, 2, 2):
        table.tap(buzzer)
    assert party(table) == [("fox",), ("owl",)]
    assert heard(table, 3) == ["stays-each-team-needs-a-player"]


def test_a_double_slap_joins_without_changing_team(table):
    table.choose("Small World")
    table.tap(1)
    table.tap(2)
    slap(table, (3, 500), (3, 900))
    assert party(table) == [("fox", "frog"), ("owl",)]


@pytest.mark.parametrize("kind", ["notice", "menu", "menu that stays"])
@pytest.mark.parametrize("gap_ms", [10, 80, 450, 650])
def test_three_hands_on_one_prompt_are_one_answer(table, kind, gap_ms):
    answers = endless_prompts(table, kind)
    slap(table, (1, 0), (2, gap_ms), (3, 2 * gap_ms))
    assert answers == ["on"]


@pytest.mark.parametrize("kind", ["notice", "menu", "menu that stays"])
def test_a_brisk_player_and_calm_teammates_are_all_heard(table, kind):
    answers = endless_prompts(table, kind)
    slap(table, (1, 0), (1, 450), (1, 900))
    for buzzer in (2, 3, 1):
        table.tap(buzzer)
    assert answers == ["on"] * 6


def test_an_unlit_buzzer_neither_cuts_a_prompt_nor_puts_off_its_reminder(table):
    endless_prompts(table, "notice")
    table.mixer.spoken.clear()
    for _ in range(14):
        table.press(5)
        table.wait(1)
    assert [clip.stem for clip in table.mixer.spoken] == ["1"]


def test_a_silence_brings_three_reminders_and_then_peace(table):
    endless_prompts(table, "notice")
    assert [len(heard(table, seconds)) for seconds in (10, 5, 30, 65, 3600)] == [0, 1, 1, 1, 0]


def test_the_first_screen_never_nags(table):
    table.wait(5)
    assert heard(table, 600) == []


@pytest.mark.parametrize(("hold_ms", "answer"), [(700, "on"), (1100, "on"), (1300, "back")])
def test_a_slow_press_confirms_and_a_hold_goes_back(table, hold_ms, answer):
    answers = endless_prompts(table, "menu")
    table.press(1, hold_ms=hold_ms)
    table.wait(2)
    assert answers == [answer]


def test_a_hold_shows_its_progress_on_both_screens(table, tv):
    endless_prompts(table, "menu")
    tv.show(table.view)
    pictures, lengths = {tv.pixels()}, []
    table.press(1, hold_ms=1150)
    for _ in range(3):
        table.wait(0.37)
        lengths.append(table.oled.crop((0, 63, 128, 64)).histogram()[255])
        tv.show(table.view)
        pictures.add(tv.pixels())
    assert 0 < lengths[0] < lengths[1] < lengths[2] == 128
    assert len(pictures) == 4
    table.wait(0.2)
    assert table.view.held == 0


def test_a_question_does_not_wrap_round_to_yes(table):
    host, answers = table.daemon.host, []
    host.go(Question(host, "Sure?", lambda: answers.append(True), lambda: answers.append(False)))
    table.turn(-1)
    table.click()
    assert answers == [False]


@pytest.fixture
def won(make_table, tmp_path):
    table = make_table(data=tmp_path)
    table.start("Pictureka!", options={"Wins": "2"})
    from_menu(table, "Fix a score", "Owl", "2")
    assert table.view.mood == "victory"
    return table


@pytest.mark.parametrize("input", [1, "knob_push"])
@pytest.mark.parametrize("gap", [0.35, 0.6, 1.2])
def test_steady_tapping_lets_the_celebration_play_out(won, input, gap):
    for _ in range(20):
        won.wait(gap)
        won.press(input)
    won.wait(2)
    assert won.view.mood == "victory"
    slap(won, (input, 0))
    assert won.view.mood == "plain"


def test_the_victory_says_the_score(won):
    assert heard(won, 10)[-4:] == ["wins", "2", "to", "0"]


@pytest.mark.parametrize("labels", [["Players"], ["Volume"], ["Fix a score", "Fox"], ["End game"]])
def test_bots_take_over_from_anywhere_in_the_pause_menu(table, labels):
    table.start("Pictureka!", options={"Wins": "1"})
    from_menu(table, *labels)
    table.finish_game()
    assert table.standing.over


def test_a_calm_click_on_the_victory_still_goes_to_the_games(won):
    won.click()
    assert won.view.line == "Choose a game"


@pytest.mark.parametrize("way_out", ["lobby", "rematch"])
def test_there_is_a_way_back_to_undo_a_victory(won, way_out, make_table, tmp_path):
    won.wait(3)
    if way_out == "lobby":
        won.click()
    else:
        won.tap(1)
        won.tap(2)
    from_menu(won, "Last game", "Pictureka!")
    assert won.view.big == "Owl wins!"
    from_menu(won, "Undo", "Play on")
    from_menu(won, "Fix a score", "Fox", "1")
    won.close()
    table = make_table(data=tmp_path)
    table.choose("Resume")
    assert table.standing.scores == (1, 0)


def test_a_game_that_was_ended_or_replaced_can_be_gone_back_to(table):
    table.start("Small World")
    table.tap(1)
    from_menu(table, "End game", "Yes")
    table.start("Pictureka!")
    table.tap(1)
    from_menu(table, "Last game", "Small World")
    assert table.standing.scores == (1, 0)
    from_menu(table, "Last game", "Pictureka!")
    assert table.standing.players == ("Fox", "Owl")
    assert table.daemon.host.sitting.record.latest is not None


@pytest.mark.parametrize("clicks", [-1, -2, -30])
def test_turning_back_in_the_pause_menu_stays_on_resume(table, clicks):
    table.start("Small World")
    table.pause()
    table.turn(clicks)
    assert table.view.big == "Resume"


@pytest.mark.parametrize("label", ["End game", "Test parts", "Calibrate", "Power off"])
@pytest.mark.parametrize("slip", ["click", "buzzer", "touch", "one short", "last number"])
def test_a_grown_ups_item_needs_every_number(make_table, label, slip):
    table = make_table(big_screen=True)
    host = table.daemon.host
    table.start("Small World")
    table.pause()
    table.point(OnChoice([choice.label for choice in table.view.choices].index(label)))
    assert isinstance(host.step, GrownUpsOnly)
    for _ in range(2 * (slip == "last number")):
        table.turn(host.step.clicks_to_go)
        table.click()
    table.turn(host.step.clicks_to_go - 1 if slip != "click" else 0)
    {"buzzer": lambda: table.tap(1), "touch": lambda: table.point(OnPrompt())}.get(
        slip, table.click
    )()
    assert isinstance(host.step, CabinetMenu)


def test_a_reader_can_follow_the_words_for_grown_ups(table):
    words = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
    table.pause()
    table.turn(99)
    table.click()
    for _ in range(3):
        table.turn(words.index(table.view.line.split()[-1]))
        table.click()
    assert table.view.line == "Power off?"


def test_praise_is_not_repeated_until_all_of_it_has_been_heard(table):
    table.start("Small World")
    praise = [table.daemon.host.sitting.praise() for _ in range(111)]
    assert all(len(set(praise[n : n + len(PRAISE)])) == len(PRAISE) for n in range(99))
