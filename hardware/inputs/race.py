"""Decides who won a race for the buzzers."""

from collections.abc import Callable
from typing import NamedTuple

from hardware.hashing import hash64
from hardware.inputs.events import Press

DEAD_HEAT_US = 20
# A press that was lost this long before another may still have belonged to the same race.
DOUBT_US = 2_000_000


class Finish(NamedTuple):
    winner: Press
    dead_heat: tuple[Press, ...]  # empty, or all that tied, the winner among them


def is_surely_before(press: Press, rival: Press) -> bool:
    """Whether the stamps prove it. A sampled press happened within one interval before its own."""
    lead_us = rival.time_us - press.time_us
    if rival.device is None:
        return lead_us >= DEAD_HEAT_US
    return lead_us > 0 if press.device == rival.device else lead_us >= rival.device.interval_us


def finish(first: Press, may_win: Callable[[Press], bool] = lambda press: True) -> Finish:
    """Decide a race from the first press that counts. A dead heat is drawn by lot.

    `may_win` says which of the presses alongside it are in the race. The result has `winner`, a
    `Press`, and `dead_heat`, which is empty or holds all that tied.
    """
    close = [first, *filter(may_win, first.alongside)]
    # Two that are each too close to the first to call may still be in a known order.
    tied = [press for press in close if not any(is_surely_before(each, press) for each in close)]
    if len(tied) == 1:
        return Finish(tied[0], ())
    tied.sort(key=lambda press: press.input)
    # Seeding the lot from the timestamps makes a trace repeatable and favours no seat.
    lot = hash64(",".join(str(press.time_us) for press in tied))
    return Finish(tied[lot % len(tied)], tuple(tied))


def margin_us(first: Press, rival: Press) -> int:
    """The lead, no finer than it is known: on USB in whole report intervals, or 0 if unproved."""
    lead_us = rival.time_us - first.time_us
    if not (step_us := max(first.interval_us, rival.interval_us)):
        return lead_us
    if not is_surely_before(first, rival):
        return 0
    likeliest_us = lead_us + (first.interval_us - rival.interval_us) / 2
    return step_us * max(1, round(likeliest_us / step_us))


def doubt_span(earlier: range, start_us: int, end_us: int) -> range:
    """The times of the presses that one lost between these times could have beaten."""
    if start_us in earlier:
        start_us = earlier.start
    return range(start_us, max(earlier.stop, end_us + DOUBT_US))
