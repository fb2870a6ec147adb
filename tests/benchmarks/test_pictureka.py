"""Seeded slices of the benchmarks of searches and of speech."""

import statistics

import pytest

from benchmarks.searches import CURRENT, RELEASED, blind_clicker, careful_player, searches_won
from benchmarks.speech import CARDS, turns_of


def test_looking_wins_searches_and_guessing_no_longer_does():
    assert searches_won(blind_clicker, "busy", CURRENT, 24) <= 0.15
    assert searches_won(blind_clicker, "busy", RELEASED, 6) >= 0.5
    assert searches_won(careful_player, "busy", CURRENT, 12) >= 0.9


@pytest.mark.parametrize("cards", CARDS)
def test_a_turn_has_at_most_ten_seconds_of_speech(cards):
    assert 3 < statistics.median(turn.seconds for turn in turns_of(cards, games=1)) <= 10
