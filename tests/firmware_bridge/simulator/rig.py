"""The host's real code on a simulated clock, in step with the chip at the other end of a pty."""

import contextlib
import random
from unittest import mock

from firmware_bridge import finder, serial_worker
from hardware.inputs.events import BUZZERS, Input
from hardware.mock.clock import SimulatedLoop
from tests.firmware_bridge.simulator.chip import Chip
from tests.firmware_bridge.usb import UsbSerial
from wiring.config import Bridge, Buzzers, Config, Knob, Servos

_STEP_SECONDS = 0.001  # as often as USB is polled
_CH340 = (0x1A86, 0x7523)
_CLOCKWISE = (
    (Input.KNOB_A, True),
    (Input.KNOB_B, True),
    (Input.KNOB_A, False),
    (Input.KNOB_B, False),
)


def damaging(chance, one_in, kinds=("drop", "flip", "insert")):
    """A line that damages one byte in so many."""

    def damage(byte):
        if chance.randrange(one_in):
            return [byte]
        flipped, stray = byte ^ 1 << chance.randrange(8), chance.randrange(256)
        return {"drop": [], "flip": [flipped], "insert": [stray, byte]}[chance.choice(kinds)]

    return lambda data: bytes(out for byte in data for out in damage(byte))


class Rig(contextlib.ExitStack):
    """Bytes pass through pyserial and the pty. Only the reading thread is replaced: the rig reads
    when there is something to read, so a run is the same however busy the machine is.

    `to_host` and `to_chip` may be set to functions that damage the bytes.
    """

    def __init__(self, folder, *, drift=0.0, seed=0, **chip_options):
        super().__init__()
        self.loop = SimulatedLoop()
        self.random = random.Random(seed)
        self.to_host = self.to_chip = lambda data: data
        self.usb = None
        self.chip = Chip(**chip_options)
        self.callback(self.chip.close)
        self.callback(self.unplug)
        self.enter_context(mock.patch.object(serial_worker, "keep_reading", self._keep_reading))
        self.enter_context(mock.patch.object(finder, "_usb_ports", self._usb_ports))
        self.enter_context(mock.patch("firmware_bridge.handshake.random", random.Random(seed)))
        self._folder = folder
        self._rate = 1 + drift
        self._read = None
        self._knob_free_us = 0
        self.plug_in("ttyUSB0")
        self.config = Config(
            pi="none",
            buzzers=Buzzers(driver="bridge", pins=(), lamp_driver="bridge", lamps=()),
            knob=Knob(driver="bridge"),
            servos=Servos(driver="bridge"),
            bridge=Bridge(port=str(self.usb.path)),
        )
        self._step()

    def plug_in(self, name):
        self.usb = UsbSerial(self._folder / name)

    def unplug(self):
        if self.usb:
            self.usb.unplug()
            self.usb = None
            self.chip.reset()
            if self._read:
                self._read()

    def wait(self, seconds):
        self.loop.advance(seconds)

    def wait_until(self, is_done, seconds=10, *, step=0.01):
        """Gives how long it took."""
        start_us = self.loop.now_us()
        while not is_done():
            assert self.loop.now_us() - start_us < seconds * 1e6, f"Not done in {seconds} s."
            self.wait(step)
        return (self.loop.now_us() - start_us) / 1e6

    def switch(self, contact, closed, after_us=0):
        self.chip.switch(Input(contact), closed, (self.loop.now_us() + after_us) * self._rate)

    def bounce(self, contact, closed, after_us, bounce_us):
        """A first contact of at least 30 µs, then flickers of any length until it settles."""
        self.switch(contact, closed, after_us)
        at_us = 30
        while (at_us := at_us + self._flicker_us()) < bounce_us:
            self.switch(contact, not closed, after_us + at_us)
            at_us = min(at_us + self._flicker_us(), bounce_us)
            self.switch(contact, closed, after_us + at_us)

    def press(self, contact, *, hold_ms=60, bounce_ms=0, after_ms=0):
        contact = BUZZERS[contact - 1] if isinstance(contact, int) else contact
        self.bounce(contact, True, after_ms * 1000, bounce_ms * 1000)
        self.bounce(contact, False, (after_ms + hold_ms) * 1000, bounce_ms * 1000)

    def turn(self, clicks, *, click_ms=6, bounce_ms=0.5):
        cycle = _CLOCKWISE if clicks > 0 else [(c, not on) for c, on in reversed(_CLOCKWISE)]
        at_us = max(0, self._knob_free_us - self.loop.now_us())
        for contact, closed in [*cycle] * abs(clicks):
            self.bounce(contact, closed, at_us, bounce_ms * 1000)
            at_us += click_ms * 250
        self._knob_free_us = self.loop.now_us() + at_us

    def chatter(self, contact, *, closed_us, open_us, seconds):
        for cycle in range(round(seconds * 1e6 / (closed_us + open_us))):
            self.switch(contact, True, cycle * (closed_us + open_us))
            self.switch(contact, False, cycle * (closed_us + open_us) + closed_us)

    def _flicker_us(self):
        return 2 * 300 ** self.random.random()  # 2 to 600 µs

    def _step(self):
        self.loop.call_later(_STEP_SECONDS, self._step)
        sent = self.chip.run_until(self.loop.now_us() * self._rate)
        if self.usb is None or self._read is None:
            return
        if self.usb.was_opened():
            self.chip.reset()
        elif sent and (sent := self.to_host(sent)):
            self._deliver(sent)
        if heard := self.usb.read():
            self.chip.receive(self.to_chip(heard))

    def _deliver(self, data):
        while data:
            data = data[self.usb.write(data[:2048]) :]
            while self.usb.has_unread():
                self._read()

    def _keep_reading(self, port, read):
        self._read = read
        return lambda: setattr(self, "_read", None)

    def _usb_ports(self):
        return [finder.UsbPort(str(self.usb.path), _CH340, None)] if self.usb else []
