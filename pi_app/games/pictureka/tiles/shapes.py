"""The convex hull of each object, in whole numbers so that every machine packs alike.

A hull is kept as how far it reaches from the picture's centre in each of 24 directions. A turn by
15 degrees then only shifts that list, and two hulls are apart if any one direction parts them.
"""

from collections.abc import Mapping
from functools import cache

from pi_app.games.pictureka import ASSETS
from pi_app.plugin.content import Placed

Shape = tuple[int, ...]

SHAPES_FILE = ASSETS / "shapes.csv"
UNIT = 1000  # the side of a picture's square, and the length of a direction
STEPS = 24
STEP_DEGREES = 360 // STEPS

_QUARTER = (1000, 966, 866, 707, 500, 259)
_HALF = (*_QUARTER, 0, *(-cosine for cosine in _QUARTER[:0:-1]))
_COSINES = (*_HALF, *(-cosine for cosine in _HALF))

# Clockwise from the right, with y downwards.
DIRECTIONS = tuple((_COSINES[step], _COSINES[step - STEPS // 4]) for step in range(STEPS))

_SQUARE = tuple((abs(x) + abs(y)) // 2 + 1 for x, y in DIRECTIONS)


def shape_of(picture: str, steps: int = 0) -> Shape:
    """Its hull after `steps` clockwise. A family's picture may fill its whole square."""
    shape = measured_shapes().get(picture, _SQUARE)
    first = -steps % STEPS
    return shape[first:] + shape[:first]


def distance_to(placed: Placed, x: float, y: float) -> float:
    """From a point to an object's hull, as a fraction of the face. Inside, it is negative."""
    shape = shape_of(placed.picture, round(placed.angle / STEP_DEGREES))
    return max(
        ((x - placed.x) * across + (y - placed.y) * down - reach * placed.size) / UNIT
        for reach, (across, down) in zip(shape, DIRECTIONS, strict=True)
    )


@cache
def measured_shapes() -> Mapping[str, Shape]:
    rows = (line.split(",") for line in SHAPES_FILE.read_text(encoding="utf-8").splitlines())
    return {name: tuple(map(int, reaches)) for name, *reaches in rows}
