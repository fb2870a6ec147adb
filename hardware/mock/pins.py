"""The mock buzzers, knob and lamps, for a test or a simulator to operate."""

import math
import random
from collections.abc import Callable
from functools import partial

from hardware.driver_kinds import drivers_of
from hardware.inputs.events import BUZZERS, Input
from hardware.inputs.quadrature import EDGES_PER_CLICK
from hardware.loop import Loop, Timer
from hardware.mock_chips.devices import MockContact, MockDevices, MockLamp
from hardware.mock_chips.header import HeaderPin
from wiring.config import Config

_LONGEST_BOUNCE_US = 2500
_QUARTER_REST_US = 6000  # between turns, or one edge forward and one back would be a bounce


class _Switch:
    """A contact with its wire, which may be faulty."""

    def __init__(self, pin: MockContact, *, is_normally_closed: bool) -> None:
        self.is_normally_closed = is_normally_closed
        self.own_pin = pin
        self.is_closed = False
        self.bounces: list[Timer] = []
        self.noise = Timer()
        self.mend()

    def mend(self) -> None:
        self.pin = self.own_pin
        self.pin.edges_to_lose = 0
        self.forced: bool | None = None
        self.is_inverted = self.is_normally_closed
        self.is_spiking = False
        self.is_dropping_out = False
        self.noise.cancel()

    def move(self, is_closed: bool, time_us: int) -> None:
        self.is_closed = is_closed
        self.drive(time_us)

    def spike(self, is_spiking: bool, time_us: int) -> None:
        self.is_spiking = is_spiking
        self.drive(time_us)

    def drop_out(self, is_dropping_out: bool, time_us: int) -> None:
        self.is_dropping_out = is_dropping_out
        self.drive(time_us)

    def drive(self, time_us: int) -> None:
        touches = self.is_closed and not self.is_dropping_out
        conducts = touches != self.is_inverted if self.forced is None else self.forced
        self.pin.ground(conducts or self.is_spiking, time_us)


class MockPins:
    """Mock switches and lamps beneath the drivers that the config names, as `Table.pins`.

    An `input` is a buzzer's number, or "knob_a", "knob_b" or "knob_push". An input or lamp that
    the cabinet lacks raises `ValueError`. No method waits: what lies in the future happens as the
    loop runs, each edge stamped with its exact time, as the kernel would. Call the methods on the
    loop. The same `seed` gives the same bounce and noise. For example::

        pins.press(1, bounce_ms=4)
        pins.press(2, after_ms=1)
        loop.advance(0.02)
        assert pins.lit_lamps == {1}
    """

    def __init__(self, loop: Loop, config: Config, seed: int = 0) -> None:
        self.devices = MockDevices(loop, config)
        self.factory = self.devices.header  #: A gpiozero pin factory, to give to the real drivers.
        #: Called, with no arguments, as each lamp's pin changes.
        self.when_lamps_change: Callable[[], None] = lambda: None
        self._loop = loop
        #: The config's `[knob]`. Replace it to fit another kind than the config describes.
        self.knob = config.knob
        #: Whether a low pin lights its lamp. Change it to fit another lamp driver.
        self.lamps_light_low = config.buzzers.lamps_inverted
        self._random = random.Random(seed)
        drivers = drivers_of(config)
        self._switches = {
            input: _Switch(contact, is_normally_closed=config.buzzers.inverted and input in BUZZERS)
            for driver in (drivers.buzzers, drivers.knob)
            for input, contact in driver.mock_contacts(config, self.devices).items()
        }
        for switch in self._switches.values():
            if switch.is_normally_closed:
                switch.drive(loop.now_us())
        self._own_lamp_pins = drivers.lamps.mock_lamps(config, self.devices)
        for pin in self._own_lamp_pins.values():
            pin.when_driven = lambda: self.when_lamps_change()
        self._lamp_pins: dict[int, MockLamp | None] = dict(self._own_lamp_pins)
        self._turner = drivers.knob.mock_turner(self.devices)
        self._shaft = 0  # in edges, once every turn under way has ended
        self._shaft_free_us = 0

    @property
    def lit_lamps(self) -> set[int]:
        """The numbers of the buzzers that glow."""
        return {buzzer for buzzer, pin in self._lamp_pins.items() if pin and self._lights(pin)}

    def is_closed(self, input: Input | int) -> bool:
        """Whether the switch is pressed, whatever its terminals and wire make of that."""
        return self._switch(input).is_closed

    def push(self, input: Input | int, bounce_ms: float = 0) -> None:
        """Close a switch now and keep it closed. It chatters for `bounce_ms`."""
        self._move(self._switch(input), True, bounce_ms, self._loop.now_us())

    def let_go(self, input: Input | int, bounce_ms: float = 0) -> None:
        """Open a switch now. It chatters for `bounce_ms`."""
        self._move(self._switch(input), False, bounce_ms, self._loop.now_us())

    def press(
        self, input: Input | int, *, hold_ms: float = 60, bounce_ms: float = 0, after_ms: float = 0
    ) -> None:
        """Push a switch `after_ms` from now, and let go `hold_ms` later. Both moves bounce."""
        switch = self._switch(input)
        start_us = self._loop.now_us() + round(after_ms * 1000)
        if after_ms:
            self._at(start_us, self._move, switch, True, bounce_ms)
        else:
            self._move(switch, True, bounce_ms, start_us)
        self._at(start_us + round(hold_ms * 1000), self._move, switch, False, bounce_ms)

    def turn(self, clicks: int, *, edge_ms: float = 1) -> float | None:
        """Turn the knob, clockwise if `clicks` is positive, after any turn still under way.

        It is the kind of knob that `knob` describes: a click is four edges, two or one, each
        `edge_ms` after the last. Buttons that stand in for a knob are slower: they are tapped
        once a click, and it returns the seconds until they are done.
        """
        if self._turner:
            return self._turner(clicks)
        a, b = self._switch(Input.KNOB_A), self._switch(Input.KNOB_B)
        step = 1 if (clicks > 0) != self.knob.reversed else -1
        time_us = max(self._loop.now_us(), self._shaft_free_us)
        for _ in range(abs(clicks) * EDGES_PER_CLICK[self.knob.step]):
            a_moves = (self._shaft % 2 == 0) == (step > 0)
            self._shaft = (self._shaft + step) % 4
            if a_moves:
                self._at(time_us, a.move, self._shaft in (1, 2))
            else:
                self._at(time_us, b.move, self._shaft in (2, 3))
            time_us += round(edge_ms * 1000)
        self._shaft_free_us = time_us + _QUARTER_REST_US * (self.knob.step == "quarter")
        return None

    def cut(self, input: Input | int) -> None:
        """Break a switch's wire: it reads open, pressed or not."""
        self._switch(input).forced = False
        self._rewire()

    def stick(self, input: Input | int) -> None:
        """Short a switch to ground: it reads closed, pressed or not."""
        self._switch(input).forced = True
        self._rewire()

    def invert(self, input: Input | int) -> None:
        """Move a wire to the switch's other terminal: it reads as pressed until it is pressed."""
        switch = self._switch(input)
        switch.is_inverted = not switch.is_normally_closed
        self._rewire()

    def swap(self, one: Input | int, other: Input | int) -> None:
        """Plug two switches into each other's pins."""
        first, second = self._switch(one), self._switch(other)
        first.pin, second.pin = second.pin, first.pin
        self._rewire()

    def spike(self, input: Input | int, *, width_us: int = 50, after_ms: float = 0) -> None:
        """Let interference pull a wire low, once, for `width_us`."""
        self._spike(self._switch(input), width_us, self._loop.now_us() + round(after_ms * 1000))

    def make_noisy(self, input: Input | int, *, every_ms: float = 50, width_us: int = 50) -> None:
        """Spike a wire at random, about `every_ms` apart, until `mend`."""
        switch = self._switch(input)

        def crackle(time_us: int) -> None:
            self._spike(switch, width_us, time_us)
            gap_us = round(self._random.uniform(500, 1500) * every_ms)
            switch.noise = self._at(time_us + width_us + gap_us, crackle)

        switch.noise.cancel()
        crackle(self._loop.now_us())

    def drop_out(self, input: Input | int, *, open_ms: float = 10, after_ms: float = 0) -> None:
        """Let a worn switch lose contact, once, for `open_ms`, however hard it is held."""
        switch = self._switch(input)
        start_us = self._loop.now_us() + round(after_ms * 1000)
        self._at(start_us, switch.drop_out, True)
        self._at(start_us + round(open_ms * 1000), switch.drop_out, False)

    def hum(self, input: Input | int, *, hz: float = 50, duty: float = 0.15) -> None:
        """Let the mains pull a wire low for this share of each cycle, until `mend`."""
        if hz <= 0 or not 0 < duty < 1:
            raise ValueError(f"Hum needs hz above 0 and a duty between 0 and 1, not {hz}, {duty}.")
        switch, period_us = self._switch(input), round(1_000_000 / hz)
        closed_us = round(period_us * duty)

        def swing(is_low: bool, time_us: int) -> None:
            switch.spike(is_low, time_us)
            next_us = time_us + (closed_us if is_low else period_us - closed_us)
            switch.noise = self._at(next_us, swing, not is_low)

        switch.noise.cancel()
        swing(True, self._loop.now_us())

    def lose_edges(self, input: Input | int, count: int = 1) -> None:
        """Drop a pin's next edges, as a full kernel buffer would. Its level still reads true."""
        self._switch(input).pin.edges_to_lose = count

    def cut_lamp(self, buzzer: int) -> None:
        """Break a lamp's wire: it stays dark."""
        self._lamp_pins[self._lamp(buzzer)] = None
        self.when_lamps_change()

    def swap_lamps(self, one: int, other: int) -> None:
        """Plug two lamps into each other's pins."""
        pins, one, other = self._lamp_pins, self._lamp(one), self._lamp(other)
        pins[one], pins[other] = pins[other], pins[one]
        self.when_lamps_change()

    def mend(self) -> None:
        """Put every wire right."""
        for switch in self._switches.values():
            switch.mend()
        self._rewire()
        self._lamp_pins = dict(self._own_lamp_pins)
        self.when_lamps_change()

    def _lights(self, pin: MockLamp) -> bool:
        if self.lamps_light_low and isinstance(pin, HeaderPin):
            return pin.is_driven_low  # a pin that is let go is pulled up by the driver board
        return pin.is_driven_high

    def _switch(self, input: Input | int) -> _Switch:
        if isinstance(input, int) and 1 <= input <= len(BUZZERS):
            input = BUZZERS[input - 1]
        if isinstance(input, int) or input not in self._switches:
            raise ValueError(f"No input {input} on the header, only {', '.join(self._switches)}.")
        return self._switches[input]

    def _lamp(self, buzzer: int) -> int:
        if buzzer not in self._lamp_pins:
            raise ValueError(f"No lamp {buzzer} on the header, only {list(self._lamp_pins)}.")
        return buzzer

    def _at(self, time_us: int, action: Callable[..., None], *arguments: object) -> Timer:
        return self._loop.call_at(time_us, partial(action, *arguments, time_us))

    def _move(self, switch: _Switch, is_closed: bool, bounce_ms: float, time_us: int) -> None:
        while switch.bounces:
            switch.bounces.pop().cancel()
        switch.move(is_closed, time_us)
        if bounce_ms <= 0:
            return
        count = math.ceil(bounce_ms * 1000 / _LONGEST_BOUNCE_US) + self._random.randrange(2)
        each_us = bounce_ms * 1000 / count
        for bounce in range(count):
            away_us = time_us + round((bounce + self._random.uniform(0.02, 0.9)) * each_us)
            back_us = time_us + round((bounce + 1) * each_us)
            switch.bounces.append(self._at(away_us, switch.move, not is_closed))
            switch.bounces.append(self._at(back_us, switch.move, is_closed))

    def _spike(self, switch: _Switch, width_us: int, time_us: int) -> None:
        self._at(time_us, switch.spike, True)
        self._at(time_us + width_us, switch.spike, False)

    def _rewire(self) -> None:
        for switch in self._switches.values():
            switch.drive(self._loop.now_us())
