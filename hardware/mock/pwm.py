"""A Pi 5's /sys/class/pwm, modelled on the kernel's rules for those files."""

import errno
import os
from dataclasses import dataclass, replace

from hardware.loop import Loop, microseconds
from hardware.mock_chips.changes import Watched
from hardware.servos.kernel_pwm import PwmFiles
from wiring.config import Config

_CHANNEL_OF_PIN = {12: 0, 13: 1, 14: 2, 15: 3, 18: 2, 19: 3}
_CHANNELS = 4


@dataclass(frozen=True)
class _Channel:
    writable_at_us: int
    period: int = 0
    duty_cycle: int = 0
    enable: int = 0
    polarity: str = "normal"


class MockPwm(Watched, PwmFiles):
    """A mock of a Pi 5's PWM files, for the config's `servos.pins`.

    Give it to `KernelPwm` in place of `PwmFiles`. Like the kernel, it refuses a setting before the
    period and a duty above it, and has the fan's chip beside the header's.
    """

    def __init__(self, loop: Loop, config: Config, *, chip_number: int = 2) -> None:
        super().__init__(loop)
        self.is_enabled = True  #: Clear it for a Pi without the overlay.
        self.is_permitted = True  #: Clear it for a user outside the group.
        self.udev_seconds = 0.03  #: How long a newly exported channel stays root's.
        self._pins = config.servos.pins
        self._chip = f"pwmchip{chip_number}"
        self._fan_chip = f"pwmchip{chip_number + _CHANNELS}"
        self._channels: dict[str, _Channel] = {}

    def width_us(self, channel: int) -> float | None:
        """The pulse on the config's pin of this index, counted from 0; None when limp."""
        state = self._channels.get(f"{self._chip}/pwm{_CHANNEL_OF_PIN[self._pins[channel]]}")
        if state is None or not state.enable:
            return None
        is_normal = state.polarity == "normal"
        high_ns = state.duty_cycle if is_normal else state.period - state.duty_cycle
        return high_ns / 1000 if 0 < high_ns < state.period else None

    def chips(self) -> dict[str, str]:
        header = {"1f00098000.pwm": self._chip} if self.is_enabled else {}
        return {"1f0009c000.pwm": self._fan_chip, **header}

    def exists(self, path: str) -> bool:
        return self.is_enabled and path in self._channels

    def write(self, path: str, value: int | str) -> None:
        folder, _, name = path.rpartition("/")
        _require(self.is_enabled and folder in (self._chip, *self._channels), errno.ENOENT)
        _require(self.is_permitted, errno.EACCES)
        if name == "export":
            _require(int(value) < _CHANNELS, errno.ENODEV)
            _require(f"{folder}/pwm{value}" not in self._channels, errno.EBUSY)
            handed_over_us = self._loop.now_us() + microseconds(self.udev_seconds)
            self._channels[f"{folder}/pwm{value}"] = _Channel(handed_over_us)
            return
        _require(self._loop.now_us() >= self._channels[folder].writable_at_us, errno.EACCES)
        state = replace(self._channels[folder], **{name: value})  # type: ignore[arg-type]
        _require(state.period > 0 and 0 <= state.duty_cycle <= state.period, errno.EINVAL)
        self._channels[folder] = state
        self._note_change()


def _require(condition: bool, code: int) -> None:
    if not condition:
        raise OSError(code, os.strerror(code))
