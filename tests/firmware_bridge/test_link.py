"""The host's side of a connection, against a script in place of the port and the firmware."""

import struct

import pytest

from firmware_bridge import link, troubles
from firmware_bridge.bridge import Bridge
from firmware_bridge.framing import Deframer, frame
from hardware.faults import Faults
from hardware.inputs.controls import Controls
from hardware.inputs.events import Press
from hardware.mock.clock import SimulatedLoop
from tests.firmware_bridge import wire
from wiring.config import Buzzers, Config

HELLO, OUTPUTS, RESEND = 1, 2, 3


class Script:
    """It is the link's `SerialWorker`. `sent` has the host's messages, unframed."""

    def __init__(self, monkeypatch):
        self.loop, self.faults, self.sent, self.gestures = SimulatedLoop(), Faults(), [], []
        self.openings = []
        monkeypatch.setattr(link, "SerialWorker", self._adopt)
        config = Config(buzzers=Buzzers(driver="bridge", count=2))
        controls = Controls(self.loop, config, self.faults)
        controls.when_gesture = self.gestures.append
        self.bridge = Bridge(self.loop, config, self.faults)
        self.bridge.switches.start(controls)
        self.loop.advance(0)

    def _adopt(self, loop, port_setting, listener):
        self.link = listener
        return self

    def open(self, *, try_another):
        self.openings.append(try_another)
        self.loop.call_soon(lambda: self.link.on_open("nano"))

    def write(self, data):
        self.sent += Deframer().feed(data)

    def hang_up(self):
        pass

    close = hang_up

    @property
    def briefs(self):
        return [fault.brief for fault in self.faults.open.values()]

    def of_kind(self, kind):
        return [message for message in self.sent if message[1] == kind]

    def say(self, message):
        self.link.on_bytes(frame(message), self.loop.now_us())
        self.loop.advance(0)

    def connect(self):
        self.say(wire.greeting())
        (self.session,) = struct.unpack_from("<H", self.of_kind(HELLO)[-1], 2)
        self.say(wire.greeting(self.session, ticks=2 * self.loop.now_us()))

    def report(self, first=0, samples=(), **fields):
        """One that acknowledges the latest outputs."""
        fields = {"session": self.session, "acknowledged": self.of_kind(OUTPUTS)[-1][4]} | fields
        self.say(wire.report(first, self.loop.now_us(), samples, **fields))

    def keep_reporting(self, seconds, first=0, **fields):
        for _ in range(round(seconds * 100)):
            self.loop.advance(0.01)
            self.report(first, **fields)


@pytest.fixture
def unmet(monkeypatch):
    return Script(monkeypatch)


@pytest.fixture
def nano(unmet):
    unmet.connect()
    return unmet


def last_outputs(nano):
    return struct.unpack_from("<B4H", nano.of_kind(OUTPUTS)[-1], 5)


def test_outputs_that_were_set_before_the_greeting_are_sent_after_it(unmet):
    unmet.bridge.lamps.show({1, 3})
    unmet.bridge.servos.pulse(2, 9000)
    unmet.say(wire.report(0, 0))
    assert unmet.sent == []
    unmet.connect()
    assert unmet.bridge.servos.is_present
    assert last_outputs(unmet) == (0b101, 0, 2500, 0, 0)
    unmet.bridge.close()
    assert last_outputs(unmet) == (0, 0, 0, 0, 0)


def test_a_bridge_that_answers_gets_only_a_heartbeat(nano):
    nano.keep_reporting(2)
    assert (len(nano.of_kind(OUTPUTS)), nano.briefs) == (10, [])


def test_a_bridge_that_stops_answering_is_asked_forty_times_and_then_met_afresh(nano):
    nano.loop.advance(2)
    assert (len(nano.of_kind(OUTPUTS)), nano.briefs) == (40, ["The bridge is silent"])
    assert not nano.bridge.servos.is_present
    nano.connect()
    assert (nano.briefs, nano.openings) == ([], [False])


def test_a_missed_report_is_asked_for_and_its_press_comes_first(nano):
    nano.loop.advance(0.01)
    for _ in range(2):
        nano.report(1, [(3000, 0b11)])
    assert [message[4:] for message in nano.of_kind(RESEND)] == [b"\0\0"]
    nano.report(0, [(2000, 0b10), (3000, 0b11)])
    nano.keep_reporting(0.05, first=2)
    assert nano.gestures == [Press("buzzer2", 2000), Press("buzzer1", 3000)]


def test_another_sessions_report_is_ignored(nano):
    nano.loop.advance(0.01)
    nano.report(0, [(2000, 1)], session=nano.session ^ 1)
    nano.keep_reporting(0.05)
    assert (nano.gestures, nano.briefs) == ([], [])


@pytest.mark.parametrize(
    ("mishap", "brief"),
    [
        (lambda nano: nano.say(wire.greeting()), "The bridge restarted"),
        (lambda nano: nano.report(-5), "Bridge out of step"),
    ],
)
def test_a_broken_session_is_named_and_begun_again_on_the_open_port(nano, mishap, brief):
    mishap(nano)
    assert (nano.briefs, nano.bridge.servos.is_present) == ([brief], False)
    nano.connect()
    assert (nano.briefs, nano.openings) == ([], [False])


def test_a_port_that_worked_is_tried_again_and_one_that_never_did_is_passed_over(nano):
    nano.link.on_trouble(troubles.unplugged("nano"))
    assert nano.briefs == ["Plug in the bridge"]
    nano.loop.advance(7)
    assert (nano.briefs, nano.openings) == (["Flash the bridge"], [False, False, True])


def test_another_protocol_is_named_and_never_written_to(unmet):
    unmet.say(wire.greeting(version=2))
    assert "speaks protocol 2" in unmet.faults.open["bridge"].detail
    assert unmet.sent == []


def test_a_wire_that_is_throttled_for_longer_than_a_bounce_is_noisy_until_it_calms(nano):
    nano.keep_reporting(0.1, throttled=0b10)
    assert nano.briefs == []
    nano.keep_reporting(0.05, throttled=0b10)
    nano.keep_reporting(4.9)
    assert nano.briefs == ["Buzzer 2 is noisy"]
    nano.keep_reporting(0.2)
    assert nano.briefs == []
