"""The big screen's process, drawing a frame or making one slow painting only when ordered to.

Left to its own clock, it would draw as many frames as the emulator had time for, and no count would
repeat. Only `Window.run` and the moment at which a thread pool starts a job are replaced.
"""

import queue
import sys
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import json

from benchmarks.arm.guest import screen
from benchmarks.arm.guest.orders import ANSWER, Done, Order
from benchmarks.arm.meter import Meter, Profile
from pi_app.display.big.messages import Failed, line_of
from pi_app.display.big.monitor import Monitor
from pi_app.display.drawing.window import Window

import pygame  # isort: skip  # after pi_app.display, which silences its greeting

_submit, _receive = ThreadPoolExecutor.submit, Monitor.receive


class Stepper:
    def __init__(self, meter: Meter) -> None:
        self._meter = meter
        self._orders: queue.SimpleQueue[Order | None] = queue.SimpleQueue()
        self._paintings: deque[tuple[ThreadPoolExecutor, Future[Any], Callable[[], Any]]] = deque()
        self._has_news = True
        self._profile: Profile | None = None

    def install(self) -> None:
        Window.run = lambda window, monitor, _: self._run(window, monitor)
        Window.stop = lambda _: self._orders.put(None)
        Monitor.receive = lambda monitor, message: self._receive(monitor, message)
        ThreadPoolExecutor.submit = lambda pool, *call: self._hold(pool, partial(*call))

    def _receive(self, monitor: Monitor, message: object) -> None:
        if isinstance(message, Order):
            self._orders.put(message)
        else:
            _receive(monitor, message)
            self._has_news = True

    def _hold(self, pool: ThreadPoolExecutor, paint: Callable[[], Any]) -> Future[Any]:
        future: Future[Any] = Future()
        self._paintings.append((pool, future, paint))
        return future

    def _run(self, window: Window, monitor: Monitor) -> None:
        for order in iter(self._orders.get, None):
            had_news, has_drawn, before = self._has_news, False, self._meter.instructions
            if order.kind == "frame":
                has_drawn = self._frame(window, monitor, order.now)
            else:
                self._obey(order)
            spent = self._meter.instructions - before
            while self._paintings and self._paintings[0][1].cancelled():
                self._paintings.popleft()
            done = Done(spent, has_drawn, had_news, monitor.is_moving, bool(self._paintings))
            sys.stdout.buffer.write(line_of(Failed(ANSWER, json.encode(done).decode())))
            sys.stdout.flush()

    def _frame(self, window: Window, monitor: Monitor, now: float) -> bool:
        if not (self._has_news or monitor.is_moving):
            return False
        self._has_news = False
        with self._profile.running() if self._profile else nullcontext():
            pygame.event.get()
            return window.draw(monitor, now)

    def _obey(self, order: Order) -> None:
        match order.kind:
            case "painting":
                self._paint(*self._paintings.popleft())
            case "picture":
                pygame.image.save(pygame.display.get_surface(), order.text)
            case "start profile":
                self._profile = Profile(self._meter)
            case "print profile":
                self._profile.print(order.text)
                self._profile = None

    def _paint(
        self, pool: ThreadPoolExecutor, future: Future[Any], paint: Callable[[], Any]
    ) -> None:
        future.set_running_or_notify_cancel()
        if self._profile:  # which follows only this thread
            with self._profile.running():
                future.set_result(paint())
        else:
            future.set_result(_submit(pool, paint).result())


if __name__ == "__main__":
    sys.setswitchinterval(60)  # threads take turns only where they wait
    Stepper(Meter(Path(sys.argv[1]))).install()
    screen.main()
