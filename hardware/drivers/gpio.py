"""Buzzers, lamps and a knob wired to the Pi's own header."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from hardware.driver_kinds import BuzzerDriver, KnobDriver, LampDriver
from hardware.gpio import GpioLamps, GpioSwitches
from hardware.inputs.events import BUZZERS, Input
from hardware.parts import Lamps, Switches
from hardware.ports import Ports
from wiring.config import MAX_BUZZERS, MIN_BUZZERS, Buzzers, Config
from wiring.drivers.facts import KNOB_CONTACTS, BootSetting, Claim
from wiring.drivers.kinds import wiring_of
from wiring.errors import Failure
from wiring.header import pin_name
from wiring.problems import Problem

if TYPE_CHECKING:
    from hardware.mock_chips.devices import MockContact, MockDevices, MockLamp
    from wiring.guide_data.facts import GuideFacts

_COUNT_KEYS = ("buzzers.driver", "buzzers.count", "buzzers.pins")


def buzzer_pins(config: Config) -> dict[Input, int]:
    return dict(zip(BUZZERS[: config.buzzers.count], config.buzzers.pins, strict=False))


def lamp_pins(config: Config) -> dict[int, int]:
    return dict(enumerate(config.buzzers.lamps[: config.buzzers.count], start=1))


def knob_pins(config: Config) -> dict[Input, int]:
    knob = config.knob
    return {Input.KNOB_A: knob.a, Input.KNOB_B: knob.b, Input.KNOB_PUSH: knob.push}


class HeaderBuzzers(BuzzerDriver):
    pin_keys = ("buzzers.pins",)
    option_keys = ("buzzers.inverted",)
    times_header_pins = True

    def defaults(self, values: Mapping[str, Any]) -> Mapping[str, object]:
        return {"buzzers.pins": Buzzers().pins[: values["buzzers.count"]]}

    def problems(self, config: Config) -> Iterator[Problem]:
        count, listed = config.buzzers.count, len(config.buzzers.pins)
        if not MIN_BUZZERS <= listed <= MAX_BUZZERS:
            text = (
                f"{listed} listed. List {MIN_BUZZERS} to {MAX_BUZZERS} pins, one for each buzzer."
            )
            yield Problem("buzzers.pins", text, related=_COUNT_KEYS)
        elif listed != count:
            text = f"{count}, but buzzers.pins lists {listed}. Remove this line."
            yield Problem("buzzers.count", text, related=_COUNT_KEYS)

    def claims(self, config: Config) -> Iterator[Claim]:
        for seat, pin in enumerate(config.buzzers.pins, start=1):
            yield Claim(pin, f"buzzer {seat}", "buzzers.pins")

    def summary(self, config: Config) -> str:
        return f"{config.buzzers.count}, on the header"

    def wire(self, config: Config, buzzer: int) -> str:
        return pin_name(config.buzzers.pins[buzzer - 1])

    def guide(self, config: Config) -> "GuideFacts":
        from wiring.guide.circuits.buttons import buzzer_buttons
        from wiring.guide.terminals import PI_3V3, gpio

        return buzzer_buttons(config, map(gpio, config.buzzers.pins), PI_3V3)

    def open(self, ports: Ports) -> Switches:
        pins, is_inverted = buzzer_pins(ports.config), ports.config.buzzers.inverted
        return GpioSwitches(ports.pins(), pins, ports.loop, is_inverted=is_inverted)

    def mock_contacts(self, config: Config, mock: "MockDevices") -> Mapping[Input, "MockContact"]:
        return {input: mock.header.pin(pin) for input, pin in buzzer_pins(config).items()}


class HeaderLamps(LampDriver):
    pin_keys = ("buzzers.lamps",)
    option_keys = ("buzzers.lamps_inverted",)

    def defaults(self, values: Mapping[str, Any]) -> Mapping[str, object]:
        return {"buzzers.lamps": Buzzers().lamps[: values["buzzers.count"]]}

    def problems(self, config: Config) -> Iterator[Problem]:
        count, listed = config.buzzers.count, len(config.buzzers.lamps)
        # While the buzzers' own settings are wrong, their count is not to be trusted.
        if listed != count and not any(wiring_of(config).buzzers.problems(config)):
            text = (
                f"{listed} listed, for {count} buzzers. List one pin for each buzzer, "
                "or write lamps = [] and no lamp_driver for a cabinet without lamps."
            )
            yield Problem("buzzers.lamps", text, related=(*_COUNT_KEYS, "buzzers.lamp_driver"))

    def claims(self, config: Config) -> Iterator[Claim]:
        for seat, pin in enumerate(config.buzzers.lamps, start=1):
            yield Claim(pin, f"lamp {seat}", "buzzers.lamps")

    def boot_settings(self, config: Config) -> Iterator[BootSetting]:
        dark = "dh" if config.buzzers.lamps_inverted else "dl"
        pins = ",".join(map(str, config.buzzers.lamps))
        yield BootSetting(f"gpio={pins}=op,{dark}", "Keeps the lamps dark while the Pi starts.")

    def summary(self, config: Config) -> str:
        return f"{config.buzzers.count}, on the header"

    def wire(self, config: Config, buzzer: int) -> str:
        return pin_name(config.buzzers.lamps[buzzer - 1])

    def guide(self, config: Config) -> "GuideFacts":
        from wiring.guide.circuits.lamps import active_low_lamps, switched_lamps
        from wiring.guide.terminals import PI_5V, gpio

        circuit = active_low_lamps if config.buzzers.lamps_inverted else switched_lamps
        return circuit(config, map(gpio, config.buzzers.lamps), PI_5V)

    def open(self, ports: Ports) -> Lamps:
        is_inverted = ports.config.buzzers.lamps_inverted
        return GpioLamps(ports.pins(), lamp_pins(ports.config), is_inverted=is_inverted)

    def mock_lamps(self, config: Config, mock: "MockDevices") -> Mapping[int, "MockLamp"]:
        return {buzzer: mock.header.pin(pin) for buzzer, pin in lamp_pins(config).items()}

    def rest(self, ports: Ports) -> None:
        try:
            self.open(ports).close()
        except Failure as failure:
            raise Failure(f"The lamps were left as they are. {failure}") from failure


class HeaderKnob(KnobDriver):
    pin_keys = tuple(f"knob.{contact}" for contact in KNOB_CONTACTS)

    def claims(self, config: Config) -> Iterator[Claim]:
        for contact, role in KNOB_CONTACTS.items():
            yield Claim(getattr(config.knob, contact), role, f"knob.{contact}")

    def summary(self, config: Config) -> str:
        return "on the header"

    def wire(self, config: Config, contact: str) -> str:
        return pin_name(getattr(config.knob, contact))

    def guide(self, config: Config) -> "GuideFacts":
        from wiring.guide.circuits.knob import ky040
        from wiring.guide.terminals import PI_3V3, gpio

        return ky040(
            config,
            {contact: gpio(getattr(config.knob, contact)) for contact in KNOB_CONTACTS},
            PI_3V3,
            "Its + pin goes to 3.3 V, whatever the module's leaflet says: the module's own "
            "pull-ups would carry 5 V straight into the Pi.",
        )

    def open(self, ports: Ports) -> Switches:
        return GpioSwitches(ports.pins(), knob_pins(ports.config), ports.loop)

    def mock_contacts(self, config: Config, mock: "MockDevices") -> Mapping[Input, "MockContact"]:
        return {input: mock.header.pin(pin) for input, pin in knob_pins(config).items()}
