"""The arithmetic behind each line of the report."""

import math
import statistics
from collections.abc import Sequence
from typing import Literal, NamedTuple

from benchmarks.percentiles import p99

Samples = Sequence[float]


class Target(NamedTuple):
    measure: Literal["ratio", "median", "p99"]  # a ratio is of the two medians
    limit: float


class Figure(NamedTuple):
    """One measure of ours, perhaps with a peer's beside it. With no target, it is context."""

    name: str
    unit: str
    ours: Samples
    target: Target | None = None
    peer_name: str = ""
    peers: Samples = ()

    @property
    def ratio(self) -> float | None:
        if not self.peers:
            return None
        peer = statistics.median(self.peers)
        return statistics.median(self.ours) / peer if peer else math.inf

    @property
    def is_met(self) -> bool | None:
        if self.target is None:
            return None
        values = {
            "ratio": self.ratio,
            "median": statistics.median(self.ours),
            "p99": p99(self.ours),
        }
        value = values[self.target.measure]
        assert value is not None, "a ratio needs a peer"
        return value <= self.target.limit
