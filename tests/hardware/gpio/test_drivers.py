import gc
import time

import pytest

from hardware.drivers.gpio import buzzer_pins, lamp_pins
from hardware.gpio import GpioLamps, GpioSwitches
from hardware.gpio.timestamps import TimestampMapper
from hardware.inputs.events import BUZZERS, Edge, Press, Release
from hardware.mock_chips.header import HeaderPin
from tests.hardware.inputs.signals import B1, B2, PUSH, A, B
from tests.hardware.mock.rig import Rig
from wiring.config import Buzzers, Config, Knob
from wiring.errors import Failure


def test_edges_keep_the_pins_own_timestamps():
    rig = Rig()
    rig.loop.advance(86_400 * 400)
    gc.collect()  # gpiozero holds its callbacks weakly
    rig.pins.press(2, after_ms=0.021, hold_ms=8)
    rig.loop.advance(1)
    start_us = 86_400 * 400 * 10**6 + 21
    assert rig.edges == [Edge(start_us, B2, True), Edge(start_us + 8000, B2, False)]


class WallClock:
    """Stamps a rig's edges from 1970, as lgpio may."""

    def __init__(self, rig, monkeypatch):
        self.lead_us = 1_800_000_000 * 10**6
        ground = HeaderPin.ground
        monkeypatch.setattr(time, "time_ns", lambda: (rig.loop.now_us() + self.lead_us) * 1000)
        monkeypatch.setattr(
            HeaderPin, "ground", lambda pin, level, at_us: ground(pin, level, at_us + self.lead_us)
        )


@pytest.mark.parametrize("jump_hours", [0, 72, -1])
def test_stamps_from_the_wall_clock_keep_a_close_race_exact(monkeypatch, jump_hours):
    rig = Rig(start=False)
    wall = WallClock(rig, monkeypatch)
    rig.start()
    wall.lead_us += jump_hours * 3600 * 10**6
    rig.pins.press(2, after_ms=100, bounce_ms=4)
    rig.pins.press(1, after_ms=100.025)
    rig.loop.advance(1)
    first, second = rig.gestures[:2]
    assert (first.input, second.input, second.time_us - first.time_us) == (B2, B1, 25)
    assert first.time_us == pytest.approx(100_000, abs=1)


@pytest.mark.parametrize("jump_hours", [72, -1])
def test_an_edge_stamped_just_before_the_wall_clock_was_set_is_dated_now(monkeypatch, jump_hours):
    rig = Rig(start=False)
    wall, stamps = WallClock(rig, monkeypatch), TimestampMapper(rig.loop)
    rig.loop.advance(5)
    seconds = time.time_ns() / 1e9
    wall.lead_us += jump_hours * 3600 * 10**6
    assert stamps.time_us(seconds) == 5_000_000


def test_no_pin_has_the_librarys_debounce():
    assert {pin.bounce for pin in Rig().pins.factory.pins.values()} == {None}


@pytest.mark.parametrize(
    ("config", "inputs"),
    [
        (Config(knob=Knob(driver="bridge")), set(BUZZERS)),
        (Config(buzzers=Buzzers(driver="bridge", pins=())), {A, B, PUSH}),
        (Config(buzzers=Buzzers(count=2, pins=(5, 6))), {B1, B2, A, B, PUSH}),
    ],
)
def test_only_the_inputs_on_the_header_are_read(config, inputs):
    rig, levels = Rig(config, start=False), []
    rig.controls.on_levels = levels.append
    rig.start()
    assert levels == [dict.fromkeys(inputs, False)]


def test_a_lost_opening_edge_is_made_good_from_the_pins_level():
    rig = Rig()
    rig.pins.press(1, hold_ms=10)
    rig.pins.lose_edges(1)
    rig.pins.press(1, after_ms=200)
    rig.loop.advance(1)
    assert [type(gesture) for gesture in rig.gestures] == [Press, Release, Press, Release]


def test_an_edge_that_is_only_on_its_way_is_not_made_up():
    rig = Rig()
    rig.pins.lose_edges(1, 2)
    rig.pins.spike(1, after_ms=19.99)  # seen by the reading at 20 ms, but by no edge
    rig.loop.advance(1)
    assert rig.edges == []


def test_still_switches_leave_no_timer_running():
    rig = Rig()
    rig.pins.press(1, bounce_ms=5)
    rig.loop.run()
    assert rig.loop.now_us() < 100_000


def test_closed_switches_fall_silent():
    rig = Rig()
    rig.switches.close()
    rig.switches.close()
    rig.pins.press(1)
    rig.loop.advance(1)
    assert rig.edges == []


def test_lamps_go_dark_before_others_light_and_the_rest_are_left_alone():
    rig, steps = Rig(), []
    rig.lamps.show({2, 3})
    rig.pins.when_lamps_change = lambda: steps.append(rig.pins.lit_lamps)
    rig.lamps.show({1, 2})
    assert steps == [{2}, {1, 2}]


def test_closed_lamps_stay_dark():
    rig = Rig()
    rig.lamps.show({1, 6})
    rig.lamps.close()
    rig.lamps.show({1})
    assert rig.pins.lit_lamps == set()


@pytest.mark.parametrize(
    ("buzzers", "lit"),
    [(Buzzers(lamp_driver="none", lamps=()), set()), (Buzzers(count=2, pins=(5, 6)), {2})],
)
def test_a_lamp_that_is_not_there_is_passed_over(buzzers, lit):
    rig = Rig(Config(buzzers=buzzers))
    rig.lamps.show({2, 5})
    assert rig.pins.lit_lamps == lit


def fail_with(message):
    def fail(*arguments):
        raise RuntimeError(message)

    return fail


@pytest.mark.parametrize(
    ("method", "error", "remedy"),
    [
        ("_enable_event_detect", "Failed to add edge detection", 'Set gpio = "lgpio"'),
        ("input_with_pull", "No access to /dev/mem.  Try running as root!", "Join the group gpio"),
        ("input_with_pull", "'GPIO busy'", "systemctl stop buzztower"),
        ("input_with_pull", "'bad GPIO number'", "buzztower check"),
    ],
)
def test_a_pin_that_cannot_be_had_is_named_with_the_remedy(monkeypatch, method, error, remedy):
    rig = Rig(start=False)
    monkeypatch.setattr(HeaderPin, method, fail_with(error))
    switches = GpioSwitches(rig.pins.factory, buzzer_pins(Config()), rig.loop)
    with pytest.raises(Failure, match=rf"GPIO5 \(pin 29\) for buzzer1.*{remedy}"):
        switches.start(rig.controls)
    switches.close()


def test_a_busy_spi_pin_points_to_spi(monkeypatch):
    factory = Rig().pins.factory
    monkeypatch.setattr(HeaderPin, "output_with_state", fail_with("'GPIO busy'"))
    with pytest.raises(Failure, match=r"GPIO9 \(pin 21\) for lamp 1.*dtparam=spi=off"):
        GpioLamps(factory, lamp_pins(Config()))


def test_an_edge_just_before_closing_is_the_last():
    rig = Rig()
    rig.loop.advance(1)
    rig.pins.factory.pin(5).ground(True, rig.loop.now_us())
    rig.switches.close()
    rig.pins.let_go(1)
    rig.loop.advance(1)
    assert len(rig.edges) == 1
