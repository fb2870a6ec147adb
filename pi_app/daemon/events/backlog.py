"""The bytes that listeners have yet to be sent, kept once for all of them."""

import threading

MAX_BACKLOG_BYTES = 1 << 20

_CHUNK_BYTES = 1 << 16


class Backlog:
    """The loop adds to it, and the server's thread reads it. Places count from the first byte."""

    def __init__(self, hello: bytes) -> None:
        self._lock = threading.Lock()  # never held over a system call
        self._hello = hello
        self._bytes = bytearray()
        self._start = 0
        self._is_wanted = False

    def add(self, lines: bytes, hello: bytes) -> bool:
        """`hello` sums up all that has happened, these lines too. False if nobody is listening."""
        with self._lock:
            self._hello = hello
            if self._is_wanted:
                self._bytes += lines
                self._forget(max(0, len(self._bytes) - MAX_BACKLOG_BYTES))
            return self._is_wanted

    def join(self) -> tuple[bytes, int]:
        """A new listener's hello, and the place of the first event that is not summed up in it."""
        with self._lock:
            self._is_wanted = True
            return self._hello, self._start + len(self._bytes)

    def read(self, place: int) -> bytes | None:
        """Some of the bytes from this place on, or None if they have been forgotten."""
        with self._lock:
            index = place - self._start
            return bytes(self._bytes[index : index + _CHUNK_BYTES]) if index >= 0 else None

    def keep_from(self, place: int | None) -> None:
        """Forget what every listener has had. None means that there are no listeners."""
        with self._lock:
            self._is_wanted = place is not None
            self._forget(len(self._bytes) if place is None else max(0, place - self._start))

    def _forget(self, count: int) -> None:
        del self._bytes[:count]
        self._start += count
