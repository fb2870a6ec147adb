"""Paints slow pictures on a thread, so that the window never waits for one."""

from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

Painting = TypeVar("Painting")


class Easel:
    """Paints slow pictures on a thread, and keeps each while every frame asks for it."""

    def __init__(self) -> None:
        self._painter = ThreadPoolExecutor(1, thread_name_prefix="easel")
        self._paintings: dict[Hashable, Future[Any]] = {}
        self._asked: set[Hashable] = set()
        self._ahead: set[Hashable] = set()  # kept for a stage that is yet to be shown
        self._is_looking_ahead = False
        self._is_short = False
        self._lacks = False
        self.was_whole = True  # the last frame had all that it needed

    def get(
        self, key: Hashable, paint: Callable[[], Painting], *, is_needed: bool = True
    ) -> Painting | None:
        """The result of `paint`, which runs once for each key, or None until it is ready.

        Play does not wait for one that is only being prepared, without `is_needed`.
        """
        if self._is_looking_ahead:
            if is_needed:
                self._ahead.add(key)
                self._start(key, paint)
            return None
        self._asked.add(key)
        if (future := self._start(key, paint)).done():
            painting: Painting = future.result()
            return painting
        self._is_short = True
        self._lacks |= is_needed
        return None

    @contextmanager
    def looking_ahead(self) -> Iterator[None]:
        """For the screen's own use. Within it, `get` starts what is needed, and returns None.

        Those paintings are kept, though no frame asks for them, until it is next entered.
        """
        self._ahead, self._is_looking_ahead = set(), True
        try:
            yield
        finally:
            self._is_looking_ahead = False

    @property
    def is_preparing(self) -> bool:
        """Whether anything that was asked for ahead is still to be painted."""
        return not all(self._paintings[key].done() for key in self._ahead)

    def end_frame(self) -> bool:
        """Drop what this frame didn't ask for. Returns whether anything was not ready."""
        for key in self._paintings.keys() - self._asked - self._ahead:
            self._paintings.pop(key).cancel()
        self._asked = set()
        self.was_whole, self._lacks = not self._lacks, False
        was_short, self._is_short = self._is_short, False
        return was_short

    def close(self) -> None:
        """Cancel what is waiting, and wait for what is being painted."""
        self._painter.shutdown(cancel_futures=True)

    def _start(self, key: Hashable, paint: Callable[[], Any]) -> Future[Any]:
        if key not in self._paintings:
            self._paintings[key] = self._painter.submit(paint)
        return self._paintings[key]
