"""The rules of Small World. S1 to S15 are those of docs/rules.md."""

import itertools
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pi_app.engine.record import Record, Undo
from pi_app.engine.referee import Correct, IllegalMove, Move
from pi_app.games.small_world.rules.dealer import (
    SmallWorldDealer,
    hand_of,
    is_in_room,
    matches_of,
    room_of,
    scenes_next_door,
)
from pi_app.games.small_world.rules.edition import Edition
from pi_app.games.small_world.rules.moves import (
    MAX_MATCH,
    AskHint,
    Clock,
    EndTurn,
    Flip,
    Match,
    Miss,
    Sail,
    Spot,
)
from pi_app.games.small_world.rules.referee import SmallWorldReferee
from pi_app.games.small_world.rules.setup import SmallWorldSetup
from pi_app.games.small_world.rules.world import (
    CLOCK,
    FLIPS,
    SCENE_OF,
    SCENES,
    scenes_of,
)

TICK, END = Clock(), EndTurn()
DECK, WATERWAY = Edition().deck, Edition().waterway


def game(*moves, referee=SmallWorldReferee, **options):
    record = Record(referee(SmallWorldSetup(**options)))
    for move in moves:
        record.play(move)
    return record


def dealt(*moves, seed=1, **options):
    return game(*moves, referee=SmallWorldDealer, seed=seed, deal=True, **options)


def test_s1_a_flip_changes_the_two_rooms_beside_its_board():
    home = (False,) * 4
    for board in range(1, 5):
        flipped = tuple(other == board for other in range(1, 5))
        changed = {r for r in range(1, 5) if scenes_of(r, flipped) != scenes_of(r, home)}
        assert changed == {board, board % 4 + 1}


def test_s2_each_room_shows_four_of_the_sixteen_scenes():
    for flipped in itertools.product((False, True), repeat=4):
        rooms = [scenes_of(room, flipped) for room in range(1, 5)]
        assert [len(room) for room in rooms] == [4] * 4
        assert sorted(itertools.chain(*rooms)) == sorted(SCENES)


def test_s3_the_clock_starts_at_one():
    assert game().standing.clock == 1


def test_s4_one_pile_of_a_hundred_cards():
    kinds = Counter("picture" if card in SCENE_OF else card for card in DECK)
    assert kinds == {"picture": 64, CLOCK: 19, "flip-1": 9, "flip-2": 6, "flip-4": 2}
    assert dealt(seed=1).state.deal.pile != dealt(seed=2).state.deal.pile


@pytest.mark.parametrize(("mode", "clocks"), [("teams", 12), ("gentle", 19)])
def test_s4_the_second_edition_has_a_hundred_cards_too(mode, clocks):
    deal = dealt(edition=2, scene_seed=3, mode=mode).state.deal
    cards = Counter(itertools.chain(deal.pile, *deal.hands))
    assert (cards.total(), cards[CLOCK]) == (100, clocks)
    assert [cards[card] for card in Edition(3).homes] == [1] * 64


def test_the_second_edition_never_changes():
    """Printed kits and saved games depend on it."""
    assert [space.draw for space in Edition(0).waterway] == [1, 3, 1, 2, 1, 3, 2, 3]
    assert [Edition(0).deck.count(card) for card in FLIPS] == [14, 7, 3]
    assert dealt(edition=2).state.deal.hands == (
        ("flamingo", "flip-4", "flip-1", "flip-2"),
        ("ewe", "girl-with-a-lantern", "flip-1", "boy-with-a-wand"),
    )


@pytest.mark.parametrize("first", [1, 2])
@pytest.mark.parametrize("edition", [1, 2])
def test_s5_the_boats_start_opposite_on_the_grey_spaces(first, edition):
    deal = dealt(first=first, edition=edition).state.deal
    boats, waterway = deal.boats, deal.edition.waterway
    assert all(waterway[space].is_grey for space in boats)
    assert (boats[first - 1], boats[2 - first]) == (0, len(waterway) // 2)


def test_s6_four_cards_each_and_no_clock_among_them():
    for seed in range(50):
        state = dealt(seed=seed).state
        assert [len(hand) for hand in state.deal.hands] == [4, 4]
        assert (state.deal.pile.count(CLOCK), len(state.deal.pile), state.clock) == (19, 92, 1)


def test_s7_the_chosen_team_starts_and_teams_alternate():
    assert [game(*[END] * turns, first=2).standing.turn for turns in range(3)] == [2, 1, 2]


def test_s8_the_boat_moves_one_space_and_draws_what_it_shows():
    record = dealt()
    with pytest.raises(IllegalMove, match="must sail"):
        record.play(END)
    before = record.state.deal
    record.play(Sail())
    assert record.state.deal.boats == (1, 6)
    assert record.state.deal.pile == before.pile[WATERWAY[1].draw :]
    with pytest.raises(IllegalMove, match="already sailed"):
        record.play(Sail())


def test_s9_a_clock_card_turns_the_wheel_at_once():
    assert game(TICK, TICK).standing.clock == 3
    record = next(r for seed in range(99) if (r := dealt(Sail(), seed=seed)).state.deal.clocks_due)
    with pytest.raises(IllegalMove, match="wheel turns first"):
        record.play(END)
    record.play(TICK)
    assert (record.standing.clock, len(hand_of(record.state))) == (2, 4)


def test_s10_a_flip_turns_one_two_or_four_different_boards():
    record = game(Flip((1, 3)), Flip((3,)), Flip((4, 3, 2, 1)))
    assert record.standing.flipped == (False, True, True, True)


@pytest.mark.parametrize("boards", [(), (1, 2, 3), (2, 2), (0,), (5,), (1, 1, 2, 3)])
def test_s10_any_other_flip_is_refused(boards):
    with pytest.raises(IllegalMove, match="boards"):
        game(Flip(boards))


def test_s11_only_a_held_card_in_the_boats_room_matches():
    def split(record):
        cards = [card for card in hand_of(record.state) if card in SCENE_OF]
        here = [card for card in cards if is_in_room(record.state, card)]
        return here, [card for card in cards if card not in here]

    record = next(r for seed in range(99) if all(split(r := dealt(seed=seed))))
    (here, *_), (away, *_) = split(record)
    with pytest.raises(IllegalMove, match="no scene in the boat's room"):
        record.play(Match(1, (away,)))
    record.play(Match(1, (here,)))
    with pytest.raises(IllegalMove, match="does not hold"):
        record.play(Match(1, (here,)))
    assert (record.standing.scores, room_of(record.state)) == ((1, 0), 1)


def test_s12_pictures_clocks_and_flips_are_a_point_each():
    assert game(TICK, Flip((1, 2, 3, 4)), Match(2), END, Match(3)).standing.scores == (4, 3)


@pytest.mark.parametrize("ends_at", [5, 6, 7])
def test_s13_the_team_finishes_its_turn_and_the_other_gets_no_reply(ends_at):
    assert not game(*[TICK] * (ends_at - 2), END, ends_at=ends_at).standing.over
    record = game(*[TICK] * (ends_at - 1), Match(1), ends_at=ends_at)
    assert not record.standing.over
    record.play(END)
    assert (record.standing.over, record.standing.turn) == (True, None)
    with pytest.raises(IllegalMove, match="over"):
        record.play(Match(1))


def test_a_clock_card_after_the_final_number_scores_and_the_wheel_stays():
    standing = game(*[TICK] * 7).standing
    assert (standing.clock, standing.scores) == (6, (7, 0))


def test_s14_the_fuller_tray_then_more_clocks_then_both():
    assert game(Match(6), END, *[TICK] * 5, END).standing.winners == (1,)
    assert game(Match(5), END, *[TICK] * 5, END).standing.winners == (2,)
    assert game(TICK, TICK, END, TICK, TICK, END, ends_at=5).standing.winners == (1, 2)


def test_s15_the_gentle_game_is_won_at_twenty_or_lost_at_the_end():
    won = game(Match(19), END, Flip((1,)), mode="gentle").standing
    assert (won.over, won.winners, won.scores) == (True, (1,), (20,))
    lost = game(Match(14), *[TICK] * 5, END, mode="gentle").standing
    assert (lost.over, lost.winners) == (True, ())
    assert len(dealt(mode="gentle").state.deal.boats) == 1


@given(
    referee=st.sampled_from([SmallWorldReferee, SmallWorldDealer]),
    mode=st.sampled_from(["teams", "gentle"]),
    ends_at=st.integers(5, 7),
    edition=st.integers(1, 2),
    seed=st.integers(0, 999),
    dice=st.randoms(use_true_random=False),
)
def test_any_legal_play_keeps_the_invariants(referee, mode, ends_at, edition, seed, dice):
    record = game(referee=referee, mode=mode, ends_at=ends_at, edition=edition, seed=seed)
    history = []
    while not record.standing.over and len(history) < 60:
        before = record.state
        move = dice.choice(list(record.referee.legal_moves(before))[:16])
        record.play(move)
        state = record.state
        history += [before] * move.is_main
        assert before.clock <= state.clock <= min(ends_at, 1 + sum(state.clock_cards))
        assert all(a >= b for a, b in zip(state.scores, before.scores, strict=True))
        assert (state.flipped != before.flipped) == isinstance(move, Flip)
        if deal := state.deal:
            held = sum(map(len, deal.hands)) + deal.clocks_due
            assert len(deal.pile) + held + sum(state.scores) == len(DECK)
            assert CLOCK not in itertools.chain(*deal.hands)
    for state in reversed(history):
        record.play(Undo())
        assert record.state == state


def test_a_match_is_of_1_to_the_most_cards():
    record = game()
    offered = [move for move in record.referee.legal_moves(record.state) if isinstance(move, Match)]
    assert offered == [Match(count) for count in range(1, MAX_MATCH + 1)]
    assert game(Match(MAX_MATCH)).standing.scores == (MAX_MATCH, 0)
    for count in (0, MAX_MATCH + 1):
        with pytest.raises(IllegalMove, match="a count is 1 to"):
            record.play(Match(count))


@pytest.mark.parametrize("start", [game, dealt])
def test_a_finished_game_offers_no_move(start):
    record = start(Correct(1, 20), mode="gentle")
    assert record.standing.over
    assert list(record.referee.legal_moves(record.state)) == []


def test_each_turn_is_numbered_from_the_last():
    assert [game(*[END] * turns).state.turn_number for turns in range(3)] == [1, 2, 3]


def test_each_team_keeps_the_clock_cards_that_it_drew():
    assert game(TICK, TICK, END, TICK).state.clock_cards == (2, 1)


def with_a_match(**options):
    """A game, a card that its first team could match, and a scene in the room that lacks it."""
    games = (dealt(seed=seed, **options) for seed in range(99))
    record = next(record for record in games if any(matches_of(record.state)))
    [card] = next(matches_of(record.state)).cards
    return record, card, next(s for s in scenes_of(1, (False,) * 4) if s != SCENE_OF[card])


@pytest.mark.parametrize("tries", [1, 2])
def test_a_card_that_is_out_of_tries_rests(tries):
    record, card, wrong = with_a_match(tries_a_turn=tries)
    for _ in range(tries):
        assert Match(1, (card,)) in record.referee.legal_moves(record.state)
        record.play(Miss(card, wrong))
    assert Match(1, (card,)) not in record.referee.legal_moves(record.state)
    for move in (Match(1, (card,)), Miss(card, wrong), Spot(card)):
        with pytest.raises(IllegalMove, match="rests until"):
            record.play(move)
    assert record.standing.scores == (0, 0)


def test_a_hint_reveals_a_card_in_the_room_only_when_its_team_asks_again():
    record, card, _ = with_a_match()
    record.play(AskHint(card))
    assert record.state.deal.revealed == set()
    record.play(AskHint(card))
    assert record.state.deal.revealed == {card}


def test_a_spot_reveals_its_card():
    record, card = next(
        (record, card)
        for record in (dealt(seed=seed) for seed in range(99))
        for card in hand_of(record.state)
        if SCENE_OF.get(card) in scenes_next_door(record.state)
    )
    record.play(Spot(card))
    assert record.state.deal.revealed == {card}


def test_a_released_header_limits_neither_tries_nor_hints():
    record, card, wrong = with_a_match()
    for move in (*[Miss(card, wrong), AskHint(card)] * 9, Match(1, (card,))):
        record.play(move)
    assert record.standing.scores == (1, 0)


def test_a_move_that_could_not_have_happened_is_refused():
    record, card, wrong = with_a_match(hint_limit=0)
    for move, reason in [
        (Miss(card, SCENE_OF[card]), "does show"),
        (Miss(card, scenes_of(3, (False,) * 4)[0]), "can see no scene"),
        (Miss("flip-1", wrong), "holds no Picture"),
        (Spot(card), "no scene in a neighbouring room"),
        (AskHint(card), "no hint left"),
        (Match(2, (card,)), "must name 2 cards"),
    ]:
        with pytest.raises(IllegalMove, match=reason):
            record.play(move)


def test_the_gentle_games_one_team_must_start():
    with pytest.raises(ValueError, match='"first" must be a team from 1 to 1'):
        SmallWorldSetup(mode="gentle", first=2)


def test_a_header_names_both_teams_or_neither():
    with pytest.raises(ValueError, match='"players" must name 2 teams'):
        SmallWorldSetup(players=("Foxes",))


def test_another_games_move_is_illegal():
    referee = SmallWorldReferee(SmallWorldSetup())
    with pytest.raises(IllegalMove, match="no move in Small World"):
        referee.apply(referee.start(), Move())
