"""What a player who can't read gets to hear."""

import pytest

from pi_app.content.voice import clip_name
from pi_app.engine.notice import Notice
from pi_app.games.pictureka.steps.race import BEAT_SECONDS
from pi_app.views.view import View
from tests.speech import clip_of


def heard(table, seconds=9):
    """The clips that begin from now on."""
    table.mixer.spoken.clear()
    table.wait(seconds)
    return [clip.stem for clip in table.mixer.spoken]


def said_again(table):
    table.pause()
    table.turn([choice.label for choice in table.view.choices].index("Say again"))
    table.wait(2)
    table.press("knob_push")
    return heard(table)


def seconds_of(phrase):
    """An Opus file's last page counts its samples, at 48 kHz."""
    clip = clip_of(phrase).read_bytes()
    return int.from_bytes(clip[clip.rindex(b"OggS") :][6:14], "little") / 48_000


@pytest.fixture
def dealt(make_table):
    """A dealt game, just past its first card of this colour and that card's symbol."""

    def start(colour):
        table = make_table(big_screen=True)
        table.start("Pictureka!", options={"Dice": "Real dice"})
        table.choose(colour)
        table.wait(3)
        while not table.view.stage.task:
            table.click()
            table.wait(1)
        return table

    return start


def test_a_screen_that_goes_on_by_itself_lets_its_speech_end(table):
    host, ended = table.daemon.host, []
    host.go(Notice(host, View("Hello"), ("1", "2", "3"), lambda: ended.append(True), seconds=1))
    table.wait(2.9)
    assert (ended, table.mixer.spoken[-1].stem) == ([], "3")
    table.wait(0.5)
    assert ended == [True]


@pytest.mark.parametrize(
    ("lead_ms", "opening"), [(40, []), (0.01, ["a-dead-heat-the-lot-falls-to"])]
)
def test_the_runner_up_does_not_silence_the_winners_name(table, lead_ms, opening):
    table.reach_blue_card(players=2)
    table.press(1, after_ms=500)
    table.press(2, after_ms=500 + lead_ms)
    assert heard(table, 4) == [*opening, table.view.big.lower().rstrip("!"), "point-to-it"]


def test_the_words_after_a_wrong_claim_fit_the_short_countdown(table):
    table.reach_blue_card(players=2)
    table.tap(1)
    table.choose("No")
    assert 0.5 < sum(map(seconds_of, table.daemon.host.step.speech())) < 2 * BEAT_SECONDS


def test_the_task_is_said_as_the_timer_starts_and_on_request(dealt):
    table = dealt("Green!")
    table.choose("4")
    table.wait(0.5)
    table.press(1)
    order = ["find", "4", clip_name(table.view.stage.task)]
    assert heard(table) == order
    assert said_again(table) == order


def test_every_bidder_hears_the_task_and_how_to_answer(dealt):
    table = dealt("Red!")
    table.choose("3")
    task = clip_name(table.view.stage.task)
    advice = "press-to-bid-or-hold-to-pass"
    assert said_again(table) == ["owl", "can-you-find-more-than", "3", task, advice]


def test_the_table_is_told_how_to_start_once_enough_have_joined(table):
    table.tap(1)
    table.wait(0.5)
    table.press(2)
    assert heard(table) == ["owl", "click-the-knob-to-start"]


@pytest.mark.parametrize(("buzzer", "is_cut_short"), [(1, True), (2, False)])
def test_only_a_lit_buzzer_cuts_a_prompt_short(table, buzzer, is_cut_short):
    host = table.daemon.host
    host.go(Notice(host, View("Listen", lamps=frozenset({1})), ("1", "2", "3"), lambda: None))
    table.tap(buzzer)
    assert ("3" not in heard(table)) is is_cut_short
