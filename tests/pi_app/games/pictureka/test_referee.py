"""The rules of Pictureka! that box play can see. P1 to P15 are those of docs/rules.md."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pi_app.engine.record import Record, Retract, Undo
from pi_app.engine.referee import Correct, IllegalMove
from pi_app.games.pictureka.rules.dice import colour_rolled, number_rolled
from pi_app.games.pictureka.rules.moves import (
    Bid,
    Buzz,
    Pass,
    RollColour,
    RollNumber,
    Skip,
    SkipTurn,
    Verdict,
)
from pi_app.games.pictureka.rules.referee import PicturekaReferee
from pi_app.games.pictureka.rules.setup import Help, PicturekaSetup
from pi_app.games.pictureka.rules.state import Phase

GREEN, RED, BLUE = map(RollColour, ("green", "red", "blue"))
YES, NO = Verdict(True), Verdict(False)


def game(*moves, players=3, **options):
    record = Record(PicturekaReferee(PicturekaSetup(players=tuple("ABCDEF"[:players]), **options)))
    for move in moves:
        record.play(move)
    return record


def refusal(record, move):
    before = record.state
    with pytest.raises(IllegalMove) as caught:
        record.play(move)
    assert record.state is before
    return str(caught.value)


def test_p3_the_chosen_player_starts_and_turns_pass_left():
    record = game(first=3)
    turns = []
    for _ in range(4):
        turns.append(record.standing.turn)
        record.play(BLUE)
        record.play(Skip())
    assert turns == [3, 1, 2, 3]


@pytest.mark.parametrize("move", [RollNumber(2), Bid(1, 2), Pass(1), Buzz(1), YES, Skip()])
def test_p4_a_turn_opens_with_the_colour_die(move):
    assert "must open with a colour" in refusal(game(), move)


def test_p6_green_is_the_rollers_alone_and_needs_its_number():
    assert "needs its number" in refusal(game(GREEN), YES)
    assert "needs a verdict" in refusal(game(GREEN, RollNumber(4)), Buzz(2))
    assert (game(GREEN, RollNumber(4)).state.turn.count, game(GREEN).state.turn.seat) == (4, 1)


@pytest.mark.parametrize("number", [0, 7])
def test_the_number_die_shows_one_to_six(number):
    assert "1 to 6" in refusal(game(GREEN), RollNumber(number))


def test_p7_enough_finds_is_one_win_and_too_few_changes_nothing():
    assert game(GREEN, RollNumber(6), YES).standing.scores == (1, 0, 0)
    assert game(Correct(1, 2), GREEN, RollNumber(6), NO).standing.scores == (2, 0, 0)


def test_p8_the_auction_goes_left_from_the_roller_and_each_bid_is_higher():
    assert "seat 2 is to speak" in refusal(game(RED, first=2), Bid(1, 3))
    assert "higher than 3" in refusal(game(RED, Bid(1, 3)), Bid(2, 3))
    turn = game(RED, Bid(1, 3), Bid(2, 4), Pass(3)).state.turn
    assert (turn.phase, turn.seat, turn.count) == (Phase.SEARCH, 2, 4)


@pytest.mark.parametrize("count", [0, 100, -1])
def test_a_bid_is_1_to_99(count):
    assert "1 to 99" in refusal(game(RED), Bid(1, count))


def test_p9_the_highest_bidder_wins_one_or_loses_one():
    auction = (RED, Pass(1), Bid(2, 4), Pass(3))
    assert game(*auction, YES).standing.scores == (0, 1, 0)
    assert game(Correct(2, 2), *auction, NO).standing.scores == (0, 1, 0)
    assert game(*auction, NO).standing.scores == (0, 0, 0)


def test_help_keeps_a_win_that_a_failed_bid_would_cost():
    helps = (Help(), Help(no_lost_win=True), Help())
    record = game(Correct(2, 2), RED, Pass(1), Bid(2, 4), Pass(3), NO, help=helps)
    assert record.standing.scores == (0, 2, 0)


def test_when_all_abstain_the_turn_ends():
    standing = game(RED, Pass(1), Pass(2), Pass(3)).standing
    assert (standing.scores, standing.turn) == ((0, 0, 0), 2)


def test_an_open_auction_goes_round_until_only_the_highest_bidder_is_left():
    record = game(RED, Bid(1, 1), Pass(2), Bid(3, 2), Bid(1, 3), auction="open")
    assert "seat 3 is to speak" in refusal(record, Bid(2, 9))
    record.play(Pass(3))
    assert (record.state.turn.phase, record.state.turn.seat) == (Phase.SEARCH, 1)


def test_p11_anyone_may_win_blue_and_the_turn_still_goes_left_of_the_roller():
    standing = game(BLUE, Buzz(3), YES).standing
    assert (standing.scores, standing.turn) == ((0, 0, 1), 2)


def test_a_rejected_player_loses_nothing_but_sits_the_card_out():
    record = game(Correct(2, 1), BLUE, Buzz(2), NO)
    assert record.standing.scores == (0, 1, 0)
    assert "sits out" in refusal(record, Buzz(2))


def test_the_turn_ends_when_all_are_out():
    assert game(BLUE, Buzz(2), NO, Buzz(1), NO, players=2).state.turn.phase is Phase.ROLL


def test_a_card_is_not_skipped_while_a_claim_waits():
    assert "needs a verdict" in refusal(game(BLUE, Buzz(1)), Skip())


def test_p12_the_first_to_six_wins_even_out_of_turn():
    record = game(*[BLUE, Buzz(2), YES] * 5)
    assert not record.standing.over
    for move in (BLUE, Buzz(2), YES):
        record.play(move)
    assert (record.standing.over, record.standing.winners, record.standing.turn) == (
        True,
        (2,),
        None,
    )
    assert refusal(record, BLUE) == "the game is over"


def test_p13_a_blue_only_game_refuses_the_other_colours():
    assert list(game(blue_only=True).referee.legal_moves(game().state)) == [BLUE]
    assert "blue cards only" in refusal(game(blue_only=True), GREEN)


def test_p14_another_number_of_wins():
    assert game(BLUE, Buzz(1), YES, wins=1).standing.winners == (1,)


def test_undo_reopens_a_finished_game_and_takes_later_corrections_with_it():
    assert not game(BLUE, Buzz(1), YES, Undo(), wins=1).standing.over
    assert game(BLUE, Correct(2, 3), Undo()).state == game().state
    assert "no move to undo" in refusal(game(), Undo())


def test_the_best_reaction_counts_only_accepted_buzzes():
    record = game(BLUE, Buzz(1, 200), NO, Buzz(2, 900), YES, BLUE, Buzz(2, 700), YES)
    assert record.standing.best_reactions_ms == (None, 700, None)


def test_the_dice_are_even_and_fixed_for_good():
    assert all(1900 < n < 2100 for n in Counter(colour_rolled(7, t) for t in range(6000)).values())
    numbers = Counter(number_rolled(7, turn) for turn in range(6000))
    assert sorted(numbers) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in numbers.values())
    assert (colour_rolled(1, 1), colour_rolled(1, 2)) == ("red", "red")


@given(
    players=st.integers(2, 6),
    wins=st.integers(1, 4),
    auction=st.sampled_from(["once", "open"]),
    blue_only=st.booleans(),
    dice=st.randoms(use_true_random=False),
)
def test_any_legal_play_keeps_the_invariants(players, wins, auction, blue_only, dice):
    record = game(players=players, wins=wins, auction=auction, blue_only=blue_only)
    seats = range(players + 2)
    candidates = [GREEN, RED, BLUE, YES, NO, Skip(), *map(RollNumber, range(8))]
    candidates += [*map(Buzz, seats), *map(Pass, seats), *(Bid(s, 3) for s in seats)]
    history = []
    for _ in range(40):
        before, legal = record.standing, list(record.referee.legal_moves(record.state))
        assert bool(legal) != before.over
        if (other := dice.choice(candidates)) not in legal:
            refusal(record, other)
        if before.over:
            break
        history.append(record.state)
        record.play(dice.choice(legal[:8]))
        after = record.standing
        assert sum(abs(a - b) for a, b in zip(after.scores, before.scores, strict=True)) <= 1
        assert 0 <= min(after.scores) <= max(after.scores) <= wins
        assert after.over == (max(after.scores) == wins) == (len(after.winners) == 1)
        assert after.turn in (None, before.turn, before.turn % players + 1)
    for state in reversed(history):
        record.play(Undo())
        assert record.state == state


def test_a_skipped_turn_changes_no_score():
    standing = game(Correct(1, 1), RED, Bid(1, 5), Pass(2), Pass(3), SkipTurn()).standing
    assert (standing.scores, standing.turn) == ((1, 0, 0), 2)


def test_a_correction_can_reach_the_winning_score_but_not_pass_it():
    assert "nobody has over 6 wins" in refusal(game(), Correct(1, 7))
    assert game(Correct(1, 6)).standing.winners == (1,)


def test_the_moves_that_take_back_are_values_like_any_other():
    assert len({Undo(), Undo(), Retract(), Retract()}) == 2
