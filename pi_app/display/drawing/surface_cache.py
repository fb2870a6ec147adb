"""One cache for the screen's small surfaces, bounded by their bytes."""

import threading
from collections import deque
from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from pygame import Surface

MOST_BYTES = 5 * 2**20  # several screens' worth of words, cards and pictures at 720p

Arguments = TypeVarTuple("Arguments")
Made = TypeVar("Made", bound=Surface)


class _Newest:
    """Keeps the newest surfaces alive. The easel's thread adds to it too."""

    def __init__(self) -> None:
        self._surfaces: deque[Surface] = deque()
        self._bytes = 0
        self._lock = threading.Lock()

    def add(self, surface: Surface) -> None:
        with self._lock:
            self._surfaces.append(surface)
            self._bytes += _bytes_of(surface)
            while self._bytes > MOST_BYTES:
                self._bytes -= _bytes_of(self._surfaces.popleft())


_newest = _Newest()


def cached_surface(make: Callable[[*Arguments], Made]) -> Callable[[*Arguments], Made]:
    """Decorates a function so that equal arguments get the same surface. Never draw on it.

    A surface lasts while it is among the newest, or while anything else holds it. The last frame
    does, so no frame is too large for the cache.
    """
    alive: WeakValueDictionary[Hashable, Made] = WeakValueDictionary()

    @wraps(make)
    def get(*arguments: *Arguments) -> Made:
        surface = alive.get(arguments)
        if surface is None:
            surface = alive[arguments] = make(*arguments)
            _newest.add(surface)
        return surface

    return get


def _bytes_of(surface: Surface) -> int:
    return surface.get_pitch() * surface.get_height()
