"""Paints slow pictures on a thread, so that the window never waits for one."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

Painting = TypeVar("Painting")


class Easel:
    """Paints slow pictures on a thread, and keeps each while every frame asks for it."""

    def __init__(self) -> None:
        self._painter = ThreadPoolExecutor(1, thread_name_prefix="easel")
        self._paintings: dict[Hashable, Future[Any]] = {}
        self._asked: set[Hashable] = set()
        self._is_short = False
        self._lacks = False
        self.was_whole = True  # the last frame had all that it needed

    def get(
        self, key: Hashable, paint: Callable[[], Painting], *, is_needed: bool = True
    ) -> Painting | None:
        """The result of `paint`, which runs once for each key, or None until it is ready.

        Play does not wait for one that is only being prepared, without `is_needed`.
        """
        self._asked.add(key)
        if key not in self._paintings:
            self._paintings[key] = self._painter.submit(paint)
        if self._paintings[key].done():
            painting: Painting = self._paintings[key].result()
            return painting
        self._is_short = True
        self._lacks |= is_needed
        return None

    def end_frame(self) -> bool:
        """Drop what this frame didn't ask for. Returns whether anything was not ready."""
        for key in self._paintings.keys() - self._asked:
            self._paintings.pop(key).cancel()
        self._asked = set()
        self.was_whole, self._lacks = not self._lacks, False
        was_short, self._is_short = self._is_short, False
        return was_short

    def close(self) -> None:
        """Cancel what is waiting, and wait for what is being painted."""
        self._painter.shutdown(cancel_futures=True)
