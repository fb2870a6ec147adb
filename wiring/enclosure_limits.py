"""Finds the sizes under `[enclosure]` that are each in range, but can't be built together."""

import math
from collections.abc import Iterator

from wiring.config import Enclosure
from wiring.problems import Problem

_LEAST_LIP = 1.0
_MOST_LEAN_DEGREES = 4.0


def jaw_height(sizes: Enclosure) -> float:
    """How far up a board its holder grips."""
    return min(max(sizes.board_height_mm / 8, 10), 25)


def size_problems(sizes: Enclosure) -> Iterator[Problem]:
    # Each limit is rounded as it is shown, so that the value advised is one that passes.
    widest_hole = round(sizes.button_mm - 2 * _LEAST_LIP, 2)
    if sizes.button_hole_mm > widest_hole:
        falls = sizes.button_hole_mm >= sizes.button_mm
        text = (
            f"a button of {sizes.button_mm:g} mm (enclosure.button_mm) would "
            f"{'fall through' if falls else 'have too little to rest on round'} a hole of "
            f"{sizes.button_hole_mm:g} mm. Measure across the bezel for one, and the thread for "
            f"the other: the hole can be at most {widest_hole:g} mm."
        )
        yield Problem("enclosure.button_hole_mm", text, related=("enclosure.button_mm",))
    most_play = jaw_height(sizes) * math.tan(math.radians(_MOST_LEAN_DEGREES))
    if sizes.fit_mm > most_play:
        text = (
            f"with {sizes.fit_mm:g} mm of play, a board {sizes.board_height_mm:g} mm high "
            "(enclosure.board_height_mm) would flop about in its holder. "
            f"Use {math.floor(100 * most_play) / 100:g} or less."
        )
        yield Problem("enclosure.fit_mm", text, related=("enclosure.board_height_mm",))
