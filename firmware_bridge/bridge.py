"""Presents the bridge to the daemon as switches, lamps and servos."""

from firmware_bridge.link import Link
from firmware_bridge.switches import BridgeSwitches
from hardware.faults import Faults
from hardware.inputs.events import BUZZERS, SHAFT, Input
from hardware.loop import Loop
from hardware.parts import Lamps, Servos, Switches
from wiring.config import Config
from wiring.drivers.kinds import wiring_of

_KNOB = (*SHAFT, Input.KNOB_PUSH)


class Bridge:
    """An Arduino Nano on USB, running the firmware that this package ships. Use it on the loop.

    It neither blocks nor raises. While there is no working bridge, `faults` says why and the
    search goes on; lamps and pulses set meanwhile take effect once one answers.
    """

    def __init__(self, loop: Loop, config: Config, faults: Faults) -> None:
        debounce = config.debounce
        settle_ms = debounce.closed_ms + debounce.quiet_ms + debounce.reorder_ms
        switches = BridgeSwitches(
            _inputs_on_bridge(config),
            settle_us=round(settle_ms * 1000),
            inverted=BUZZERS if config.buzzers.inverted else (),
        )
        self._link = Link(loop, config.bridge.port, faults, switches)
        self.switches: Switches = switches
        self.lamps: Lamps = self._link.lamps
        self.servos: Servos = self._link.servos

    def close(self) -> None:
        """Put the lamps out, release the servos and let go of the port."""
        self.switches.close()
        self.lamps.close()
        self.servos.close()
        self._link.close()


def _inputs_on_bridge(config: Config) -> tuple[Input, ...]:
    drivers = wiring_of(config)
    buzzers = BUZZERS[: config.buzzers.count] if drivers.buzzers.is_on_bridge else ()
    return buzzers + (_KNOB if drivers.knob.is_on_bridge else ())
