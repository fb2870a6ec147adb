import pytest
from click.testing import CliRunner

from benchmarks import fairness
from benchmarks.fairness import OURS, POLLING, STABLE_LEVEL, Score
from tests.hardware.inputs.signals import B1, B2, toggles
from wiring.config import Config, Debounce


@pytest.fixture(scope="module")
def results():
    return fairness.run(3000, seed=7)


def test_3000_races_have_no_wrong_winner_no_lost_press_and_no_phantom(results):
    ours = results.scores[OURS]
    assert ours == Score(dead_heats_won=ours.dead_heats_won)
    assert (results.misreported, results.misnamed, results.later_lamps) == (0, 0, 0)
    assert results.dropouts > 3000
    assert results.hums > 150


def test_dead_heats_split_evenly_among_the_seats(results):
    assert results.scores[OURS].dead_heats_won.total() > 250
    assert results.unevenness < 20.5


@pytest.mark.parametrize(("wins", "is_faultless"), [((52, 48), True), ((80, 20), False)])
def test_a_run_fails_if_dead_heats_favour_a_seat(wins, is_faultless):
    results = fairness.Results(dead_heats_due={B1: 50, B2: 50})
    results.scores[OURS].dead_heats_won.update(dict(zip((B1, B2), wins, strict=True)))
    assert results.is_faultless is is_faultless


def test_a_run_too_short_for_a_dead_heat_is_reported():
    done = CliRunner().invoke(fairness.main, ["--races", "1"])
    assert (done.exit_code, "chi-squared 0.0" in done.output) == (0, True)


def test_the_same_races_catch_out_both_peers(results):
    assert results.scores[POLLING].wrong_winners > 0
    assert results.scores[POLLING].lost_presses > 0
    assert results.scores[POLLING].phantom_presses > 0
    assert results.scores[STABLE_LEVEL].wrong_winners > 0


@pytest.mark.parametrize("peer", [fairness.poll, fairness.wait_for_stable_level])
def test_the_peers_call_an_easy_race_correctly(peer):
    call = peer(toggles(B2, 50_000, 50_100, 51_000, 150_000) + toggles(B1, 90_000, 190_000))
    assert call.winner == B2
    assert len(call.presses) == 2


def test_the_races_catch_our_own_code_when_it_does_not_wait_for_late_edges(monkeypatch):
    monkeypatch.setattr(fairness, "Config", lambda: Config(debounce=Debounce(reorder_ms=0)))
    assert fairness.run(200, seed=7).scores[OURS].wrong_winners > 0
