import pytest

from hardware.inputs.events import Press, Release
from tests.hardware.inputs.signals import B1, B2, PUSH, A
from tests.hardware.mock.rig import Rig


@pytest.mark.parametrize("input", [B1, PUSH])
@pytest.mark.parametrize(("held", "within"), [(0.1, 0.065), (0.5, 0.065), (3, 0.3), (30, 0.3)])
def test_a_lost_release_is_made_good_though_nothing_follows_it(input, held, within):
    rig = Rig()
    rig.pins.push(input)
    rig.loop.advance(held)
    rig.pins.lose_edges(input)
    rig.pins.let_go(input)
    rig.loop.advance(within)
    assert [type(gesture) for gesture in rig.gestures] == [Press, Release]
    assert not rig.controls.stuck


@pytest.mark.parametrize(("input", "seconds"), [(B1, 61), (A, 0.1)])
def test_a_contact_that_stays_closed_is_not_polled_for_good(input, seconds, monkeypatch):
    rig, timers = Rig(), []
    rig.pins.push(input)
    rig.loop.advance(seconds)
    monkeypatch.setattr(rig.loop, "call_at", lambda *timer: timers.append(timer))
    rig.loop.advance(60)
    assert timers == []


def test_a_first_contact_that_is_reported_as_open_dates_the_press():
    rig = Rig()
    rig.pins.lose_edges(1)
    rig.pins.spike(1, width_us=1, after_ms=100)
    rig.pins.press(2, after_ms=101)
    rig.pins.press(1, after_ms=102)
    rig.loop.advance(0.12)
    assert rig.gestures == [Press(B1, 100_001), Press(B2, 101_000)]


def test_such_a_contact_alone_is_no_press():
    rig = Rig()
    rig.pins.lose_edges(1)
    rig.pins.spike(1, width_us=1, after_ms=100)
    rig.loop.advance(1)
    assert ([edge.closed for edge in rig.edges], rig.gestures) == ([True, False], [])
