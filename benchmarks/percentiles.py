"""The one definition of a percentile that every benchmark reports."""

import math
from collections.abc import Sequence


def p99(samples: Sequence[float]) -> float:
    """By nearest rank, so it is always a value that was seen: of under 100, the worst."""
    return sorted(samples)[math.ceil(len(samples) * 99 / 100) - 1]
