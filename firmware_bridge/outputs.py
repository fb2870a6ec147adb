"""Holds the wanted state of the bridge's lamps and servos, so that it can be resent."""

from collections.abc import Callable, Set

from firmware_bridge.protocol import RELEASED
from wiring.config import BOARD_COUNT, MAX_BUZZERS, MAX_PULSE_US, MIN_PULSE_US


class BridgeLamps:
    def __init__(self, when_changed: Callable[[], None]) -> None:
        self.mask = 0
        self._when_changed = when_changed

    def show(self, lit: Set[int]) -> None:
        mask = sum(1 << place for place in range(MAX_BUZZERS) if place + 1 in lit)
        if mask != self.mask:
            self.mask = mask
            self._when_changed()

    def close(self) -> None:
        self.show(set())


class BridgeServos:
    def __init__(self, when_changed: Callable[[], None]) -> None:
        self.is_present = False
        self.widths_us = [RELEASED] * BOARD_COUNT
        self._when_changed = when_changed

    def pulse(self, board: int, width_us: float) -> None:
        self._set(board, max(MIN_PULSE_US, min(MAX_PULSE_US, round(width_us))))

    def release(self, board: int) -> None:
        self._set(board, RELEASED)

    def close(self) -> None:
        for board in range(1, BOARD_COUNT + 1):
            self.release(board)

    def _set(self, board: int, width_us: int) -> None:
        if width_us != self.widths_us[board - 1]:
            self.widths_us[board - 1] = width_us
            self._when_changed()
