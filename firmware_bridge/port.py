"""A serial port whose every failure is a `Trouble`."""

import contextlib
import errno
import time
from collections.abc import Iterator

import serial

from firmware_bridge import troubles
from firmware_bridge.protocol import BAUD

_WRITE_SECONDS = 0.5
_RESET_SECONDS = 0.1


class Port:
    """An open serial port. Opening resets the Nano. One thread may read while another writes."""

    def __init__(self, name: str, *, baud: int = BAUD, read_seconds: float = 0.5) -> None:
        self.name = name
        try:
            self._serial = serial.Serial(
                name, baud, timeout=read_seconds, write_timeout=_WRITE_SECONDS, exclusive=True
            )
        except Exception as error:  # pyserial lets through OSError, ValueError and termios.error
            raise _explain(name, error) from None
        # An FTDI chip otherwise holds a short report back for 16 ms. Only Linux has the setting.
        with contextlib.suppress(AttributeError, NotImplementedError, ValueError):
            self._serial.set_low_latency_mode(True)

    def read(self) -> bytes:
        """Whatever has arrived. With nothing there, waits up to `read_seconds` for it."""
        with self._while_plugged_in():
            data = self._serial.read(1)
            return data + self._serial.read(self._serial.in_waiting)

    def write(self, data: bytes) -> None:
        with self._while_plugged_in():
            self._serial.write(data)

    def reset_board(self) -> None:
        """Pulse DTR, for a port that was left with it raised. A port with no DTR is let be."""
        with contextlib.suppress(OSError):
            self._serial.dtr = False
            time.sleep(_RESET_SECONDS)
            self._serial.dtr = True

    def stop_waiting(self) -> None:
        """Make a `read` on another thread return now."""
        self._serial.cancel_read()

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._serial.close()

    @contextlib.contextmanager
    def _while_plugged_in(self) -> Iterator[None]:
        try:
            yield
        except serial.SerialTimeoutException:
            raise troubles.fell_silent(self.name) from None
        except OSError:
            raise troubles.unplugged(self.name) from None


def _explain(name: str, error: Exception) -> troubles.Trouble:
    # On Windows pyserial gives no number, only the name of the error in its text.
    number, text = getattr(error, "errno", None), str(error)
    if number in (errno.ENOENT, errno.ENODEV, errno.ENXIO) or "FileNotFoundError(" in text:
        return troubles.missing(name)
    if number in (errno.EAGAIN, errno.EBUSY) or "PermissionError(" in text:
        return troubles.busy(name)
    if number in (errno.EACCES, errno.EPERM):
        return troubles.forbidden(name)
    if number == errno.EISDIR or text.startswith("Could not configure port"):
        return troubles.unusable(name, "it is some other kind of file")
    return troubles.unusable(name, text)
