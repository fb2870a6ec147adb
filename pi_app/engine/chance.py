"""Random numbers that a seed fixes for good.

Saved games and printed kits depend on them, and `random` promises no such thing across Python
versions for shuffles or ranges.
"""

import hashlib
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_SPAN = 1 << 64


class Chance:
    """A stream of draws named by its keys, such as `Chance(seed, turn, "colour")`."""

    def __init__(self, *keys: int | str) -> None:
        self._name = "/".join(map(str, keys))
        self._draws = 0

    def below(self, limit: int) -> int:
        return self._draw() * limit // _SPAN

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._draw() / _SPAN

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._draw())

    def _draw(self) -> int:
        self._draws += 1
        digest = hashlib.blake2b(f"{self._name}#{self._draws}".encode(), digest_size=8).digest()
        return int.from_bytes(digest)
