"""Models of a Buzz! set, an arcade encoder and a keyboard, as the host's polling finds them."""

from collections.abc import Callable, Set
from functools import partial

from hardware.loop import Loop, Timer
from hardware.usb.buttons import BUZZ_BUTTONS, HANDSETS, handset_of, key_codes


class MockButton:
    """One button, as the contact of a mock switch."""

    def __init__(self, device: "MockDevice", name: str) -> None:
        self.edges_to_lose = 0
        self._device = device
        self._name = name

    def ground(self, is_grounded: bool, time_us: int) -> None:
        if self.edges_to_lose and is_grounded != (self._name in self._device.held):
            self.edges_to_lose -= 1
            self._device.drop_events()
        self._device.move(self._name, is_grounded, time_us)


class MockDevice:
    """The base of the mock USB devices. Call the methods on the loop; none waits.

    It reports every 8 ms, so presses within one report are a dead heat. A button that it lacks
    raises `ValueError`.
    """

    name = "USB device"  #: The name that it gives the computer.
    buttons: tuple[str, ...] = ()  #: Its buttons, named as in the config.
    asks_ms = 10  # the interval in its descriptor
    interval_us = 8000  # what an xHCI host makes of that

    def __init__(self, loop: Loop, model: str) -> None:
        self.model = model  #: Its vendor and product, such as "054c:0002".
        self.port: str | None = None  #: The port that it is in, or None while it is unplugged.
        self.held: set[str] = set()
        self.phase_us = 0  # of the host's polls
        self.reports_to_drop = 0
        self.when_reported: Callable[[int, Set[str]], None] = lambda time_us, held: None
        self._loop = loop
        self._reported: Set[str] = frozenset()
        self._poll = Timer()
        self._poll_us = -1

    def push(self, button: str) -> None:
        """Push a button now, and keep it down."""
        self.move(button, True, self._loop.now_us())

    def let_go(self, button: str) -> None:
        """Let go of a button now."""
        self.move(button, False, self._loop.now_us())

    def press(self, button: str, *, hold_ms: float = 60, after_ms: float = 0) -> None:
        """Push a button `after_ms` from now, and let go `hold_ms` later."""
        self._check(button)
        for is_down, ms in ((True, after_ms), (False, after_ms + hold_ms)):
            time_us = self._loop.now_us() + round(ms * 1000)
            self._loop.call_at(time_us, partial(self.move, button, is_down, time_us))

    def drop_events(self, reports: int = 1) -> None:
        """Lose its next reports: Linux's buffer overflows, or hidapi gets them cut short."""
        self.reports_to_drop += reports

    def move(self, button: str, is_down: bool, time_us: int) -> None:
        self._check(button)
        (self.held.add if is_down else self.held.discard)(button)
        self._poll_after(time_us)

    def power_up(self) -> None:
        """It has been plugged in."""
        self._reported = frozenset()
        self._poll_after(self._loop.now_us())

    def power_down(self) -> None:
        """It has been unplugged."""

    def _check(self, button: str) -> None:
        if button not in self.buttons:
            raise ValueError(f"The {self.name} has no button {button!r}.")

    def _seen(self) -> Set[str]:
        return frozenset(self.held)

    def _poll_after(self, time_us: int) -> None:
        if not self._poll.is_pending:
            time_us = max(time_us, self._poll_us)
            self._poll_us = (
                time_us + self.interval_us - (time_us - self.phase_us) % self.interval_us
            )
            self._poll = self._loop.call_at(self._poll_us, self._report)

    def _report(self) -> None:
        if self.port is not None and self._seen() != self._reported:
            self._reported = self._seen()
            self.when_reported(self._poll_us, self._reported)


class HandsetLamp:
    def __init__(self, device: "MockBuzz", handset: int) -> None:
        self.when_driven: Callable[[], None] = lambda: None
        self._device = device
        self._handset = handset

    @property
    def is_driven_high(self) -> bool:
        return self._handset in self._device.lit


class MockBuzz(MockDevice):
    """Four handsets, with the buttons `red1` to `blue4`. A wireless one needs a write first."""

    buttons = BUZZ_BUTTONS

    def __init__(self, loop: Loop, *, is_wireless: bool = False) -> None:
        super().__init__(loop, "054c:1000" if is_wireless else "054c:0002")
        self.name = "Namtai Wbuzz" if is_wireless else "Logitech Buzz(tm) Controller V1"
        self.lamps = {handset: HandsetLamp(self, handset) for handset in HANDSETS}
        self.writes = 0  # output reports
        self._is_wireless = is_wireless
        self._is_mute = is_wireless
        self._lit: Set[int] = frozenset()
        self._asleep: set[int] = set()

    @property
    def lit(self) -> Set[int]:
        """The handsets that glow."""
        return self._lit - self._asleep if self.port is not None else frozenset()

    def sleep(self, handset: int) -> None:
        """A wireless handset switches itself off, and the dongle says nothing of it."""
        self._asleep.add(handset)
        self._on_change()

    def wake(self, handset: int) -> None:
        """A sleeping handset is switched on again."""
        self._asleep.discard(handset)
        self._on_change()

    def write(self, report: bytes) -> None:
        """Take an output report, without its number: 00 L1 L2 L3 L4 00 00. Any thread may."""
        if len(report) != 7:
            raise OSError(f"an output report has 7 bytes, not {len(report)}")
        self.writes += 1
        self._lit = frozenset(handset for handset in HANDSETS if report[handset])
        self._is_mute = False
        self._loop.call_soon(self._on_change)

    def power_up(self) -> None:
        self._lit, self._is_mute = frozenset(), self._is_wireless
        super().power_up()

    def power_down(self) -> None:
        self._on_change()

    def _seen(self) -> Set[str]:
        awake = (each for each in self.held if handset_of(each) not in self._asleep)
        return frozenset(() if self._is_mute else awake)

    def _on_change(self) -> None:
        self._poll_after(self._loop.now_us())
        for lamp in self.lamps.values():
            lamp.when_driven()


class MockEncoder(MockDevice):
    """A DragonRise board: `button1` to `button12`, a stick on `x` and `y`, and a hat."""

    name = "DragonRise Inc. Generic USB Joystick"

    def __init__(self, loop: Loop, model: str = "0079:0006") -> None:
        super().__init__(loop, model)
        ends = (axis + end for axis in ("x", "y", "hat-x", "hat-y") for end in "-+")
        self.buttons = (*(f"button{number}" for number in range(1, 13)), *ends)


class MockKeyboard(MockDevice):
    """A keyboard, or an encoder that acts as one. Linux repeats its keys."""

    name = "USB Keyboard"

    def __init__(self, loop: Loop, model: str = "d209:0301") -> None:
        super().__init__(loop, model)
        self.buttons = tuple(name for name in key_codes(is_buzz=False) if name.startswith("key-"))
