"""The far end of a USB serial port: a pty under a name of our choosing."""

import contextlib
import ctypes
import os
import select
import termios
import tty
from types import SimpleNamespace

_IN_OPEN = 0x20
_BAUDS = {termios.B57600: 57_600, termios.B115200: 115_200, termios.B500000: 500_000}
_libc = ctypes.CDLL(None)


class UsbSerial:
    def __init__(self, path):
        self.path = path
        self._master, self._slave = os.openpty()
        tty.setraw(self._slave)
        os.set_blocking(self._master, False)
        device = os.ttyname(self._slave)
        # A pty has no DTR, so the opening that would reset a Nano is seen through inotify.
        self._openings = _libc.inotify_init1(os.O_NONBLOCK | os.O_CLOEXEC)
        assert _libc.inotify_add_watch(self._openings, device.encode(), _IN_OPEN) >= 0
        path.symlink_to(device)

    @property
    def baud(self):
        return _BAUDS.get(termios.tcgetattr(self._slave)[5], 0)

    def was_opened(self):
        return bool(_read(self._openings))

    def has_unread(self):
        return bool(select.select([self._slave], [], [], 0)[0])

    def read(self):
        """All that the host has written. Only an empty read shows that the pty holds no more."""
        return b"".join(iter(lambda: _read(self._master), b""))

    def write(self, data):
        """Gives how many bytes fitted."""
        with contextlib.suppress(BlockingIOError):
            return os.write(self._master, data)
        return 0

    def unplug(self):
        self.path.unlink()
        for descriptor in (self._master, self._slave, self._openings):
            os.close(descriptor)


def _read(descriptor):
    try:
        return os.read(descriptor, 4096)
    except BlockingIOError:
        return b""


def device(name, vid=0x1A86, pid=0x7523, serial_number=None):
    """A port as pyserial lists it: by default, a Nano with a CH340."""
    return SimpleNamespace(device=name, vid=vid, pid=pid, serial_number=serial_number)
