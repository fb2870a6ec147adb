from collections import Counter

import pytest

from buzztower_hide_and_peek.rules import Buzz, GiveUp, Hide, Peek, PeekReferee, PeekSetup
from pi_app.plugin import IllegalMove, Record


def new_record(*moves, seed=1, level="easy"):
    record = Record(PeekReferee(PeekSetup(players=("Fox", "Owl"), seed=seed, level=level)))
    for move in moves:
        record.play(move)
    return record


def play_out(record, finders):
    """Each creature is found by the next seat listed, and the rest by nobody."""
    finders, nights = iter(finders), []
    while not record.standing.over:
        if not record.state.is_night:
            nights.append(record.state.hiding)
            record.play(Hide())
        elif seat := next(finders, None):
            record.play(Buzz(seat))
            record.play(Peek(record.state.hiding[0].board))
        else:
            record.play(GiveUp())
    return nights


@pytest.mark.parametrize(("level", "counts"), [("easy", [2, 3, 4]), ("tricky", [4, 5, 6])])
def test_more_creatures_hide_each_night_and_at_most_two_share_a_place(level, counts):
    for seed in range(20):
        nights = play_out(new_record(seed=seed, level=level), [])
        assert [len({hider.creature for hider in night}) for night in nights] == counts
        assert all(max(Counter(h.board for h in night).values()) <= 2 for night in nights)


def test_the_seed_fixes_the_deal_and_favours_no_place():
    assert new_record(seed=5).state == new_record(seed=5).state
    places = Counter(new_record(seed=seed).state.hiding[0].board for seed in range(400))
    assert all(75 < places[board] < 125 for board in (1, 2, 3, 4))


@pytest.mark.parametrize(
    ("finders", "scores", "winners"),
    [([2, 1, 2], (1, 2), (2,)), ([1, 2], (1, 1), (1, 2)), ([], (0, 0), ())],
)
def test_the_most_finds_wins(finders, scores, winners):
    record = new_record()
    play_out(record, finders)
    assert (record.standing.scores, record.standing.winners) == (scores, winners)
    assert list(record.referee.legal_moves(record.state)) == []


def test_a_wrong_peek_loses_no_point_and_the_creature_comes_out_once_all_have_tried():
    record = new_record(Hide(), Buzz(1))
    hider = record.state.hiding[0]
    record.play(Peek(hider.board % 4 + 1))
    assert list(record.referee.legal_moves(record.state)) == [Buzz(2), GiveUp()]
    record.play(Buzz(2))
    record.play(Peek(None))
    assert (record.state.found, record.state.scores, record.state.missed) == (
        (hider,),
        (0, 0),
        set(),
    )


@pytest.mark.parametrize(
    "moves",
    [
        [Buzz(1)],
        [Hide(), Hide()],
        [Hide(), Peek(1)],
        [Hide(), Buzz(3)],
        [Hide(), Buzz(1), Buzz(2)],
        [Hide(), Buzz(1), Peek(5)],
    ],
)
def test_a_move_out_of_turn_is_refused(moves):
    record = new_record(*moves[:-1])
    with pytest.raises(IllegalMove):
        record.play(moves[-1])
