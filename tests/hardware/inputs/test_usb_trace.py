"""Traces of USB devices: recorded from `Controls`, or typed."""

import pytest

from hardware.inputs.events import Edge, Input, KnobButton, Press
from hardware.inputs.race import finish
from hardware.inputs.trace import play_trace
from hardware.inputs.trace_reader import read_trace
from hardware.inputs.trace_writer import TraceWriter
from tests.hardware.inputs.rigs import FAST, FIRST, Rig, one_set
from tests.hardware.inputs.signals import B1, B2, B3, B5
from wiring.config import Config
from wiring.errors import Refusal

HEADER = "time_us,input,level,usb_device,interval_us,found,start_us\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "trace.csv"


def record(rig, file):
    rig.until(123_457)
    controls = rig.controls
    controls.when_edge = TraceWriter(file, 123_457, controls.levels, controls.reports).write


def play(path, rows=None):
    if rows:
        path.write_text(HEADER + "\n".join(rows))
    return play_trace(read_trace(path), Config())


def test_a_recorded_lot_falls_as_it_did_at_the_table(path):
    winners = set()
    for time_us in range(200_000, 296_000, 8_000):
        rig = Rig({FIRST: (B1, B2), FAST: (B5,)})
        with path.open("w") as file:
            record(rig, file)
            rig.report(time_us, FAST, [B5])
            rig.report(time_us + 7_000, FIRST, [B1, B2])
        winner = finish(rig.all(Press)[0]).winner
        replayed = play(path).finish.winner
        assert (replayed.input, replayed.time_us) == (winner.input, winner.time_us - 123_457)
        winners.add(winner.input)
    assert winners == {B1, B2, B5}


def test_it_records_changes_of_mapped_buttons_alone_beside_a_wired_knob(path):
    rig = Rig({FIRST: (B1,)})
    with path.open("w") as file:
        record(rig, file)
        rig.report(124_457, FIRST, [B1, B2, KnobButton.PAUSE])
        rig.report(132_457, FIRST, [B1, B3])
        rig.controls.on_edge(Edge(132_457, Input.KNOB_PUSH, True))
        rig.all()
    rows = [row for row in path.read_text().splitlines()[1:] if not row.startswith("0,")]
    assert rows == ["1000,buzzer1,1,usb1,8000,0,123457", "9000,knob_push,1,,,,"]
    assert [press.input for press in play(path).presses] == [B1, Input.KNOB_PUSH]


def test_a_replug_with_a_button_down_is_no_press_in_the_trace_either(path):
    rig = one_set()
    with path.open("w") as file:
        record(rig, file)
        rig.controls.on_detach(FIRST)
        rig.until(200_000)
        rig.controls.on_attach(FIRST, {B1: True, B2: False, KnobButton.BACK: False})
        rig.report(208_000, FIRST, [B2, KnobButton.BACK])
        rig.report(304_000, FIRST, up=[KnobButton.BACK])
    outcome = play(path)
    assert ([press.input for press in outcome.presses], outcome.detents) == ([B2], -1)


@pytest.mark.parametrize(
    ("rival", "margin_us"),
    [
        ("1000,buzzer2,1,a,8000", 0),
        ("8950,buzzer2,1,a,8000", 8_000),
        ("8950,buzzer2,1,b,8000", 0),
        ("26000,buzzer2,1,b,8000", 24_000),
        ("2000,buzzer2,1,b,1000", 8_000),
    ],
)
def test_a_margin_is_in_whole_intervals_of_the_slower_device(path, rival, margin_us):
    outcome = play(path, [rival, "1000,buzzer1,1,a,8000"])
    assert outcome.margin_us == margin_us
    assert bool(outcome.finish.dead_heat) == (margin_us == 0)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("9,buzzer2,1,a,8", "'8' is not a USB report interval"),
        ("9,buzzer2,1,a", "'' is not a USB report interval"),
        ("9,buzzer2,1,,8000", "no usb_device"),
        ("9,buzzer2,1,a,4000", "the interval_us of 'a' is 4000 here, but 8000 above"),
        ("9,buzzer2,1,a,8000,0,6", "start_us is 6 here, but 5 above"),
        ("9,buzzer2,1", "wired and USB buzzers can't race"),
        ("9,knob_a,1,a,8000", "a USB device has no knob_a"),
    ],
)
def test_what_could_change_the_winner_is_refused(path, row, cause):
    with pytest.raises(Refusal, match=f"line 3: {cause}"):
        play(path, ["1,buzzer1,1,a,8000,0,5", row])


def test_a_trace_that_has_lost_its_devices_is_not_taken_for_one_of_wires(path):
    path.write_text(HEADER.replace("usb_device", "pad") + "1,buzzer1,1,a,8000,0,5")
    with pytest.raises(Refusal, match="line 2: no usb_device"):
        play(path)
