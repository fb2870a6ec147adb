"""Sampled devices, through `Controls` on a simulated clock."""

import itertools
import random
from collections import Counter

import pytest

from hardware.inputs.events import (
    BUZZERS,
    Device,
    KnobButton,
    Pause,
    Press,
    Release,
    Report,
    Turn,
)
from hardware.inputs.race import finish
from tests.hardware.inputs.rigs import FAST, FIRST, KNOB, SECOND, Rig, one_set
from tests.hardware.inputs.signals import B1, B2, B3, B4, B5


def test_one_device_is_heard_at_once_with_all_of_its_report():
    rig = one_set()
    rig.report(8_000, FIRST, [B1, B3])
    assert [(at_us, press.input) for at_us, press in rig.heard] == [(8_000, B1), (8_000, B3)]
    assert rig.drawn() == {B1, B3}


def test_a_device_with_no_buzzers_delays_nothing():
    rig = Rig({FIRST: (B1, B2), SECOND: KNOB})
    rig.report(8_000, FIRST, [B1])
    assert rig.heard == [(8_000, Press(B1, 8_000, device=FIRST))]


@pytest.mark.parametrize("gap_us", [0, 5, 7_900, 8_000])
def test_successive_reports_are_in_order_however_they_are_stamped(gap_us):
    rig = Rig({FIRST: (B1, B2), SECOND: (B5,)})
    rig.report(8_000, FIRST, [B2])
    rig.report(8_000 + gap_us, FIRST, [B1])
    assert rig.drawn() == {B2}


@pytest.mark.parametrize(
    ("leader", "rival", "lead_us", "is_dead_heat"),
    [
        (FIRST, SECOND, 7_999, True),
        (FIRST, SECOND, 8_000, False),
        (FAST, FIRST, 7_999, True),
        (FAST, FIRST, 8_000, False),
        (FIRST, FAST, 999, True),
        (FIRST, FAST, 1_000, False),  # the fast device had looked since, and seen nothing
    ],
)
def test_a_lead_across_devices_counts_once_it_is_proved(leader, rival, lead_us, is_dead_heat):
    rig = Rig({leader: (B5,), rival: (B1,)})
    rig.report(10_000, leader, [B5])
    rig.report(10_000 + lead_us, rival, [B1])
    assert rig.drawn() == ({B1, B5} if is_dead_heat else {B5})


@pytest.mark.parametrize(("device", "buzzer", "wait_us"), [(FIRST, B1, 3_000), (FAST, B5, 10_000)])
def test_a_press_waits_for_the_other_devices_next_report_and_no_longer(device, buzzer, wait_us):
    rig = Rig({FIRST: (B1,), FAST: (B5,)})
    rig.report(10_000, device, [buzzer])
    rig.all()
    assert rig.heard[0][0] == 10_000 + wait_us


def test_a_report_that_is_delivered_late_takes_its_place():
    rig = Rig({FIRST: (B1,), SECOND: (B5,)})
    rig.report(10_000, FIRST, [B1])
    rig.until(19_900)
    rig.report(17_999, SECOND, [B5])
    assert rig.drawn() == {B1, B5}


def test_a_backlog_that_is_read_one_device_at_a_time_is_judged_whole():
    rig = Rig({FIRST: (B1, B2), SECOND: (B5,)})
    rig.until(100_000)
    for time_us, device, buzzer in [(16_000, FIRST, B1), (64_000, FIRST, B2), (4_000, SECOND, B5)]:
        rig.controls.on_report(Report(time_us, device, {buzzer: True}))
    assert rig.drawn() == {B5}


def test_one_who_was_surely_beaten_is_not_in_the_lot_unless_the_other_may_not_win():
    rig = Rig({FAST: (B1,), FIRST: (B2, B3)})
    rig.report(10_000, FAST, [B1])
    rig.report(10_050, FIRST, [B3])
    rig.report(17_950, FIRST, [B2])
    assert rig.drawn() == {B1, B3}
    assert rig.drawn(lambda press: press.input is not B3) == {B1, B2}


@pytest.mark.parametrize("seats", [(B1, B2), (B2, B4), (B1, B3, B4), (B1, B2, B3, B4), BUZZERS])
def test_the_lot_is_even_on_a_regular_grid(seats):
    wins = Counter()
    for time_us in range(0, 8_000 * 1_200, 8_000):
        first, *others = (Press(seat, time_us, device=FIRST) for seat in seats)
        wins[finish(Press(first.input, time_us, tuple(others), device=FIRST)).winner.input] += 1
    share = 1_200 / len(seats)
    assert all(abs(wins[seat] - share) < 3 * share**0.5 for seat in seats)


def mash(rig, device, spans_us, dice, bounce_us):
    """Sample a contact that is closed for these spans, and is anything while it bounces."""
    changes_us = list(itertools.accumulate(spans_us, initial=10_000))
    for time_us in range(dice.randrange(device.interval_us), changes_us[-1], device.interval_us):
        past = [each for each in changes_us if each <= time_us]
        is_bouncing = past and time_us - past[-1] < bounce_us
        closed = dice.random() < 0.5 if is_bouncing else len(past) % 2 == 1
        rig.loop.advance((time_us - rig.loop.now_us()) / 1e6)
        rig.controls.on_report(Report(time_us, device, {B1: closed}))


@pytest.mark.parametrize("interval_us", [1_000, 4_000, 8_000, 10_000])
@pytest.mark.parametrize(
    ("spans_us", "bounce_us", "presses"),
    [
        ([10_000, 30_000] * 20, 0, 20),
        ([20_000, 40_000] * 20, 10_000, 20),
        ([10_000, 10_000] * 30 + [10_000, 40_000], 0, 1),  # in time with 50 Hz
        ([21_000, 16_000] * 10 + [21_000, 40_000], 0, 1),
    ],
    ids=["mashing", "bouncy mashing", "chatter", "dropouts"],
)
def test_no_press_is_lost_made_up_or_called_hum(interval_us, spans_us, bounce_us, presses):
    device = Device("pad", interval_us)
    rig = Rig({device: (B1,)})
    mash(rig, device, spans_us, random.Random(1), bounce_us)
    assert [type(gesture) for gesture in rig.all()] == [Press, Release] * presses
    assert not any(release.is_void for release in rig.all(Release))
    assert not rig.faults.open


@pytest.mark.parametrize("is_let_go_first", [False, True], ids=["held", "let go by the kernel"])
def test_unplugging_voids_a_press(is_let_go_first):
    rig = one_set()
    rig.report(8_000, FIRST, [B1])
    rig.report(96_000, FIRST, up=[B1] if is_let_go_first else [])
    rig.controls.on_detach(FIRST)
    assert [release.is_void for release in rig.all(Release)] == [True]
    assert not rig.controls.levels[B1]


def test_a_press_that_was_waiting_survives_unplugging_and_the_other_set_then_waits_no_more():
    rig = Rig({FIRST: (B1,), SECOND: (B5,)})
    rig.report(8_000, FIRST, [B1])
    rig.controls.on_detach(FIRST)
    assert [type(gesture) for gesture in rig.all()] == [Press, Release]
    rig.report(200_000, SECOND, [B5])
    assert rig.heard[-1] == (200_000, Press(B5, 200_000, device=SECOND))


def test_after_lost_reports_a_button_found_down_is_no_press_and_the_next_is_doubtful():
    rig = one_set()
    rig.controls.on_loss(0, 1_000)
    rig.controls.on_attach(FIRST, {B1: True, B2: False})
    rig.report(8_000, FIRST, [B1, B2])
    assert rig.all() == [Press(B2, 8_000, doubtful=True, device=FIRST)]
    rig.until(1_100_000)
    assert rig.controls.stuck == {B1}
    rig.controls.on_detach(FIRST)
    rig.all()
    assert not rig.controls.stuck


def test_back_and_on_turn_once_however_they_bounce_and_repeat_while_held():
    rig = one_set()
    rig.report(8_000, FIRST, [KnobButton.BACK])
    rig.report(16_000, FIRST, up=[KnobButton.BACK])
    rig.report(24_000, FIRST, [KnobButton.BACK])
    rig.report(100_000, FIRST, [KnobButton.ON], [KnobButton.BACK])
    rig.report(1_000_000, FIRST, up=[KnobButton.ON])
    rig.until(3_000_000)
    assert rig.all() == [Turn(-1, 8_000), Turn(1, 100_000), Turn(1, 700_000), Turn(1, 900_000)]


def test_a_button_that_is_lain_on_stops_repeating():
    rig = one_set()
    rig.report(0, FIRST, [KnobButton.ON])
    rig.until(60_000_000)
    assert 19_000_000 < rig.all(Turn)[-1].time_us < 20_000_000


def test_pause_is_heard_at_once_and_only_once():
    rig = one_set()
    rig.report(8_000, FIRST, [KnobButton.PAUSE])
    rig.report(2_000_000, FIRST, up=[KnobButton.PAUSE])
    rig.all()
    assert rig.heard == [(8_000, Pause(8_000))]
