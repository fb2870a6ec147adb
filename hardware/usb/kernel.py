"""The system calls that reading Linux's input devices takes. The mock kernel stands in for them."""

import ctypes
import os
import select
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Protocol

from hardware.loop import Job, Loop

_IN_ATTRIB, _IN_CREATE, _IN_DELETE = 0x004, 0x100, 0x200  # from sys/inotify.h
_READ_BYTES = 4096


class Kernel(Protocol):
    """Any method may raise `OSError`. Jobs are called on the loop."""

    def names_in(self, folder: str) -> list[str]: ...

    def link_name(self, path: str) -> str:
        """The last part of a symbolic link's target."""

    def read_text(self, path: str) -> str: ...

    def write_text(self, path: str, text: str) -> None: ...

    def open(self, path: str, when_readable: Job) -> int:
        """Open a device to read without blocking.

        `when_readable` must read all that waits, which may be nothing.
        """

    def read(self, descriptor: int, size: int) -> bytes: ...

    def ioctl(self, descriptor: int, request: int, argument: bytes | int) -> bytes: ...

    def close(self, descriptor: int) -> None: ...

    def watch(self, folder: str, when_changed: Job) -> None:
        """Call this when a file comes to the folder, leaves it, or changes its permissions."""

    def shut(self) -> None: ...


class RealKernel:
    """One thread sleeps in epoll and only wakes the loop, which does the reading."""

    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self._jobs: dict[int, Job] = {}
        self._epoll = select.epoll()
        self._stop = os.eventfd(0)
        self._epoll.register(self._stop, select.EPOLLIN)
        self._thread = threading.Thread(target=self._wait, name="USB", daemon=True)
        self._thread.start()

    def names_in(self, folder: str) -> list[str]:
        return [path.name for path in Path(folder).iterdir()]

    def link_name(self, path: str) -> str:
        return Path(path).readlink().name

    def read_text(self, path: str) -> str:
        return Path(path).read_text(encoding="utf-8", errors="replace")

    def write_text(self, path: str, text: str) -> None:
        descriptor = os.open(path, os.O_WRONLY)
        try:
            os.write(descriptor, text.encode())
        finally:
            os.close(descriptor)

    def open(self, path: str, when_readable: Job) -> int:
        return self._add(os.open(path, os.O_RDONLY | os.O_NONBLOCK), when_readable)

    def read(self, descriptor: int, size: int) -> bytes:
        return os.read(descriptor, size)

    def ioctl(self, descriptor: int, request: int, argument: bytes | int) -> bytes:
        import fcntl  # which Windows lacks

        answer = fcntl.ioctl(descriptor, request, argument)
        return answer if isinstance(answer, bytes) else b""

    def close(self, descriptor: int) -> None:
        del self._jobs[descriptor]
        self._epoll.unregister(descriptor)
        os.close(descriptor)

    def watch(self, folder: str, when_changed: Job) -> None:
        libc = ctypes.CDLL(None, use_errno=True)
        descriptor = libc.inotify_init1(os.O_NONBLOCK | os.O_CLOEXEC)
        if descriptor < 0:
            raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
        add: Callable[[bytes, int], int] = partial(libc.inotify_add_watch, descriptor)
        add_folder = partial(add, os.fsencode(folder), _IN_ATTRIB | _IN_CREATE | _IN_DELETE)

        def on_notice() -> None:
            with suppress(BlockingIOError):
                while os.read(descriptor, _READ_BYTES):
                    pass
            add_folder()
            when_changed()

        # The folder is there only while some device is, so its parent is watched too.
        if add(os.fsencode(Path(folder).parent), _IN_CREATE) < 0:
            number = ctypes.get_errno()
            os.close(descriptor)
            raise OSError(number, os.strerror(number))
        add_folder()
        self._add(descriptor, on_notice)

    def shut(self) -> None:
        os.eventfd_write(self._stop, 1)
        self._thread.join()
        for descriptor in list(self._jobs):
            self.close(descriptor)
        os.close(self._stop)
        self._epoll.close()

    def _add(self, descriptor: int, job: Job) -> int:
        self._jobs[descriptor] = job
        self._epoll.register(descriptor, select.EPOLLIN | select.EPOLLET)
        return descriptor

    def _wait(self) -> None:
        while self._stop not in (ready := [descriptor for descriptor, _ in self._epoll.poll()]):
            self._loop.call_soon(partial(self._serve, ready))

    def _serve(self, ready: list[int]) -> None:
        for descriptor in ready:
            if job := self._jobs.get(descriptor):
                job()
