import gc

import pytest

from benchmarks import memory, monkey, tuning
from tests.speech import clip_of


@pytest.mark.parametrize("seed", range(2))
def test_random_inputs_raise_nothing_and_leave_a_way_out(seed):
    tally = monkey.rampage(4000, seed)
    assert tally.ways_out == 10
    assert len(tally.screens) >= 12
    assert [phrase for phrase in tally.phrases if clip_of(phrase) is None] == []


def test_finished_games_are_let_go(make_table):
    table = make_table(big_screen=True)
    memory.play_games(table, 8)
    gc.collect()
    sittings = [kind for kind in map(type, gc.get_objects()) if kind.__name__.endswith("Sitting")]
    assert sittings == []


def test_the_small_world_deck_is_balanced():
    turns, first_team_share, gentle_share = tuning.measure(1000)
    assert 16 <= sum(turns) / len(turns) <= 28
    assert 0.45 <= first_team_share <= 0.55
    assert 0.60 <= gentle_share <= 0.85
