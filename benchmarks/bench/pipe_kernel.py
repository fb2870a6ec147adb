"""The real reader thread and its descriptors, with a pipe for each mock device's node."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from hardware.loop import Job, Loop
from hardware.mock.cabinet import MockCabinet
from hardware.usb.kernel import RealKernel
from hardware.usb.linux import LinuxSystem


class PipeKernel(RealKernel):
    """Make it before the daemon. epoll, inotify and the reads are real; sysfs is the mock's."""

    def __init__(self, loop: Loop, mock: MockCabinet) -> None:
        super().__init__(loop)
        self.pipes: list[int] = []  # the ends to write to, in the order of the buzzers
        self.when_dark: Callable[[], None] = lambda: None
        self._sysfs = sysfs = mock.usb.kernel
        self._folder = Path(tempfile.mkdtemp())
        self.names_in, self.link_name = sysfs.names_in, sysfs.link_name
        self.read_text = sysfs.read_text
        mock.usb.system = lambda: LinuxSystem(loop, self)

    def open(self, path: str, when_readable: Job) -> int:
        node = self._folder / Path(path).name
        os.mkfifo(node)
        self.pipes.append(os.open(node, os.O_RDWR))
        return super().open(str(node), when_readable)

    def ioctl(self, descriptor: int, request: int, argument: bytes | int) -> bytes:
        return argument if isinstance(argument, bytes) else b""

    def watch(self, folder: str, when_changed: Job) -> None:
        (self._folder / "watched").mkdir()
        super().watch(str(self._folder / "watched" / "input"), when_changed)

    def write_text(self, path: str, text: str) -> None:
        if text == "0":
            self.when_dark()
        self._sysfs.write_text(path, text)
