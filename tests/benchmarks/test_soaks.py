import gc

import pytest

from benchmarks import memory, monkey, tuning
from pi_app.content.gallery import Gallery
from pi_app.engine.discovery import assets_of, installed_games
from pi_app.views.words import pieces_of


@pytest.mark.parametrize(
    "seed", [pytest.param(0, marks=pytest.mark.guide), pytest.param(1, marks=pytest.mark.long)]
)
def test_random_inputs_raise_nothing_and_leave_a_way_out(seed):
    tally = monkey.rampage(4000, seed)
    assert tally.ways_out == 10
    assert len(tally.screens) >= 12
    gallery = Gallery(assets=assets_of(installed_games()))
    for phrase in tally.phrases:
        assert len(gallery.clips(phrase)) >= len(list(pieces_of(phrase))), phrase


def test_finished_games_are_let_go(make_table):
    table = make_table(big_screen=True)
    memory.play_games(table, 4)
    gc.collect()
    sittings = [kind for kind in map(type, gc.get_objects()) if kind.__name__.endswith("Sitting")]
    assert sittings == []


def test_the_small_world_deck_is_balanced():
    balance = tuning.measure(250)
    assert 16 <= sum(balance.turns) / len(balance.turns) <= 28
    assert 0.45 <= balance.first_team_share <= 0.55
    assert 0.60 <= balance.gentle_share <= 0.85
    assert balance.empty_share <= 0.25


def test_a_small_world_team_that_guesses_loses_to_one_that_looks():
    assert tuning.guesser_loses(100) >= 0.85
