"""A board's holder. It stands on z = 0 as it is printed, and needs no supports."""

from manifold3d import Manifold
from shapely import Polygon

from hardware.enclosure import bought
from hardware.enclosure.plan import HORN_POCKET, Plan
from hardware.enclosure.shapes import circle, hull, rectangle, slot
from hardware.enclosure.solids import loft, prism

JAW_LENGTH = 24.0  # any longer would hide the pictures at the foot of a board

_JAW, _WALL = 3.0, 2.0
_DRIVER_HOLE = 4.6  # passes the horn's screw


def holder(plan: Plan) -> Manifold:
    """The holder's solid. The board stands along x, and turns about z."""
    gap = plan.sizes.board_thickness_mm + plan.sizes.fit_mm
    floor, top = plan.holder_foot, plan.holder_foot + plan.jaw_height
    length = (plan.servo.horn_length if plan.servo else 36) + 2 * _WALL + 2
    foot = prism(slot(length, max(gap + 2 * _JAW + 3, 14)), 0, floor)
    jaws = prism(rectangle(JAW_LENGTH, gap + 2 * _JAW), 1, top)
    # It starts clear of the jaws: an edge that lay in their faces could leave the mesh open.
    mouth = loft(
        (rectangle(JAW_LENGTH + 2, gap - 0.2), top - 1.6),
        (rectangle(JAW_LENGTH + 2, gap + 3), top + 0.5),
    )
    body = foot + (jaws - prism(rectangle(JAW_LENGTH + 4, gap), floor, top + 1) - mouth)
    if not plan.servo:
        return body - prism(circle(bought.M3_PILOT), -1, floor + 0.01)
    pocket = prism(horn_outline(plan.servo, plan.sizes.fit_mm), -1, HORN_POCKET)
    return body - pocket - prism(circle(_DRIVER_HOLE), -1, top + 1)


def horn_outline(servo: bought.Servo, play: float = 0) -> Polygon:
    reach = (servo.horn_length - bought.HORN_TIP) / 2
    tips = (circle(bought.HORN_TIP + play, x) for x in (-reach, reach))
    return hull(circle(bought.HORN_HUB + play), *tips)
