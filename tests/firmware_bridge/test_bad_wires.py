"""Worn switches and mains hum, through the shipped firmware."""

import pytest

from hardware.inputs.events import Press, Release
from hardware.servos import Motion
from pi_app.bots.lobby import Plan, set_up
from tests.firmware_bridge.simulator.laptop import Laptop, moves_of

pytestmark = pytest.mark.firmware


def kinds(cabinet):
    return [type(gesture) for gesture in cabinet.gestures]


@pytest.mark.parametrize("open_ms", [10, 20])
def test_a_dropout_ends_no_press(rig, cabinet, open_ms):
    rig.press(1, hold_ms=40)
    rig.press(1, hold_ms=40, after_ms=40 + open_ms)
    rig.wait(0.2)
    assert kinds(cabinet) == [Press, Release]


def test_nor_does_one_whose_end_is_lost_on_the_line_and_sent_again(rig, cabinet):
    rig.press(1, hold_ms=40)
    rig.press(1, hold_ms=300, after_ms=60)
    rig.wait(0.059)
    rig.to_host = lambda data: b""
    rig.wait(0.04)
    rig.to_host = lambda data: data
    rig.wait(0.5)
    assert kinds(cabinet) == [Press, Release]


def test_a_press_30_ms_after_a_release_counts(rig, cabinet):
    rig.press(1, hold_ms=40, bounce_ms=9)
    rig.press(1, hold_ms=40, after_ms=70)
    rig.wait(0.2)
    assert kinds(cabinet) == [Press, Release] * 2


def delay_of_a_press(rig, cabinet):
    rig.press(2)
    return rig.wait_until(lambda: "buzzer2" in cabinet.pressed, step=0.001)


@pytest.mark.parametrize(("hz", "duty"), [(50, 0.15), (60, 0.02), (100, 0.5), (120, 0.95)])
def test_hum_is_named_makes_no_tap_and_delays_no_rival(rig, cabinet, hz, duty):
    usual = delay_of_a_press(rig, cabinet)
    rig.wait(0.2)
    cabinet.gestures.clear()
    rig.chatter("buzzer3", closed_us=duty * 1e6 / hz, open_us=(1 - duty) * 1e6 / hz, seconds=0.8)
    rig.wait(0.5)
    [fault] = cabinet.faults.open.values()
    assert (fault.brief, "A2" in fault.detail) == ("Buzzer 3 is noisy", True)
    assert kinds(cabinet) in ([], [Press, Release])
    assert all(release.is_void for release in cabinet.gestures[1:])
    assert delay_of_a_press(rig, cabinet) <= usual
    rig.wait(1.5)
    assert cabinet.faults.open == {}


def test_hum_scores_nothing_and_the_boards_turn(rig):
    laptop = Laptop(rig)
    host = laptop.daemon.host
    rig.wait(7)  # the boards take up their sides
    laptop.perform(set_up(laptop.fingers, Plan("Small World", 2, {})))
    rig.wait(0.5)
    rig.chatter("buzzer1", closed_us=3000, open_us=17_000, seconds=12)
    rig.wait(1)
    laptop.perform(laptop.fingers.click())
    laptop.perform(laptop.fingers.choose("1 + 3"))
    rig.wait(8)
    boards = host.cabinet.boards
    assert (boards.motion, boards.sides) == (Motion.RESTING, (True, False, True, False))
    assert moves_of(laptop.record) == [("flip", None)]
