"""The plain data in which a driver states its config keys, pins, addresses and boot settings."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar, cast

from msgspec import Struct

from wiring.config import Config

Value = TypeVar("Value", covariant=True)

KNOB_CONTACTS = {"a": "knob A", "b": "knob B", "push": "knob push"}


class Key(Struct, Generic[Value], frozen=True):
    """A config key that a driver adds to one of the tables, such as `oled.enable`.

    `read` is a reader from `wiring.reading.values`, or any function that raises `BadValue`.
    """

    name: str
    read: Callable[[object], Value]
    default: Value

    def of(self, config: Config) -> Value:
        """Its value in this config."""
        return cast("Value", dict(config.driver_settings).get(self.name, self.default))


class KnobButtons(NamedTuple):
    """The buttons that stand in for the knob, each as a word for a hint: "Blue", "3", "Left"."""

    back: str
    on: str
    click: str
    pause: str = ""  # with none, the click is held
    are_colours: bool = False  # they are a Buzz! handset's


class Claim(NamedTuple):
    """A GPIO that a part needs to itself."""

    pin: int
    role: str  # what the pin does: "lamp 2"
    key: str  # the setting that makes the claim
    is_movable: bool = True
    way_out: str = ""  # if it can't move, what to do when it meets another that can't


class I2cDevice(NamedTuple):
    """A chip on the header's I2C bus."""

    name: str  # in the guide and in config messages: "PCA9685"
    role: str  # in faults and the doctor's findings: "servo board"
    address: int
    key: str  # the setting that holds the address
    usual: range  # where the doctor looks if it does not answer
    hint: str  # a clause on where it is found: "an OLED is at 0x3C or 0x3D"
    aliases: tuple[int, ...] = ()  # other addresses at which it answers
    no_op: tuple[int, int] | None = None  # a harmless write, for a chip that may refuse reads

    @property
    def addresses(self) -> set[int]:
        return {self.address, *self.aliases}


class BootSetting(NamedTuple):
    """A line of the Pi's config.txt."""

    line: str
    reason: str
