import threading

import pytest

from hardware.faults import Faults
from hardware.inputs.controls import Controls
from hardware.inputs.events import Edge, Press, Release, Turn
from hardware.loop import Loop
from tests.hardware.inputs.rigs import Bench
from tests.hardware.inputs.signals import B1, B2, B3, CLOCKWISE, PUSH, A, B, spin, toggles
from wiring.config import Config, Knob


@pytest.fixture
def bench():
    return Bench()


@pytest.mark.parametrize("late_us", [0, 1000, 2000])
def test_a_clean_press_is_heard_3_ms_after_first_contact(bench, late_us):
    bench.send(toggles(B1, 10_000), late_us)
    bench.loop.advance(1)
    assert (bench.heard, bench.heard_at) == ([Press(B1, 10_000)], [13_000])


def test_a_first_contact_that_arrives_second_still_wins(bench):
    bench.send(toggles(B2, 1020))
    bench.send(toggles(B1, 1000), late_us=2000)
    bench.loop.advance(1)
    assert bench.heard == [Press(B1, 1000), Press(B2, 1020)]


def test_a_press_waits_only_for_a_rival_that_touched_first(bench):
    bench.send(toggles(B1, 0, 50) + toggles(B2, 100))
    bench.send(toggles(B1, 100_100, 100_150) + toggles(B3, 100_000))
    bench.loop.advance(1)
    assert bench.heard == [Press(B2, 100), Press(B3, 100_000)]
    assert bench.heard_at == [7050, 103_000]


def test_a_crackling_wire_holds_the_others_up_for_no_more_than_24_ms(bench):
    bench.send(toggles(B1, *(t for start in range(0, 900_000, 3000) for t in (start, start + 9))))
    bench.send(toggles(B2, 500_000))
    bench.loop.advance(1)
    assert bench.heard == [Press(B2, 500_000)]
    assert bench.heard_at[0] <= 524_000


def test_a_spike_in_a_backlog_is_no_press(bench):
    bench.send(toggles(B1, 0, 50), late_us=40_000)
    bench.loop.advance(1)
    assert bench.heard == []


def test_nothing_is_left_to_wake_the_loop_once_all_is_still(bench):
    bench.send(toggles(B1, 0, 60_000) + spin(CLOCKWISE))
    bench.loop.run()
    assert len(bench.heard) == 3
    assert bench.loop.now_us() == 84_000


def test_raw_edges_and_levels_are_on_show(bench):
    seen = []
    bench.controls.when_edge = seen.append
    bench.send([Edge(50, B1, False), Edge(60, A, True)])
    bench.send([Edge(0, B1, True)], late_us=100)
    bench.loop.advance(1)
    assert [edge.time_us for edge in seen] == [50, 60, 0]
    assert {input for input, closed in bench.controls.levels.items() if closed} == {A}


def test_a_buzzer_closed_since_start_up_is_named_while_the_others_play_on(bench, caplog):
    bench.controls.on_levels({B1: False, B3: True})
    bench.send([Edge(10, B3, True), *toggles(B1, 2_000_000, 2_100_000)])
    bench.loop.advance(3600)
    assert bench.heard == [Press(B1, 2_000_000), Release(B1, 2_100_000)]
    assert bench.controls.stuck == {B3}
    [fault] = bench.faults.open.values()
    assert fault.brief == "Buzzer 3 is stuck"
    assert "GPIO16 (pin 36)" in fault.detail
    assert len(caplog.records) == 1


def test_a_stuck_buzzer_plays_again_once_it_opens(bench):
    bench.controls.on_levels({B3: True})
    bench.send([Edge(5_000_000, B3, False), Edge(6_000_000, B3, True)])
    bench.loop.advance(7)
    assert bench.heard == [Press(B3, 6_000_000)]
    assert not bench.controls.stuck
    assert not bench.faults.open


def test_a_switch_that_jams_in_play_is_named_after_20_seconds(bench):
    bench.send(toggles(PUSH, 0))
    bench.loop.advance(19)
    assert not bench.faults.open
    bench.loop.advance(2)
    assert [fault.brief for fault in bench.faults.open.values()] == ["The knob is stuck"]


def test_the_knob_can_change_kind(bench):
    bench.controls.use_knob(Knob(step="half", reversed=True))
    bench.send(spin(CLOCKWISE))
    bench.loop.advance(1)
    assert bench.heard == [Turn(-1, 11_000), Turn(-1, 13_000)]


def test_nothing_is_decided_beyond_a_sources_progress(bench):
    bench.controls.on_progress(500)
    bench.send(toggles(B2, 2000))
    bench.send(toggles(B1, 1000), late_us=800_000)
    bench.loop.advance(1)
    assert bench.heard == []
    bench.controls.on_progress(2500)
    bench.loop.advance(0)
    assert bench.heard == [Press(B1, 1000)]
    bench.controls.on_progress(None)
    bench.loop.advance(0)
    assert bench.heard == [Press(B1, 1000), Press(B2, 2000)]


def test_an_unplug_drops_a_half_heard_press_and_releases_a_held_one(bench):
    bench.controls.on_progress(50_100)
    bench.send(toggles(B1, 0) + toggles(B2, 50_000) + toggles(B3, 60_000) + toggles(PUSH, 70_000))
    bench.loop.advance(1)
    bench.controls.on_levels({B1: False, B2: False, B3: False})
    bench.controls.on_progress(None)
    bench.loop.advance(1)
    assert bench.heard == [Press(B1, 0), Press(PUSH, 70_000), Release(B1, 1_000_000)]


def test_a_buzzer_found_closed_on_reconnection_is_no_press(bench):
    bench.loop.advance(1)
    bench.controls.on_levels({B1: True})
    bench.send([Edge(1_100_000, B1, False)])
    bench.loop.advance(5)
    assert bench.heard == []
    assert not bench.faults.open


def test_presses_that_a_lost_one_could_have_beaten_are_doubtful(bench):
    bench.controls.on_loss(100_000, 200_000)
    bench.send(toggles(B1, 1000) + toggles(B2, 900_000) + toggles(B3, 2_300_000))
    bench.loop.advance(3)
    assert [press.doubtful for press in bench.heard] == [False, True, False]


def test_a_press_that_began_just_before_a_loss_is_doubtful(bench):
    bench.controls.on_loss(100_000, 200_000)
    bench.send(toggles(B1, 99_500))
    bench.loop.advance(1)
    assert [press.doubtful for press in bench.heard] == [True]


def test_edges_from_another_thread_come_out_on_the_loop():
    loop, heard = Loop(), []
    controls = Controls(loop, Config(), Faults())
    controls.when_gesture = lambda it: (heard.append((it, threading.current_thread())), loop.stop())
    edge = Edge(loop.now_us(), B1, True)
    threading.Thread(target=controls.on_edge, args=[edge]).start()
    loop.call_later(10, loop.stop)
    loop.run()
    assert heard == [(Press(B1, edge.time_us), threading.current_thread())]


def test_of_two_edges_with_one_timestamp_the_second_is_the_level_on_show(bench):
    bench.send(toggles(B1, 50, 50))
    bench.loop.advance(1)
    assert not bench.controls.levels[B1]


def test_the_end_of_the_latest_loss_is_kept_in_whatever_order_losses_are_told(bench):
    bench.controls.on_loss(300_000, 400_000)
    bench.controls.on_loss(100_000, 200_000)
    bench.loop.advance(1)
    assert bench.controls.lost_until_us == 400_000


def test_an_unplug_keeps_a_whole_press_that_was_still_to_be_decided(bench):
    bench.controls.on_progress(0)
    bench.send(toggles(B1, 1000, 60_000))
    bench.loop.advance(1)
    bench.controls.on_levels({B1: False})
    bench.controls.on_progress(None)
    bench.loop.advance(1)
    assert bench.heard == [Press(B1, 1000), Release(B1, 60_000)]


@pytest.mark.parametrize(("stagger_us", "clicks"), [(5, []), (1000, [1])])
def test_interference_as_the_knobs_levels_are_read_is_no_click(bench, stagger_us, clicks):
    bench.controls.use_knob(Knob(step="half"))
    bench.loop.advance(1)
    bench.controls.on_levels({A: True})
    bench.send([Edge(1_000_000 + stagger_us, B, True)])
    bench.loop.advance(1)
    assert [turn.clicks for turn in bench.heard] == clicks


def test_a_buzzer_that_played_and_is_then_found_closed_is_released_only_once(bench):
    bench.send(toggles(B1, 0, 60_000))
    bench.loop.advance(1)
    bench.controls.on_levels({B1: True})
    bench.send([Edge(1_100_000, B1, False)])
    bench.loop.advance(1)
    assert bench.heard == [Press(B1, 0), Release(B1, 60_000)]
