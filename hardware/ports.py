"""What a driver is opened with: the loop, the config, and the buses that parts share."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING, Protocol, TypeVar, cast

from hardware import i2c
from hardware.faults import Faults
from hardware.loop import Loop
from wiring.config import Config

if TYPE_CHECKING:
    from gpiozero import Factory

    from hardware.mock_chips.devices import MockDevices


class _Closable(Protocol):
    def close(self) -> None: ...


Shared = TypeVar("Shared", bound=_Closable)


class Ports:
    """The real pins and buses, or with `mock` the mock's. Close it after the parts that use it."""

    def __init__(
        self,
        loop: Loop,
        config: Config,
        faults: Faults,
        open_bus: i2c.OpenBus = i2c.open_bus,
        mock: "MockDevices | None" = None,
    ) -> None:
        self.loop = loop
        self.config = config
        self.faults = faults
        self.open_bus = open_bus
        self.mock = mock
        self._shared: dict[object, object] = {}
        self._closing = ExitStack()

    def pins(self) -> "Factory":
        """The header's gpiozero pin factory. Raises `Failure` if there is no usable GPIO."""
        return self.shared(_open_header)

    def shared(self, open_it: Callable[["Ports"], Shared]) -> Shared:
        """A device that several parts are on. `open_it` is called once; `close` closes it."""
        if open_it not in self._shared:
            self._shared[open_it] = self._closing.enter_context(closing(open_it(self)))
        return cast("Shared", self._shared[open_it])

    def close(self) -> None:
        self._closing.close()


def _open_header(ports: Ports) -> "Factory":
    from hardware.gpio import open_pins

    return ports.mock.header if ports.mock else open_pins(ports.config)
