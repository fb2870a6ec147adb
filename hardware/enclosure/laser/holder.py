"""A board's holder. It stands on z = 0 as it is printed, and needs no supports.

Two pairs of leaves spring against the board, and a V under each end centres it. The stiff posts
beside the leaves stop a knock from bending them further than the thickest board does.
"""

import shapely
from manifold3d import Manifold
from shapely import Polygon

from hardware.enclosure import bought
from hardware.enclosure.laser.shapes import circle, hull, slot
from hardware.enclosure.laser.solids import prism
from hardware.enclosure.plan import HORN_POCKET, Plan

_JAW_LENGTH = 25.0  # any longer would hide the pictures at the foot of a board
LEAF = 1.4  # thick
_PRELOAD = 0.2  # how much the leaves part for the thinnest board

_POST, _WALL = 3.5, 2.0
_LEAF_SPAN, _POST_SPAN = (2.8, 7.2), (8.0, _JAW_LENGTH / 2)  # from the pivot
_LEAD_IN = 2.5
_DRIVER_HOLE = 4.6  # passes the horn's screw


def holder(plan: Plan) -> Manifold:
    """The holder's solid. The board stands along x, and turns about z."""
    thinnest, thickest = plan.grip
    half, pinch = (thickest + plan.sizes.fit_mm) / 2, (thinnest - _PRELOAD) / 2
    root, seat, top = plan.holder_foot, plan.holder_seat, plan.holder_seat + plan.jaw_height
    length = (plan.servo.horn_length if plan.servo else 36) + 2 * _WALL + 2
    body = prism(slot(length, max(2 * (half + _POST) + 3, 14)), 0, root)

    vee = seat - thickest / 2  # the thickest board rests at the seat, and thinner ones lower
    post = [(0, 1), (0, vee), (half, vee + half), (half, top - 1.5), (half + 1.5, top)]
    body += _pair(Polygon([*post, (half + _POST, top), (half + _POST, 1)]), _POST_SPAN)
    face = [(half, 1), (half, seat), (pinch, top - _LEAD_IN), (pinch + 0.8 * _LEAD_IN, top)]
    body += _pair(Polygon([*face, *((y + LEAF, z) for y, z in reversed(face))]), _LEAF_SPAN)
    if not plan.servo:
        return body - prism(circle(bought.M3_PILOT), -1, root + 1)
    pocket = prism(horn_outline(plan.servo, plan.sizes.fit_mm), -1, HORN_POCKET)
    return body - pocket - prism(circle(_DRIVER_HOLE), -1, root + 1)


def horn_outline(servo: bought.Servo, play: float = 0) -> Polygon:
    reach = (servo.horn_length - bought.HORN_TIP) / 2
    tips = (circle(bought.HORN_TIP + play, x) for x in (-reach, reach))
    return hull(circle(bought.HORN_HUB + play), *tips)


def _pair(section: Polygon, span: tuple[float, float]) -> Manifold:
    """A section in (y, z), on both sides of the board and at both of its ends."""
    both = section | shapely.transform(section, lambda points: points * (-1, 1))
    near, far = span
    return (prism(both, near, far) + prism(both, -far, -near)).rotate((90, 0, 90))
