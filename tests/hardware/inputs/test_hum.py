import random
from itertools import accumulate

import pytest

from hardware.inputs.decoder import Decoder
from hardware.inputs.events import Hum, Press, Release
from hardware.inputs.hum import HumDetector
from tests.hardware.inputs.rigs import Bench
from tests.hardware.inputs.signals import B1, B2, B3, PUSH, decode, hum, toggles
from wiring.config import Config

MAINS = [50, 60, 100, 120]


def assert_is_set_aside_with_no_tap(gestures):
    *pressed, began, ended = gestures
    assert (type(began), began.is_over, type(ended), ended.is_over) == (Hum, False, Hum, True)
    assert began.time_us < 210_000
    assert [type(gesture) for gesture in pressed] in ([], [Press, Release])
    assert all(release.is_void for release in pressed[1:])


@pytest.mark.parametrize("hz", [*MAINS, 49, 61])
@pytest.mark.parametrize("duty", [0.001, 0.05, 0.15, 0.5, 0.9, 0.999])
def test_hum_of_any_duty_is_set_aside_with_no_tap(hz, duty):
    assert_is_set_aside_with_no_tap(decode(hum(B1, hz, duty, 2)))


@pytest.mark.parametrize("hz", MAINS)
def test_so_is_hum_that_jitters_and_chatters_at_each_crossing(hz):
    rng = random.Random(hz)
    crossings = [edge.time_us + rng.randrange(1000) for edge in hum(B1, hz, 0.4, 2)]
    times = [time_us + later_us for time_us in crossings for later_us in (0, 40, 90, 200, 300)]
    assert_is_set_aside_with_no_tap(decode(toggles(B1, *times)))


@pytest.mark.parametrize("hz", MAINS)
def test_so_is_hum_in_which_only_some_pulses_are_long_enough_to_count(hz):
    starts = [round(cycle * 1e6 / hz) for cycle in range(hz)]
    pulses = [(start, start + (900 if n % 4 else 1100)) for n, start in enumerate(starts)]
    assert_is_set_aside_with_no_tap(decode(toggles(B1, *(t for pulse in pulses for t in pulse))))


def test_a_burst_too_short_to_name_is_one_press():
    assert decode(hum(B1, 50, 0.15, 0.16)) == [Press(B1, 0), Release(B1, 143_000)]


def test_the_quickest_drumming_is_no_hum():
    gestures = decode(hum(B1, 25, 0.25, 2))  # 10 ms down, 30 ms up
    assert [type(gesture) for gesture in gestures] == [Press, Release] * 50


def test_a_worn_switch_that_drops_out_again_and_again_is_no_hum():
    rng = random.Random(1)
    times = list(accumulate(rng.randint(1000, 20_000) for _ in range(2000)))
    assert decode(toggles(B1, *times)) == [Press(B1, times[0]), Release(B1, times[-1])]


@pytest.mark.parametrize("duty", [0.02, 0.15, 0.9])
def test_a_wire_that_is_set_aside_holds_up_no_rival(duty):
    bench = Bench()
    bench.send(hum(B1, 50, duty, 1) + toggles(B2, 500_100))
    bench.loop.advance(1)
    assert (bench.heard[-1], bench.heard_at[-1]) == (Press(B2, 500_100), 503_100)


@pytest.mark.parametrize(
    ("input", "brief", "wire"),
    [(B3, "Buzzer 3 is noisy", "GPIO16 (pin 36)"), (PUSH, "Knob switch is noisy", "GPIO26")],
)
def test_the_wire_is_named_once_and_plays_again_after_a_quiet_second(input, brief, wire, caplog):
    bench = Bench()
    bench.controls.on_levels({input: True})
    bench.send(hum(input, 50, 0.9, 25) + toggles(input, 26_100_000))
    bench.loop.advance(25.9)
    [fault] = bench.faults.open.values()
    assert (fault.brief, wire in fault.detail, len(caplog.records)) == (brief, True, 1)
    bench.loop.advance(0.3)
    assert (bench.faults.open, bench.heard) == ({}, [Press(input, 26_100_000)])


def test_a_child_who_keeps_tapping_does_not_keep_a_quiet_wire_aside():
    taps = [
        time for start in range(1_100_000, 2_400_000, 250_000) for time in (start, start + 70_000)
    ]
    gestures = decode(hum(B1, 50, 0.15, 1) + toggles(B1, *taps))
    assert [each.time_us for each in gestures if isinstance(each, Press)] == [0, *taps[-4::2]]


def test_a_finger_that_masks_the_hum_does_not_end_it():
    edges = hum(B1, 50, 0.15, 1) + toggles(B1, 1_000_000, 4_000_000)
    assert_is_set_aside_with_no_tap(decode(edges + hum(B1, 50, 0.15, 1, 4_010_000)))


@pytest.mark.parametrize(
    ("again_us", "quiet_us"), [(3_000_000, 5_000_000), (70_000_000, 1_000_000)]
)
def test_hum_that_is_back_within_a_minute_must_stay_away_for_longer(again_us, quiet_us):
    second = hum(B1, 50, 0.15, 1, again_us)
    ended = decode(hum(B1, 50, 0.15, 1) + second)[-1]
    assert ended == Hum(B1, second[-1].time_us + quiet_us, is_over=True)


def test_an_unplug_in_mid_pulse_lets_the_hum_end():
    bench = Bench()
    bench.send(hum(B1, 50, 0.5, 1)[:-1])
    bench.loop.advance(1)
    bench.controls.on_levels({B1: False})
    bench.loop.advance(0.5)
    assert bench.faults.open
    bench.loop.advance(1)
    assert not bench.faults.open


@pytest.mark.parametrize("seed", range(20))
def test_on_bad_wires_the_gestures_do_not_depend_on_when_they_are_asked_for(seed):
    rng = random.Random(seed)
    edges = hum(B3, rng.choice(MAINS), rng.random(), 0.4)
    for input in (B1, B2):
        gaps = (round(20 * 1500 ** rng.random()) for _ in range(200))
        edges += toggles(input, *accumulate(gaps))
    decoder, gestures = Decoder(Config()), []
    for edge in sorted(edges):
        gestures += decoder.advance(edge.time_us - 1)
        decoder.feed(edge)
    gestures += decoder.advance(10**12)
    at_once = decode(edges)
    assert set(gestures) == set(at_once)
    for kind in (lambda it: isinstance(it, Press), lambda it: it.input is B1):
        assert list(filter(kind, gestures)) == list(filter(kind, at_once))


@pytest.mark.parametrize(
    ("steady_us", "cycle_us", "is_in_time"),
    [(2_000, 20_000, True), (1_999, 20_000, False), (5_000, 21_500, True), (5_000, 21_501, False)],
)
def test_a_beat_ends_2_ms_of_steadiness_within_1_5_ms_of_a_cycle(steady_us, cycle_us, is_in_time):
    detector = HumDetector()
    detector.hear(True, 0)
    detector.hear(False, cycle_us - steady_us)
    assert detector.hear(True, cycle_us) is is_in_time


def test_a_level_that_is_reported_again_does_not_hide_hum():
    edges = hum(B1, 50, 0.5, 2)
    repeats = [edge._replace(time_us=edge.time_us + 9_000) for edge in edges]
    assert decode(sorted(edges + repeats)) == decode(edges)
