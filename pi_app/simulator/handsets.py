"""Plays the simulated cabinet with real USB devices, beside the keyboard."""

from collections.abc import Set

from msgspec.structs import replace

from hardware.driver_kinds import drivers_of
from hardware.loop import Loop
from hardware.usb import hub, lamps
from hardware.usb.devices import System
from hardware.usb.systems import real_system
from pi_app.cabinet.fittings import fittings_of
from pi_app.daemon.daemon import Daemon
from wiring.config import Buzzers, Config, Knob


class Handsets:
    """The devices that `config` puts on USB or, if it has none, any Buzz! sets. Use it on the loop.

    `system` is where they are looked for: by default, on this computer.
    """

    def __init__(
        self, loop: Loop, config: Config, daemon: Daemon, system: System | None = None
    ) -> None:
        is_chosen = config.uses_usb
        if not is_chosen:
            buzzers = Buzzers("usb", config.buzzers.count, lamp_driver="usb")
            config = replace(config, buzzers=buzzers, knob=Knob("usb"))
        self._daemon = daemon
        self._fittings = fittings_of(config)
        self._has_lamps = drivers_of(config).lamps.is_on_usb
        self._keyboard_fittings = daemon.host.presenter.fittings
        self._hub = hub.UsbHub(
            loop, config, daemon.faults, system or real_system(loop), is_optional=not is_chosen
        )
        self._hub.when_changed = self._refit
        self._hub.start(daemon.host.cabinet.controls)
        self.light(daemon.host.presenter.lit)

    @property
    def advice(self) -> str:
        """What is wrong with the devices, and the remedy."""
        faults = self._daemon.faults.open
        return next((faults[part].detail for part in (hub.PART, lamps.PART) if part in faults), "")

    def light(self, lit: Set[int]) -> None:
        if self._has_lamps:
            self._hub.show(lit)

    def close(self) -> None:
        self._hub.close()

    def _refit(self) -> None:
        """The hints and the voice follow what is plugged in."""
        host, slots = self._daemon.host, self._hub.playing.values()
        fittings = self._keyboard_fittings
        if any(slot.moves for slot in slots):
            fittings = fittings._replace(buttons=self._fittings.buttons)
        if any(slot.buzzers for slot in slots):
            fittings = fittings._replace(has_lamps=self._fittings.has_lamps)
        if fittings != host.presenter.fittings:
            host.presenter.fittings = fittings
            host.run()
