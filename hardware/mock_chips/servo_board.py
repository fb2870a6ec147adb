"""A PCA9685, modelled on its data sheet's registers."""

from hardware.loop import Loop
from hardware.mock_chips.changes import Watched

_MODE1, _MODE2, _LED0, _LAST_LED, _ALL_LED, _PRE_SCALE = 0x00, 0x01, 0x06, 0x45, 0xFA, 0xFE
_RESTART, _AUTO_INCREMENT, _SLEEP = 0x80, 0x20, 0x10
_INVERT = 0x10
_FULL = 0x1000
_CHANNELS = 16
_TICKS = 4096
_OSCILLATOR_START_US = 500


class MockServoBoard(Watched):
    """A mock PCA9685, as `MockI2c.servo_board`.

    Like the real chip, it is asleep at power-up, has no auto-increment until asked, locks its
    prescaler while awake, needs a restart after sleep, and keeps pulsing when its host has gone.
    All Call and a servo's load are left out.
    """

    def __init__(self, loop: Loop) -> None:
        super().__init__(loop)
        self.oscillator_hz = 25_000_000  #: Real oscillators run at 23 to 27 MHz: set it to try one.
        self.lose_power()

    @property
    def period_us(self) -> float:
        """The time from one pulse to the next."""
        return _TICKS * self._tick_us()

    def width_us(self, channel: int) -> float | None:
        """The pulse on a channel, counted from 0; None when there is none, so a servo is limp."""
        registers = self._registers
        if registers[_MODE1] & (_SLEEP | _RESTART):
            return None
        ticks = self._ticks(channel)
        if ticks is None:
            return None
        return (_TICKS - ticks if registers[_MODE2] & _INVERT else ticks) * self._tick_us()

    def lose_power(self) -> None:
        """Cut its power for an instant, so that its registers are reset."""
        self._registers = bytearray(256)
        self._registers[:_LED0] = b"\x11\x04\xe2\xe4\xe8\xe0"
        self._registers[_LED0 : _LAST_LED + 1] = b"\x00\x00\x00\x10" * _CHANNELS
        self._registers[_PRE_SCALE] = 0x1E
        self._pointer = 0
        self._steady_at_us = 0
        self._note_change()

    def read(self) -> int:
        value = self._registers[self._pointer]
        self._move_on()
        return value

    def write(self, message: bytes) -> None:
        if message:
            self._pointer = message[0]
        for value in message[1:]:
            self._store(self._pointer, value)
            self._move_on()
        if len(message) > 1:
            self._note_change()  # the outputs change on the stop

    def _tick_us(self) -> float:
        return (self._registers[_PRE_SCALE] + 1) * 1e6 / self.oscillator_hz

    def _ticks(self, channel: int) -> int | None:
        first = _LED0 + 4 * channel
        off, on = divmod(int.from_bytes(self._registers[first : first + 4], "little"), 1 << 16)
        return None if (on | off) & _FULL else (off - on) % _TICKS or None

    def _move_on(self) -> None:
        if self._registers[_MODE1] & _AUTO_INCREMENT:
            is_last = self._pointer == _LAST_LED or self._pointer >= _PRE_SCALE
            self._pointer = 0 if is_last else self._pointer + 1

    def _store(self, register: int, value: int) -> None:
        registers = self._registers
        if register == _MODE1:
            self._set_mode(value)
        elif register < _LED0:
            registers[register] = value
        elif register <= _LAST_LED:
            registers[register] = value & 0x1F if register % 2 else value
            registers[_MODE1] &= ~_RESTART
        elif _ALL_LED <= register < _PRE_SCALE:
            for channel in range(_CHANNELS):
                self._store(_LED0 + 4 * channel + register - _ALL_LED, value)
        elif register == _PRE_SCALE and registers[_MODE1] & _SLEEP:
            registers[register] = max(value, 3)

    def _set_mode(self, value: int) -> None:
        old = self._registers[_MODE1]
        restart = old & _RESTART
        if old & _SLEEP and not value & _SLEEP:
            self._steady_at_us = self._loop.now_us() + _OSCILLATOR_START_US
        elif value & _SLEEP and not old & _SLEEP:
            # Put to sleep while pulsing, it waits to be restarted when it wakes.
            restart |= _RESTART if any(map(self._ticks, range(_CHANNELS))) else 0
        elif value & _RESTART and not old & _SLEEP and self._loop.now_us() >= self._steady_at_us:
            restart = 0
        self._registers[_MODE1] = value & ~_RESTART | restart
