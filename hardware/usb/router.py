"""Turns one device's buttons into the cabinet's inputs, as its slot says."""

from collections.abc import Set

from hardware.inputs import events
from hardware.inputs.events import BUZZERS, Button, Report
from hardware.parts import EdgeListener
from hardware.usb.devices import Device
from hardware.usb.map import MOVES
from hardware.usb.slots import Slot


class Router:
    """Of several handsets' buttons for one move, the latest pressed counts.

    So a child who leans on one green button does not block the others.
    """

    def __init__(self, listener: EdgeListener, device: Device, slot: Slot) -> None:
        self.slot = slot
        self.inputs: dict[str, Button] = {
            **{button: MOVES[move] for button, move in slot.moves.items()},
            **{button: BUZZERS[seat - 1] for button, seat in slot.buzzers.items()},
        }
        self._holders: dict[Button, str] = {}  # the button that has each input down
        self._held: Set[str] = frozenset()
        self._listener = listener
        self._source = events.Device(device.address.port or device.node, device.interval_us)

    def attach(self, held: Set[str]) -> None:
        """The buttons stand like this. It makes no press, and voids one that ended unseen."""
        self._held = frozenset(self.inputs.keys() & held)
        self._holders = {self.inputs[button]: button for button in sorted(self._held)}
        self._listener.on_attach(self._source, self._levels())

    def report(self, time_us: int, held: Set[str]) -> None:
        was_held, self._held = self._held, frozenset(self.inputs.keys() & held)
        pressed = {self.inputs[button]: button for button in sorted(self._held - was_held)}
        if pressed.keys() & self._holders.keys():
            self._holders = {i: b for i, b in self._holders.items() if i not in pressed}
            self._listener.on_attach(self._source, self._levels())
        self._holders = {i: b for i, b in self._holders.items() if b in held} | pressed
        self._listener.on_report(Report(time_us, self._source, self._levels()))

    def lose(self, start_us: int, end_us: int) -> None:
        """Presses between these times went unheard, so a race in that time is void."""
        if self.slot.buzzers:
            self._listener.on_loss(start_us, end_us)

    def detach(self) -> None:
        self._listener.on_detach(self._source)

    def _levels(self) -> dict[Button, bool]:
        return {input: input in self._holders for input in self.inputs.values()}
