from collections import Counter

import pytest

from benchmarks.toddler.adult import Adult
from benchmarks.toddler.games import play
from pi_app.engine.record import Record
from pi_app.shell import grown_ups


def test_a_toddler_is_kept_from_the_makers_screens_and_every_game_is_put_right():
    tally = sum(map(play, range(2, 14)), Counter())
    assert tally["times asked for a grown-up"] >= 6
    assert tally["spells that left the game"] >= 3
    assert tally["undos and redos"] >= 60


def test_a_toddler_with_a_buzz_handset_is_kept_out_too():
    tally = sum((play(seed, on_buzz=True) for seed in range(2, 5)), Counter())
    assert tally["times asked for a grown-up"] >= 1
    assert tally["undos and redos"] >= 10


def test_a_language_that_the_toddler_chose_is_put_right_by_its_globe(table):
    table.start("Small World")
    adult = Adult(table)
    before = adult.moment()
    table.pause()
    table.choose("Language")
    table.choose("Español")
    adult.put_right(before)
    assert table.daemon.host.presenter.language == "en"


@pytest.mark.parametrize(
    ("kind", "name", "broken", "complaint"),
    [
        (grown_ups.GrownUpsOnly, "clicks_to_go", 0, "it reached"),
        pytest.param(Record, "undone", (), "'Redo' is not in list", marks=pytest.mark.long),
    ],
)
def test_the_toddler_finds_a_missing_safeguard(monkeypatch, kind, name, broken, complaint):
    monkeypatch.setattr(kind, name, broken)
    with pytest.raises((AssertionError, ValueError), match=complaint):
        list(map(play, range(2, 60)))
