"""Maps the bridge's clock onto the host's."""

from collections import deque
from typing import NamedTuple

from firmware_bridge.protocol import TICKS_PER_US, ahead

_WINDOW_US = 500_000
_WINDOWS_FOR_RATE = 64
_WINDOWS_FOR_OFFSET = 6
_MAX_DRIFT = 0.01  # a Nano's ceramic resonator is good to about half of this
_MAX_SLEW = 0.02
_SLEW_US = 500_000
_JUMP_US = 300_000


class OutOfStep(Exception):
    """A report is inconsistent with the bridge's earlier ones."""


class _Sighting(NamedTuple):
    bridge_us: int
    host_us: int

    def offset_us(self, rate: float) -> float:
        return self.host_us - self.bridge_us * rate


class BridgeClock:
    """Follows the bridge's clock across wrap-around and drift.

    USB only ever adds delay, so the reports with the least delay give the best offset. While
    edges are coming the offset is slewed, never stepped: edges keep their order, and the gap
    between two is true to within the slew.
    """

    def __init__(self, ticks: int, host_us: int) -> None:
        self._ticks = ticks  # unwrapped
        self._quickest: deque[_Sighting] = deque(maxlen=_WINDOWS_FOR_RATE)  # one a window
        self._rate = 1.0
        self._slew = 0.0
        self._pivot_bridge_us = ticks // TICKS_PER_US
        self._pivot_host_us = float(host_us)

    def observe(self, ticks: int, arrived_us: int) -> int:
        """Note when a reading of the clock arrived, and give it back unwrapped, in µs."""
        self._ticks += ahead(ticks, self._ticks, bits=32)
        sighting = _Sighting(self._ticks // TICKS_PER_US, arrived_us)
        if not self._quickest or _window(sighting) != _window(self._quickest[-1]):
            self._quickest.append(sighting)
        elif sighting.offset_us(self._rate) < self._quickest[-1].offset_us(self._rate):
            self._quickest[-1] = sighting
        return sighting.bridge_us

    def to_host(self, bridge_us: int) -> int:
        return round(self._map(bridge_us))

    def steer(self, from_bridge_us: int, *, may_step: bool) -> None:
        """Slew the offset towards its estimate, from a time up to which all edges are mapped."""
        is_new_window = from_bridge_us // _WINDOW_US != self._pivot_bridge_us // _WINDOW_US
        self._pivot_host_us = self._map(from_bridge_us)
        self._pivot_bridge_us = from_bridge_us
        if is_new_window:
            self._measure_rate()
        recent = list(self._quickest)[-_WINDOWS_FOR_OFFSET:]
        offset_us = min(sighting.offset_us(self._rate) for sighting in recent)
        error_us = offset_us + from_bridge_us * self._rate - self._pivot_host_us
        if abs(error_us) > _JUMP_US:
            raise OutOfStep(f"its clock moved {-error_us / 1e6:+.1f} s against this computer's")
        if may_step:
            self._pivot_host_us += error_us
        self._slew = 0 if may_step else _clamp(error_us / _SLEW_US, _MAX_SLEW)

    def _map(self, bridge_us: int) -> float:
        elapsed_us = bridge_us - self._pivot_bridge_us
        slewed_us = min(elapsed_us, _SLEW_US) * self._slew
        return self._pivot_host_us + elapsed_us * self._rate + slewed_us

    def _measure_rate(self) -> None:
        sightings = list(self._quickest)
        third = len(sightings) // 3
        if third < 2:
            return
        early, late = (
            min(part, key=lambda sighting: sighting.offset_us(self._rate))
            for part in (sightings[:third], sightings[-third:])
        )
        rate = (late.host_us - early.host_us) / (late.bridge_us - early.bridge_us)
        self._rate = 1 + _clamp(rate - 1, _MAX_DRIFT)


def _window(sighting: _Sighting) -> int:
    return sighting.bridge_us // _WINDOW_US


def _clamp(value: float, limit: float) -> float:
    return max(-limit, min(limit, value))
