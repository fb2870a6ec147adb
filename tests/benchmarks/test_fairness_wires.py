from benchmarks import fairness
from benchmarks.fairness import OURS
from hardware.inputs import hum, switch


def test_the_races_catch_a_decoder_that_takes_a_dropout_for_a_release(monkeypatch):
    monkeypatch.setattr(switch, "RELEASE_US", 5000)
    assert fairness.run(50, seed=7).scores[OURS].phantom_presses > 0


def test_the_races_catch_a_decoder_that_is_deaf_to_hum(monkeypatch):
    monkeypatch.setattr(hum, "_CYCLES", 10**6)
    results = fairness.run(100, seed=7)
    assert results.misnamed == results.hums > 0
    assert results.scores[OURS].phantom_presses > 0


def test_shards_add_up_the_same_in_any_number_of_processes(monkeypatch):
    monkeypatch.setattr(fairness, "SHARD_RACES", 20)
    results = fairness.run(50, seed=7)
    assert (results.races, fairness.run(50, seed=7, jobs=2)) == (50, results)


def test_out_of_time_it_counts_only_the_races_that_it_ran(monkeypatch):
    monkeypatch.setattr(fairness, "SHARD_RACES", 20)
    assert fairness.run(50, seed=7, minutes=0).races == 20
