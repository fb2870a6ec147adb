"""Errors other than OSError on a part's worker, with real threads unless a test says otherwise."""

import threading
import weakref
from pathlib import Path

import pytest

from hardware import supervisor
from hardware.faults import Fault, Faults
from hardware.loop import Loop
from hardware.mock.clock import SimulatedLoop
from hardware.mock.i2c import MockI2c
from hardware.mock.mixer import MockMixer
from hardware.oled import Oled
from hardware.servos.pca9685 import Pca9685
from hardware.sound import Speaker
from tests.hardware.bench import noise, same
from wiring.config import Config

CONFIG = Config()
GIVE_UP_SECONDS = 20


def raiser(error):
    def fail(*_):
        raise error

    return fail


class Parts:
    def __init__(self, loop):
        self.loop, self.faults = loop, Faults()
        self.i2c, self.mixer = MockI2c(loop, CONFIG), MockMixer(loop)
        self.oled = Oled(loop, CONFIG.oled, self.i2c.open_bus, self.faults)
        self.servos = Pca9685(loop, CONFIG.servos, self.i2c.open_bus, self.faults)
        self.speaker = Speaker(loop, CONFIG.sound, self.faults, self.mixer)

    def run_until(self, is_done):
        give_up_us = self.loop.now_us() + GIVE_UP_SECONDS * 1_000_000
        while not is_done():
            assert self.loop.now_us() < give_up_us, "it never happened"
            self.loop.call_later(0.002, self.loop.stop)
            self.loop.run()

    def fault(self, part):
        self.run_until(lambda: part in self.faults.open)
        return self.faults.open[part]

    def show(self, image):
        self.oled.show(lambda: image)
        self.run_until(lambda: same(self.i2c.panel.image(), image))


@pytest.fixture
def parts(monkeypatch):
    monkeypatch.setattr(supervisor, "RETRY_SECONDS", 0.01)
    monkeypatch.setattr(supervisor, "STEADY_SECONDS", 0.01)
    parts = Parts(Loop())
    parts.show(noise(0))
    yield parts
    for part in (parts.oled, parts.servos, parts.speaker):
        part.close()


@pytest.mark.parametrize("error", [KeyError("llama"), SystemExit("llama"), OSError("llama")])
def test_a_frame_that_cannot_be_painted_is_a_fault_and_the_next_is_shown(parts, error):
    parts.oled.show(raiser(error))
    detail = parts.fault("OLED").detail
    assert type(error).__name__ in detail
    assert "llama" in detail
    assert "I2C" not in detail
    assert same(parts.i2c.panel.image(), noise(0))
    parts.show(noise(1))
    parts.run_until(lambda: not parts.faults.open)


def test_a_broken_mixer_is_a_fault_and_effects_do_not_pile_up(parts):
    parts.mixer.set_gain = raiser(ZeroDivisionError("gain"))
    parts.speaker.play(Path("first"))
    assert "ZeroDivisionError: gain" in parts.fault("sound").detail
    for _ in range(1000):
        parts.speaker.play(Path("stale"))
    del parts.mixer.set_gain
    parts.run_until(lambda: not parts.faults.open)
    parts.speaker.play(Path("fresh"))
    parts.run_until(lambda: parts.mixer.played)
    assert list(parts.mixer.played) == [Path("fresh")]


def test_a_broken_servo_driver_is_a_fault_and_lets_its_servos_go(parts):
    board = parts.i2c.servo_board
    parts.servos.pulse(1, 1500)
    parts.run_until(lambda: board.width_us(0))
    parts.servos.pulse(2, float("nan"))
    assert "ValueError" in parts.fault("servo driver").detail
    assert board.width_us(0) is None
    parts.run_until(lambda: not parts.faults.open)
    parts.servos.pulse(2, 1500)
    parts.run_until(lambda: board.width_us(1))


def test_a_device_that_also_fails_to_close_is_still_reported(parts):
    parts.mixer.check = parts.mixer.close = raiser(TypeError("everything"))
    parts.speaker.play(Path("any"))
    assert "everything" in parts.fault("sound").detail


def test_a_worker_outlives_a_job_that_exits():
    worker, has_run = Loop().worker("test"), threading.Event()
    worker.submit(raiser(SystemExit()))
    worker.submit(has_run.set)
    worker.close(GIVE_UP_SECONDS)
    assert has_run.is_set()


def test_a_lasting_error_stays_a_fault_and_logs_one_traceback(caplog):
    parts = Parts(SimulatedLoop(strict=False))
    for _ in range(10):
        parts.oled.show(raiser(KeyError("llama")))
        parts.loop.advance(0.1)
    parts.loop.advance(60)
    assert "llama" in parts.faults.open["OLED"].detail
    assert sum(bool(record.exc_info) for record in caplog.records) == 1


def test_a_simulated_loop_raises_the_error_and_can_carry_on():
    parts = Parts(SimulatedLoop())
    parts.oled.show(raiser(KeyError("llama")))
    with pytest.raises(supervisor.BadContent, match="llama"):
        parts.loop.advance(1)
    parts.show(noise(1))


def test_the_loop_forgets_a_worker_that_has_ended_but_not_a_busy_one():
    loop, may_end = Loop(), threading.Event()
    busy = loop.worker("busy")
    busy.submit(may_end.wait)
    busy.close(0)
    ended = []
    for _ in range(3):
        worker = loop.worker("brief")
        worker.close(GIVE_UP_SECONDS)
        ended.append(weakref.ref(worker))
    assert [each() for each in ended] == [None, None, worker]
    assert loop.has_live_workers
    may_end.set()
    busy.close(GIVE_UP_SECONDS)
    assert not loop.has_live_workers


@pytest.mark.parametrize("error", [None, OSError("gone"), supervisor.BadContent("odd")])
def test_news_that_arrives_after_closing_is_dropped(error):
    class Device:
        updates = 0
        open = close = lambda self: None

        def update(self):
            self.updates += 1
            if self.updates == 1:
                raise OSError("missing")
            watched.close()
            if error:
                raise error

        def explain(self, error):
            return Fault("No part", str(error))

    loop, faults, device = SimulatedLoop(strict=False), Faults(), Device()
    watched = supervisor.Supervisor(loop, faults, "part", device)
    loop.advance(60)
    watched.close()
    assert (device.updates, faults.open["part"].detail) == (2, "missing")
