import pytest
from hypothesis import given
from hypothesis import strategies as st

from hardware.inputs.events import Edge, Press, Release
from tests.hardware.inputs.signals import B1, PUSH, decode, toggles
from wiring.config import Config, Debounce


@st.composite
def bounces(draw):
    """An even number of edge times within 10 ms, none 3 ms or more after the last."""
    times = [0]
    for gap in draw(st.lists(st.integers(1, 2999), max_size=30)):
        times.append(times[-1] + gap)
    times = [time for time in times[1:] if time <= 10_000]
    return times[: len(times) // 2 * 2]


@given(bounces(), bounces(), st.sampled_from([B1, PUSH]))
def test_bounce_of_up_to_10_ms_on_press_and_on_release_is_one_press(down, up, input):
    up = [50_000, *(50_000 + time for time in up)]
    assert decode(toggles(input, 0, *down, *up)) == [Press(input, 0), Release(input, up[-1])]


def test_the_sparsest_bounce_keeps_its_first_contact():
    edges = toggles(B1, 0, 1, 3000, 3001, 6000, 6001, 9000, 9001, 10_000)
    assert decode(edges) == [Press(B1, 0)]


@given(st.lists(st.tuples(st.integers(1, 111), st.integers(1, 4999)), min_size=1, max_size=9))
def test_closures_that_total_under_1_ms_before_5_ms_of_quiet_are_noise(closures):
    times, now = [], 0
    for length, gap in closures:
        times += [now, now + length]
        now += length + gap
    press_us = times[-1] + 5000
    assert decode(toggles(B1, *times, press_us)) == [Press(B1, press_us)]


@pytest.mark.parametrize(
    ("times", "counts"),
    [
        ((0, 999), False),
        ((0, 1000), True),
        ((0, 500, 900, 1399), False),
        ((0, 500, 900, 1400), True),
    ],
)
def test_closures_count_from_a_total_of_exactly_1_ms(times, counts):
    assert decode(toggles(B1, *times)) == ([Press(B1, 0), Release(B1, times[-1])] if counts else [])


def test_a_spike_closer_than_5_ms_to_a_press_is_its_first_contact():
    assert decode(toggles(B1, 0, 50, 5049)) == [Press(B1, 0)]
    assert decode(toggles(B1, 0, 50, 5050)) == [Press(B1, 5050)]


def test_a_tap_of_8_ms_counts_and_so_does_the_next_press():
    gestures = decode(toggles(B1, 0, 8000, 500_000))
    assert gestures == [Press(B1, 0), Release(B1, 8000), Press(B1, 500_000)]


@given(bounces())
def test_a_new_press_30_ms_after_a_release_counts(up):
    gestures = decode(toggles(B1, 0, 50_000, *(50_000 + time for time in up), 80_000))
    assert [each for each in gestures if isinstance(each, Press)] == [
        Press(B1, 0),
        Press(B1, 80_000),
    ]


def test_a_buzzer_closed_from_the_start_counts_only_once_it_has_opened():
    flicker = [Edge(100, B1, True), Edge(1000, B1, False), Edge(3000, B1, True)]
    assert decode(flicker, levels={B1: True}) == []
    again = [Edge(50_000, B1, False), Edge(80_000, B1, True)]
    assert decode(flicker + again, levels={B1: True})[-1] == Press(B1, 80_000)


def test_a_repeated_level_changes_nothing():
    edges = toggles(B1, 0, 600, 20_000, 40_000)
    repeats = [edge._replace(time_us=edge.time_us + 300) for edge in edges]
    assert decode(edges + repeats) == [Press(B1, 20_000), Release(B1, 40_000)]


def test_endless_crackle_never_adds_up_to_a_press():
    crackle = [time for start in range(0, 1_000_000, 4000) for time in (start, start + 50)]
    assert decode(toggles(B1, *crackle)) == []


def test_a_press_in_crackle_gains_no_more_than_21_ms():
    crackle = [time for start in range(0, 1_000_000, 4000) for time in (start, start + 50)]
    [press] = decode(toggles(B1, *crackle, 1_000_000))
    assert 1_000_000 - 21_000 <= press.time_us <= 1_000_000


def test_the_config_sets_both_times():
    config = Config(debounce=Debounce(closed_ms=3, quiet_ms=20))
    assert decode(toggles(B1, 0, 2999), config) == []
    gestures = decode(toggles(B1, 0, 3000, 22_999, 30_000), config)
    assert gestures == [Press(B1, 0), Release(B1, 30_000)]


def test_a_long_run_forgets_only_the_closures_over_21_ms_old():
    crackle = [time for start in range(0, 20_001, 4000) for time in (start, start + 50)]
    assert decode(toggles(B1, *crackle, 22_000)) == [Press(B1, 4000)]
