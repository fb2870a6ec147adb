"""How crowded a tile may be."""

from collections.abc import Mapping
from typing import NamedTuple

READABLE_PX = 40
PLAYABLE_PX = 34  # a 720p television with a wide margin still gives this


class Density(NamedTuple):
    per_face: int  # objects
    smallest: int  # an object's mean width, in thousandths of the face
    largest: int
    task_cards: int  # in the green deck, and in the red: fewer objects answer fewer tasks


DENSITIES: Mapping[str, Density] = {
    "roomy": Density(16, 190, 350, 12),
    "busy": Density(24, 150, 310, 18),
    "crowded": Density(34, 125, 270, 18),
}


def density_for(board_px: int) -> str:
    """The most crowded tiles that stay readable on a board this many pixels wide."""
    for name, density in reversed(list(DENSITIES.items())):
        if board_px * density.smallest >= 3 * 1000 * READABLE_PX:
            return name
    return "roomy"


def is_playable(board_px: int) -> bool:
    """Whether the roomiest tiles' smallest objects can be made out on a board this wide."""
    return board_px * DENSITIES["roomy"].smallest >= 3 * 1000 * PLAYABLE_PX
