"""The base class of the PCA9685's and the kernel PWM's servo outputs."""

from hardware.faults import Faults
from hardware.loop import Loop
from hardware.supervisor import Device, Supervisor
from wiring.config import BOARD_COUNT

PART = "servo driver"
FRAME_US = 20_000

Widths = list[float | None]  # by channel; None is limp


def all_limp() -> Widths:
    return [None] * BOARD_COUNT


class Outputs:
    """`Servos` over a device that reads the wanted widths from a list shared with it."""

    def __init__(self, loop: Loop, faults: Faults, device: Device, wanted: Widths) -> None:
        self._wanted = wanted
        self._supervisor = Supervisor(loop, faults, PART, device)
        self._supervisor.when_lost = self._forget

    @property
    def is_present(self) -> bool:
        return self._supervisor.is_present

    def pulse(self, board: int, width_us: float) -> None:
        self._want(board, width_us if self.is_present else None)

    def release(self, board: int) -> None:
        self._want(board, None)

    def close(self) -> None:
        self._supervisor.close()

    def _want(self, board: int, width_us: float | None) -> None:
        if not 1 <= board <= BOARD_COUNT:
            raise ValueError(f"Boards count from 1 to {BOARD_COUNT}, not {board}.")
        if width_us != self._wanted[board - 1]:
            self._wanted[board - 1] = width_us
            self._supervisor.refresh()

    def _forget(self) -> None:
        """Drop the wanted pulses, so that a reconnected driver moves nothing without warning."""
        self._wanted[:] = all_limp()
