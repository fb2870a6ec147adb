"""Runs the serial port's blocking I/O on other threads than the loop's."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Protocol

from firmware_bridge import troubles
from firmware_bridge.finder import PortFinder
from firmware_bridge.port import Port
from firmware_bridge.troubles import Trouble
from hardware.loop import Job, Loop


class SerialListener(Protocol):
    """Receives a `SerialWorker`'s events, on the loop."""

    def on_open(self, port_name: str) -> None: ...

    def on_bytes(self, data: bytes, arrived_us: int) -> None: ...

    def on_trouble(self, trouble: Trouble) -> None: ...


class SerialWorker:
    """Holds one open port at a time. After `hang_up`, that port's pending events are dropped."""

    def __init__(self, loop: Loop, port_setting: str, listener: SerialListener) -> None:
        self._loop = loop
        self._listener = listener
        self._worker = loop.worker("bridge")
        self._generation = 0  # counts the hang-ups, to tell which events are stale
        # These belong to the worker.
        self._finder = PortFinder(port_setting)
        self._port: Port | None = None
        self._stop_reading: Job = lambda: None
        self._candidate = 0

    def open(self, *, try_another: bool) -> None:
        self._worker.submit(partial(self._open, self._generation, try_another))

    def write(self, data: bytes) -> None:
        self._worker.submit(partial(self._write, self._generation, data))

    def hang_up(self) -> None:
        self._generation += 1
        self._worker.submit(self._close_port)

    def close(self) -> None:
        self.hang_up()
        self._worker.close()

    def _open(self, generation: int, try_another: bool) -> None:
        self._candidate += try_another
        try:
            names = self._finder.candidates()
            if not names:
                raise troubles.not_found()
            self._port = port = Port(names[self._candidate % len(names)])
        except Trouble as trouble:
            self._tell(generation, partial(self._listener.on_trouble, trouble))
        else:
            self._tell(generation, partial(self._listener.on_open, port.name))
            self._stop_reading = keep_reading(port, partial(self._read, generation, port))

    def _read(self, generation: int, port: Port) -> bool:
        try:
            data = port.read()
        except Trouble as trouble:
            self._tell(generation, partial(self._listener.on_trouble, trouble))
            return False
        if data:
            self._tell(generation, partial(self._listener.on_bytes, data, self._loop.now_us()))
        return True

    def _write(self, generation: int, data: bytes) -> None:
        try:
            if self._port is not None:
                self._port.write(data)
        except Trouble as trouble:
            self._close_port()
            self._tell(generation, partial(self._listener.on_trouble, trouble))

    def _close_port(self) -> None:
        if self._port is not None:
            self._stop_reading()
            self._port.close()
            self._port = None

    def _tell(self, generation: int, news: Job) -> None:
        self._loop.call_soon(lambda: news() if generation == self._generation else None)


def keep_reading(port: Port, read: Callable[[], bool]) -> Job:
    """Call `read` on a thread until it fails, or until the job that is returned is run."""
    is_stopped = threading.Event()

    def work() -> None:
        while not is_stopped.is_set() and read():
            pass

    def stop() -> None:
        is_stopped.set()
        port.stop_waiting()
        thread.join()

    thread = threading.Thread(target=work, name="bridge reader", daemon=True)
    thread.start()
    return stop
