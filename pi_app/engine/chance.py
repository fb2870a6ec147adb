"""Random numbers that a seed fixes for good.

Saved games and printed kits depend on them, and `random` promises no such thing across Python
versions for shuffles or ranges.
"""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from hardware.hashing import hash64

T = TypeVar("T")

_SPAN = 1 << 64


class Chance:
    """Repeatable random draws. Equal keys, such as `(seed, turn, "colour")`, give equal draws."""

    def __init__(self, *keys: int | str) -> None:
        self._name = "/".join(map(str, keys))
        self._draws = 0

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit` - 1."""
        return self._draw() * limit // _SPAN

    def between(self, low: float, high: float) -> float:
        """A number from `low` up to `high`."""
        return low + (high - low) * self._draw() / _SPAN

    def choice(self, items: Sequence[T]) -> T:
        """One of the items. Raises `IndexError` if there are none."""
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """A new list of the items, in random order."""
        return sorted(items, key=lambda _: self._draw())

    def _draw(self) -> int:
        self._draws += 1
        return hash64(f"{self._name}#{self._draws}")
