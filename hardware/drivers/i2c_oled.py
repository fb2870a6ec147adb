"""The base of the drivers for I2C OLEDs of the SSD1306's family."""

from abc import abstractmethod
from contextlib import closing, suppress
from typing import TYPE_CHECKING

from hardware.driver_kinds import OledDriver
from hardware.parts import Display
from hardware.ports import Ports
from wiring.config import Config
from wiring.drivers.facts import I2cDevice

if TYPE_CHECKING:
    from wiring.guide_data.facts import GuideFacts, Load


class I2cOled(OledDriver):
    """A four-pin module at `oled.address`. A subclass gives `model`, `window_mm` and `load`."""

    window_mm: tuple[float, float]  # the opening that shows all of its lit area

    @abstractmethod
    def load(self) -> "Load":
        """Its row in the guide's power budget."""

    def i2c_device(self, config: Config) -> I2cDevice:
        return I2cDevice(
            name="OLED",
            role="OLED",
            address=config.oled.address,
            key="oled.address",
            usual=range(0x3C, 0x3E),
            hint="an OLED is at 0x3C or 0x3D",
            no_op=(0x00, 0xE3),
        )

    def summary(self, config: Config) -> str:
        return f"{config.oled.chip.upper()} at 0x{config.oled.address:02X}"

    def guide(self, config: Config) -> "GuideFacts":
        from wiring.guide_data.facts import GuideFacts, Item

        rating = f"128 × 64, I2C at 0x{config.oled.address:02X}, 3.3 V"
        name = f"{config.oled.chip.upper()} OLED module"
        return GuideFacts(
            parts=[Item(1, name, rating, "Four pins, not seven.")],
            loads=[self.load()],
            i2c_note=self.summary(config),
            window_mm=self.window_mm,
        )

    def open(self, ports: Ports) -> Display:
        from hardware.oled import Oled

        return Oled(ports.loop, ports.config.oled, ports.open_bus, ports.faults)

    def rest(self, ports: Ports) -> None:
        from hardware.oled.chip import switch_off

        with suppress(OSError), closing(ports.open_bus()) as bus:
            switch_off(bus, ports.config.oled.address)
