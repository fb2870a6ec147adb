"""What the switches report, raw and decoded. Times are on the loop's clock."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct


class Input(StrEnum):
    BUZZER1 = "buzzer1"
    BUZZER2 = "buzzer2"
    BUZZER3 = "buzzer3"
    BUZZER4 = "buzzer4"
    BUZZER5 = "buzzer5"
    BUZZER6 = "buzzer6"
    KNOB_A = "knob_a"
    KNOB_B = "knob_b"
    KNOB_PUSH = "knob_push"


BUZZERS = tuple(Input)[:6]
#: Maps a buzzer's `Press.input` to its number, from 1 to 6.
BUZZER_NUMBERS = {buzzer: number for number, buzzer in enumerate(BUZZERS, start=1)}
SHAFT = (Input.KNOB_A, Input.KNOB_B)  # these turn; every other input is pressed


class KnobButton(StrEnum):
    """The buttons that stand in for turning the knob, and for holding it."""

    BACK = "knob_back"
    ON = "knob_on"
    PAUSE = "pause"


Button = Input | KnobButton


class Edge(NamedTuple):
    """A contact seen closed or open. A level may repeat."""

    time_us: int
    input: Input
    closed: bool


class Device(NamedTuple):
    """Something that samples several buttons together, as a USB controller does."""

    name: str  # tells it from the others
    interval_us: int  # the longest time from one sample to the next


class Report(NamedTuple):
    """One sample of a device's buttons, True for down. Those left out have not changed."""

    time_us: int
    device: Device
    levels: Mapping[Button, bool]


@dataclass(frozen=True, slots=True)
class Press:
    """A buzzer or the knob went down. Presses are delivered in the order of first contact."""

    input: Input  #: Which switch it was. `BUZZER_NUMBERS` gives a buzzer's number.
    time_us: int  #: The time of its first contact, on the clock of `Host.now_us`.
    #: Presses of other buzzers too close behind to call. Each is also delivered in its turn.
    alongside: tuple["Press", ...] = ()
    #: Edges were lost just before this press, so another buzzer may have been first.
    doubtful: bool = False
    #: The USB device that sampled it, or None if it has a wire of its own.
    device: Device | None = None

    @property
    def interval_us(self) -> int:
        """How late `time_us` may be: a USB device's report interval, or 0 for a wire."""
        return self.device.interval_us if self.device else 0


class Release(Struct, frozen=True):
    input: Input
    time_us: int
    is_void: bool = False  # it was hum, or its end went unseen, so it is no tap, click or hold


class Turn(Struct, frozen=True):
    """The knob moved one click."""

    clicks: int  # 1 clockwise, -1 back
    time_us: int


class Pause(Struct, frozen=True):
    """A pause button went down. It does at once what a hold of the knob does."""

    time_us: int


class Hum(Struct, frozen=True):
    """A switch is set aside for mains hum on its wire, or is quiet again."""

    input: Input
    time_us: int
    is_over: bool = False


Gesture = Press | Release | Turn | Pause
