import pytest

from pi_app.engine.record import Record, Retract
from pi_app.engine.referee import IllegalMove
from pi_app.games.pictureka.rules.board import START, Card, Find, Lying
from pi_app.games.pictureka.rules.dealer import PicturekaDealer
from pi_app.games.pictureka.rules.moves import (
    Arrange,
    Buzz,
    RollColour,
    RollNumber,
    Search,
    Skip,
    Verdict,
)
from pi_app.games.pictureka.rules.setup import PicturekaSetup


class FewTiles:
    def __init__(self, symbol=None):
        cards = [Card(name, symbol) for name in "abc"]
        self.decks = {"green": cards, "red": cards, "blue": cards}

    def answers(self, colour, subject, arrangement, *, arguable=False):
        return [Find(1, "bus"), *[Find(2, "skate")] * arguable]


def dealt(symbol=None, seed=1):
    return Record(
        PicturekaDealer(PicturekaSetup(players=("A", "B"), seed=seed, wins=50), FewTiles(symbol))
    )


def draw(record, colour):
    move = record.referee.draw(record.state, colour)
    record.play(move)
    return move.card


def test_p2_the_decks_are_shuffled_by_the_seed():
    assert {draw(dealt(seed=seed), "green") for seed in range(20)} == set("abc")


def test_only_the_top_card_can_be_drawn():
    with pytest.raises(IllegalMove, match="the top green card is"):
        dealt().play(RollColour("green", "z"))


@pytest.mark.parametrize(
    ("symbol", "places", "first_two"),
    [
        ("swap", (1, 2), (Lying(2), Lying(1))),
        ("flip", (2,), (Lying(1), Lying(2, flipped=True))),
        ("rotate", (1,), (Lying(1, rotated=True), Lying(2))),
    ],
)
def test_p5_a_symbol_must_be_obeyed_first(symbol, places, first_two):
    record = dealt(symbol)
    draw(record, "green")
    for move in (RollNumber(1), Arrange((3, 3)), Arrange(())):
        with pytest.raises(IllegalMove, match=symbol):
            record.play(move)
    record.play(Arrange(places))
    assert record.state.deal.arrangement == (*first_two, *START[2:])
    record.play(Retract())
    assert record.state.deal.arrangement == START


def test_p10_a_played_card_goes_under_its_deck():
    record, drawn = dealt(), []
    for _ in range(6):
        drawn.append(draw(record, "green"))
        record.play(RollNumber(1))
        record.play(Verdict(True))
    assert sorted(drawn[:3]) == list("abc")
    assert drawn[3:] == drawn[:3]


def test_p11_a_won_blue_card_is_kept_and_an_unwon_one_goes_under():
    record = dealt()
    won = draw(record, "blue")
    record.play(Buzz(1))
    record.play(Verdict(True))
    skipped = draw(record, "blue")
    record.play(Skip())
    deck = [card.subject for card in record.state.deal.decks["blue"]]
    assert won not in deck
    assert deck[-1] == skipped


def test_the_dealer_never_runs_out():
    record = dealt()
    for _ in range(10):
        draw(record, "blue")
        record.play(Buzz(1))
        record.play(Verdict(True))
    assert record.standing.scores == (10, 0)


def test_a_find_counts_once_and_an_arguable_one_is_accepted():
    record = dealt()
    draw(record, "green")
    record.play(RollNumber(3))
    record.play(Search(1, 9000, (2, "skate")))
    with pytest.raises(IllegalMove, match="already counted"):
        record.play(Search(2, 8000, (2, "skate")))
    with pytest.raises(IllegalMove, match="no answer"):
        record.play(Search(2, 8000, (1, "cake")))
    assert record.state.deal.finds == (Find(2, "skate"),)


@pytest.mark.parametrize("symbol", ["flip", "rotate"])
def test_a_symbol_may_be_obeyed_on_any_of_the_nine_tiles(symbol):
    record = dealt(symbol)
    draw(record, "green")
    legal = list(record.referee.legal_moves(record.state))
    assert legal == [Arrange((place,)) for place in range(1, 10)]
