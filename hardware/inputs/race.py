"""Decides who won a race for the buzzers."""

import hashlib
from collections.abc import Callable
from typing import NamedTuple

from hardware.inputs.events import Press

DEAD_HEAT_US = 20


class Finish(NamedTuple):
    winner: Press
    dead_heat: tuple[Press, ...]  # empty, or all that tied, the winner among them


def finish(first: Press, may_win: Callable[[Press], bool] = lambda press: True) -> Finish:
    """Decide a race from the first press that counts. A dead heat is drawn by lot."""
    tied = [first, *filter(may_win, first.alongside)]
    if len(tied) == 1:
        return Finish(first, ())
    tied.sort(key=lambda press: press.input)
    # Seeding the lot from the timestamps makes a trace repeatable and favours no seat.
    stamps = ",".join(str(press.time_us) for press in tied).encode()
    lot = int.from_bytes(hashlib.blake2b(stamps, digest_size=8).digest())
    return Finish(tied[lot % len(tied)], tuple(tied))
