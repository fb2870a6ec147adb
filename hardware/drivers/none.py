"""The drivers of parts that a cabinet leaves out."""

from collections.abc import Set
from typing import TYPE_CHECKING

from hardware.driver_kinds import Driver, LampDriver, OledDriver, ServoDriver
from hardware.parts import Display, Lamps
from hardware.ports import Ports
from wiring.config import Config

if TYPE_CHECKING:
    from wiring.guide_data.facts import GuideFacts


class _LeftOut(Driver):
    is_fitted = False
    needs_header = False

    def summary(self, config: Config) -> str:
        return "none"

    def guide(self, config: Config) -> "GuideFacts":
        from wiring.guide_data.facts import GuideFacts

        return GuideFacts()


class _Dark:
    def show(self, lit: Set[int]) -> None:
        pass

    def close(self) -> None:
        pass


class NoLamps(_LeftOut, LampDriver):
    def wire(self, config: Config, buzzer: int) -> str:
        return "no wire"

    def open(self, ports: Ports) -> Lamps:
        return _Dark()


class NoOled(_LeftOut, OledDriver):
    def summary(self, config: Config) -> str:
        is_on_screen = config.pi == "none" and config.screen.output != "none"
        return "shown on the screen" if is_on_screen else "none"

    def open(self, ports: Ports) -> Display:
        from hardware.oled import Oled

        return Oled(ports.loop, ports.config.oled, ports.open_bus, ports.faults)


class NoServos(_LeftOut, ServoDriver):
    def summary(self, config: Config) -> str:
        return "none: boards are turned by hand"

    def wire(self, config: Config, board: int) -> str:
        return "no wire"

    def open(self, ports: Ports) -> None:
        return None
