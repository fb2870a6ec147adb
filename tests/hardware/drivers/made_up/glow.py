"""An OLED with an SH1106's commands, which is enabled by a pin."""

from dataclasses import replace

from hardware.driver_kinds import OledModel
from hardware.drivers.i2c_oled import I2cOled
from hardware.mock_chips.panel import MockPanel
from wiring.drivers.facts import Claim, Key
from wiring.reading import values

ENABLE = Key("oled.enable", values.pin, 20)


class Glow(I2cOled):
    own_keys = (ENABLE,)
    model = OledModel("sh1106", first_column=2)
    window_mm = (57.0, 29.0)

    def claims(self, config):
        yield Claim(ENABLE.of(config), "the OLED's enable", ENABLE.name)

    def load(self):
        from wiring.guide_data.facts import Load

        return Load("OLED", 1, 77, "Made up")

    def guide(self, config):
        from wiring.guide.terminals import gpio
        from wiring.guide_data.circuit import Part, Subsystem
        from wiring.guide_data.facts import BuildStep

        sheet = Subsystem("oled")
        sheet.join(gpio(ENABLE.of(config)), Part("OLED").at("EN"), "green", "OLED enable")
        step = BuildStep("Enable the OLED", "One wire.", "It glows.", subsystem=sheet)
        return replace(super().guide(config), steps=[step])

    def open(self, ports):
        ports.pins().pin(ENABLE.of(ports.config)).output_with_state(True)
        return super().open(ports)

    def mock_panel(self, loop):
        return MockPanel(loop, "sh1106")
