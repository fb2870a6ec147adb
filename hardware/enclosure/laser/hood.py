"""The OLED's hood: a printed wedge on the front wall, which tilts it up towards the players.

It is drawn as the wall is, with z pointing out of the cabinet.
"""

import math

from manifold3d import Manifold

from hardware.enclosure import bought
from hardware.enclosure.laser.shapes import circle, grown, rectangle
from hardware.enclosure.laser.solids import loft, prism
from hardware.enclosure.plan import HOOD_CHEEK, Hood

TILT = 25.0  # degrees: between the views of a seated child from afar and an adult from close by
FACE = 1.6  # thin, so that the window's edge hides no pixel

_ROOF = 2.0
_LEAST_DEPTH = 10.0  # at the top
_PILOT_DEPTH = 13.0


def hood(size: Hood) -> Manifold:
    width, height = size.opening
    outside = prism(rectangle(width + 2 * HOOD_CHEEK, height + 2 * _ROOF), 0, 99)
    inside = prism(rectangle(width, height), -1, 99)
    window = rectangle(*size.window)
    flared = loft((grown(window, -0.08), -FACE - 0.1), (grown(window, 0.8 * FACE + 0.8), 1))
    solid = outside ^ _behind_face(size, 0)
    solid -= (inside ^ _behind_face(size, FACE)) + on_face(flared, size)
    for x in size.screws:
        solid -= prism(circle(bought.M3_PILOT, x - size.x), -1, _PILOT_DEPTH)
    return solid


def hood_as_printed(size: Hood) -> Manifold:
    """Face down."""
    solid = hood(size).rotate((180 + TILT, 0, 0))
    return solid.translate((0, 0, -solid.bounding_box()[2]))


def on_face(solid: Manifold, size: Hood) -> Manifold:
    """Place a solid that is drawn about the middle of the window, on the outside of the face."""
    depth = _LEAST_DEPTH + (size.opening[1] / 2 + _ROOF) * math.tan(math.radians(TILT))
    return solid.rotate((-TILT, 0, 0)).translate((0, 0, depth))


def _behind_face(size: Hood, by: float) -> Manifold:
    return on_face(prism(rectangle(400, 400), -200, -by), size)
