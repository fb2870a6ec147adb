"""Puts the parts together. No other code knows which backend each one uses."""

from collections.abc import Set
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING

from hardware import i2c
from hardware.faults import Faults
from hardware.gpio import GpioLamps, GpioSwitches, open_pins
from hardware.inputs.controls import Controls
from hardware.loop import Loop
from hardware.oled import Oled
from hardware.parts import Lamps, Servos, Switches
from hardware.servos import Boards, KernelPwm, Pca9685
from hardware.servos.kernel_pwm import PwmFiles
from hardware.sound import Speaker
from wiring.config import Config

if TYPE_CHECKING:
    from firmware_bridge.bridge import Bridge
    from hardware.mock.cabinet import MockCabinet


class _NoLamps:
    def show(self, lit: Set[int]) -> None:
        pass

    def close(self) -> None:
        pass


class Cabinet:
    """Missing GPIO is a `Failure`. Any other missing part is a fault, and may come back."""

    def __init__(
        self, loop: Loop, config: Config, faults: Faults, mock: "MockCabinet | None" = None
    ) -> None:
        self.config = config = mock.config if mock else config
        self.faults = faults
        self.open_bus = mock.i2c.open_bus if mock else i2c.open_bus
        self.controls = Controls(loop, config, faults)
        self.lamps: Lamps = _NoLamps()
        with ExitStack() as parts:
            self._open_header(loop, parts, mock)
            bridge = self._open_bridge(loop, parts) if config.uses_bridge else None
            servos = self._servos(loop, bridge, mock)
            self.oled = Oled(loop, config.oled, self.open_bus, faults)
            self.speaker = Speaker(loop, config.sound, faults, mock.mixer if mock else None)
            self.boards = Boards(loop, config.servos, servos)
            for part in (self.speaker, self.oled, self.boards):
                parts.callback(part.close)
            self._parts = parts.pop_all()

    def close(self) -> None:
        """Release the servos first, since they alone can do harm."""
        self._parts.close()

    def _open_header(self, loop: Loop, parts: ExitStack, mock: "MockCabinet | None") -> None:
        config = self.config
        has_switches = "gpio" in (config.buzzers.driver, config.knob.driver)
        has_lamps = config.buzzers.lamp_driver == "gpio"
        if not (has_switches or has_lamps):
            return
        factory = parts.enter_context(closing(mock.pins.factory if mock else open_pins(config)))
        if has_lamps:
            self.lamps = parts.enter_context(closing(GpioLamps(factory, config)))
        if has_switches:
            switches: Switches = parts.enter_context(closing(GpioSwitches(factory, config, loop)))
            switches.start(self.controls)

    def _open_bridge(self, loop: Loop, parts: ExitStack) -> "Bridge":
        from firmware_bridge.bridge import Bridge

        bridge = parts.enter_context(closing(Bridge(loop, self.config, self.faults)))
        bridge.switches.start(self.controls)
        if self.config.buzzers.lamp_driver == "bridge":
            self.lamps = bridge.lamps
        return bridge

    def _servos(
        self, loop: Loop, bridge: "Bridge | None", mock: "MockCabinet | None"
    ) -> Servos | None:
        settings = self.config.servos
        match settings.driver:
            case "pca9685":
                return Pca9685(loop, settings, self.open_bus, self.faults)
            case "pwm":
                return KernelPwm(loop, settings, mock.pwm if mock else PwmFiles(), self.faults)
            case "bridge" if bridge:
                return bridge.servos
        return None
