"""Headers, moves, options and presses at the edge of what is allowed."""

import pytest

from pi_app.content.kit_code import FINGERPRINTS, KitCode, read_code
from pi_app.games.pictureka.game import PICTUREKA
from pi_app.games.pictureka.rules.moves import Arrange, Bid
from pi_app.games.pictureka.rules.setup import Help, PicturekaSetup
from pi_app.plugin.rules import IllegalMove
from pi_app.shell.journal import StoreJournal
from pi_app.store.store import NOTES
from pi_app.views.pointer import OnChoice
from tests.pi_app.games.pictureka.playing import draw, race, sitting_of, touch, wrong
from wiring.errors import Refusal


@pytest.mark.parametrize(("field", "value"), [("first", 3), ("help", (Help(),))])
def test_a_header_must_fit_its_players(field, value):
    with pytest.raises(ValueError, match=f'"{field}" must'):
        PicturekaSetup(players=("A", "B"), **{field: value})


def test_tiles_stay_put_without_a_symbol(quick):
    with pytest.raises(IllegalMove, match="no symbol to obey"):
        sitting_of(draw(quick, "green", "screen")).play(Arrange((1,)))


def test_nothing_answers_before_a_card_is_drawn(quick):
    dealer = sitting_of(draw(quick, "green", "screen")).dealer
    assert dealer.answers(dealer.start()) == ()


def test_at_the_highest_bid_the_next_player_can_only_pass_and_only_for_themselves(quick):
    sitting = sitting_of(draw(quick, "red", "screen", then=[Bid(1, 12)]))
    assert quick.daemon.host.step.reminder() == ("Owl, nobody can bid more. Press to pass.",)
    quick.hold(1)
    assert sitting.record.latest == Bid(1, 12)


def test_a_touch_on_skip_asks_first(quick):
    race(quick, "screen").point(OnChoice(0))
    assert quick.view.line == "Skip this card?"


def test_a_long_code_beyond_the_familys_sets_is_from_a_newer_release():
    with pytest.raises(Refusal, match="newer Buzztower"):
        read_code(str(KitCode(1, "busy", FINGERPRINTS + 1, 2)))


def test_damaged_notes_are_no_notes(quick):
    store = quick.daemon.sittings.store
    store.remember(NOTES, "{")
    assert StoreJournal(store, PICTUREKA, print).notes == {}


def test_blue_only_has_a_timer_only_for_one_who_plays_alone(quick):
    quick.choose("Pictureka!")
    quick.tap(1)
    quick.choose("Colours")
    quick.choose("Blue only")
    assert "Timer" in [choice.label for choice in quick.view.choices]
    quick.tap(2)
    assert "Timer" not in [choice.label for choice in quick.view.choices]


def test_a_slap_just_after_the_time_is_up_does_not_dismiss_the_result(quick):
    race(quick, "screen", seats=((1,),))
    host = quick.daemon.host
    racing = host.step
    while host.step is racing:
        quick.wait(0.1)
    result = host.step
    quick.wait(0.5)
    quick.press(1)
    quick.wait(0.1)
    assert (host.step, result.view().lamps) == (result, {1})


def test_a_touch_meant_for_the_claim_does_not_answer_once_the_time_is_up(quick):
    race(quick).tap(2)
    while quick.view.line != "Time! Found it?":
        quick.wait(0.1)
    touch(quick, OnChoice(1))
    assert quick.view.line == "Time! Found it?"


def test_a_refusal_cannot_be_overruled_before_it_can_have_been_seen(quick):
    race(quick, "screen").tap(2)
    quick.point(wrong(quick)[0])
    refusal = quick.daemon.host.step
    refusal.on_click()
    assert (quick.view.big, quick.standing.scores) == ("Oops", (0, 0))
    quick.wait(1)
    refusal.on_click()
    assert quick.standing.scores == (0, 1)
