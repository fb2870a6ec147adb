"""Judges whether wins that should fall evenly among the seats have done so."""

from collections import Counter
from collections.abc import Mapping
from typing import TypeVar

Seat = TypeVar("Seat")

FAIR_CHI_SQUARED = 20.5  # with six seats, an even split passes this once in 1,000 runs


def chi_squared(won: Counter[Seat], due: Mapping[Seat, float]) -> float:
    return sum((won[seat] - share) ** 2 / share for seat, share in due.items() if share)
