import pytest

from hardware.inputs.events import Edge, Press, Release
from tests.hardware.inputs.rigs import Bench
from tests.hardware.inputs.signals import B1, B2, PUSH, decode, toggles
from wiring.config import Config, Debounce


@pytest.mark.parametrize("input", [B1, PUSH])
@pytest.mark.parametrize("after_us", [1000, 50_000])
@pytest.mark.parametrize("open_us", [5000, 10_000, 20_000, 21_999])
def test_a_dropout_ends_no_press(input, after_us, open_us):
    edges = toggles(input, 0, after_us, after_us + open_us, 200_000)
    assert decode(edges) == [Press(input, 0), Release(input, 200_000)]


def test_a_dropout_may_bounce_at_both_ends():
    edges = toggles(B1, 0, 50_000, 50_400, 50_500, 70_500, 70_550, 74_000, 74_100, 77_000, 200_000)
    assert decode(edges) == [Press(B1, 0), Release(B1, 200_000)]


def test_a_buzzer_closed_from_the_start_gains_no_press_by_a_dropout():
    assert decode([Edge(1000, B1, False), Edge(21_000, B1, True)], levels={B1: True}) == []


def test_22_ms_open_ends_a_press():
    gestures = decode(toggles(B1, 0, 50_000, 72_000))
    assert gestures == [Press(B1, 0), Release(B1, 50_000), Press(B1, 72_000)]


@pytest.mark.parametrize("bounce", [(), (51_000, 60_000), (52_000, 54_000, 56_500, 59_000)])
def test_a_press_30_ms_after_a_release_began_counts_however_that_bounced(bounce):
    assert decode(toggles(B1, 0, 50_000, *bounce, 80_000))[-1] == Press(B1, 80_000)


@pytest.mark.parametrize("spike_us", [16_667, 20_000, 24_000])
def test_a_spike_does_not_join_two_taps(spike_us):
    gestures = decode(toggles(B1, 0, 8000, spike_us, spike_us + 500, 38_000))
    assert gestures == [Press(B1, 0), Release(B1, 8000), Press(B1, 38_000)]


def test_crackle_after_a_tap_does_not_make_it_a_hold():
    bench = Bench()
    crackle = [time for start in range(60_000, 900_000, 4000) for time in (start, start + 50)]
    bench.send(toggles(B1, 0, 50_000, *crackle))
    bench.loop.advance(1)
    assert bench.heard == [Press(B1, 0), Release(B1, 50_000)]
    assert bench.heard_at[-1] == 83_000


def test_a_contact_that_is_coming_back_holds_up_no_rival():
    bench = Bench()
    bench.send(toggles(B1, 0, 50_000, 60_000, 60_050, 64_000) + toggles(B2, 60_100))
    bench.loop.advance(1)
    assert (bench.heard, bench.heard_at) == ([Press(B1, 0), Press(B2, 60_100)], [3000, 63_100])


@pytest.mark.parametrize(("quiet_ms", "open_us"), [(1, 20_000), (50, 49_000)])
def test_quiet_ms_can_only_lengthen_the_wait_for_a_release(quiet_ms, open_us):
    config = Config(debounce=Debounce(quiet_ms=quiet_ms))
    assert decode(toggles(B1, 0, 50_000, 50_000 + open_us), config) == [Press(B1, 0)]
