"""The clock tower, whose wheel is the knob. Each part stands on z = 0 as it is used.

The knob's module hangs from the cap by its nut, so a push goes straight down the tower's walls.
"""

import shapely
from manifold3d import Manifold
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from hardware.enclosure import bought
from hardware.enclosure.bought import KNOB
from hardware.enclosure.laser.shapes import circle, grown, one_piece, placed, rectangle, slot
from hardware.enclosure.laser.solids import loft, prism
from hardware.enclosure.plan import CORBEL_HEIGHT, HEAD_HEIGHT, TOWER_RADIUS, Plan

FOOT_SCREWS = ((33.0, 0.0), (0.0, 33.0), (-33.0, 0.0), (0.0, -33.0))
CAP_SCREWS = ((29.0, 0.0), (0.0, 29.0), (-29.0, 0.0), (0.0, -29.0))
CAP_THICKNESS = 5.0
UNDER_NUT = 3.0  # the cap's thickness there
PINS_ANGLE = 45.0  # the module's plugs need the length of the head's diagonal
WHEEL_GAP = 1.5  # room for the click, yet the rim lands on the cap before the shaft bends far
_WHEEL_DIAMETER = 56.0

_SHAFT, _HEAD, _WALL = 40.0, 68.0, 3.0
_PLINTH_HEIGHT, _BUTTRESS_HEIGHT = 10.0, 40.0
_PILOT_DEPTH = 14.5
_SCREW_HEAD = (6.4, 2.8)  # its recess: across, deep
_RELIEF = 0.8
_HOURS = 12
_DRUM_HEIGHT, _WHEEL_HEIGHT = 16.0, 28.0
_PUSH_FIT = 0.2  # a printed hole shrinks by about this much


def tower(plan: Plan) -> Manifold:
    """The tower's hollow body. The module goes in at the top, and its wires leave by the foot."""
    top = plan.tower_height
    neck = top - HEAD_HEIGHT
    chin = neck - CORBEL_HEIGHT
    shaft, head = rectangle(_SHAFT, _SHAFT), rectangle(_HEAD, _HEAD)
    # Its corners point between the boards, where there is room to spread the screws.
    foot = placed(rectangle(2 * TOWER_RADIUS, 2 * TOWER_RADIUS), 0, 0, 45)
    body = (
        loft((foot, 0), (foot, _PLINTH_HEIGHT), (grown(shaft, 0.5), _BUTTRESS_HEIGHT))
        + prism(shaft, 1, chin + 1)
        + loft((grown(shaft, -0.5), chin), (head, neck), (head, top))
    )
    bore, room = grown(shaft, -_WALL), grown(head, -_WALL)
    hollow = loft((grown(bore, -0.5), chin + 1), (room, neck + 1), (room, top + 1))
    for screw in CAP_SCREWS:
        hollow -= prism(circle(8, *screw), 0, top + 2)
    body -= hollow + prism(bore, -1, top + 1)

    windows = [slot(9, 18, 0, z) for z in range(56, int(chin) - 12, 27)]
    dial = placed(_dial(), 0, neck + HEAD_HEIGHT / 2)
    for quarter in range(4):
        body += _on_side(dial, _HEAD / 2 - 1, _HEAD / 2 + _RELIEF, quarter)
        for window in windows:
            body -= _on_side(window, _SHAFT / 2 - _RELIEF, _SHAFT / 2 + 1, quarter)
    body -= prism(_holes(bought.M3_PILOT, FOOT_SCREWS), -1, _PILOT_DEPTH)
    return body - prism(_holes(bought.M3_PILOT, CAP_SCREWS), top - _PILOT_DEPTH, top + 1)


def cap(*, has_knob: bool) -> Manifold:
    """The tower's cap. A square pocket keeps the module from turning; the nut is on top."""
    top, seat, (across, deep) = CAP_THICKNESS, CAP_THICKNESS - UNDER_NUT, _SCREW_HEAD
    side = KNOB.body + 0.6
    pocket = prism(rectangle(side, side), -1, seat)
    for quarter in range(4):  # for the locating tab, whichever side that is on
        pocket += prism(placed(rectangle(2, 3, KNOB.body / 2), 0, 0, 90 * quarter), -1, seat + 1)
    holes = _holes(bought.M3_CLEAR, CAP_SCREWS)
    if has_knob:
        holes |= circle(KNOB.bush + bought.HOLE_PLAY)
    plate = prism(rectangle(_HEAD, _HEAD) - holes, 0, top)
    heads = prism(_holes(across, CAP_SCREWS), top - deep, top + 1)
    return plate - heads - pocket.rotate((0, 0, PINS_ANGLE)) if has_knob else plate - heads


def cap_as_printed(*, has_knob: bool) -> Manifold:
    return cap(has_knob=has_knob).rotate((180, 0, 0)).translate((0, 0, CAP_THICKNESS))


def wheel() -> Manifold:
    """The knob's wheel. It has no index mark, as the knob has no end stops."""
    step = 360 / _HOURS
    rim, crown = (shapely.Point(0, 0).buffer(r, quad_segs=18) for r in (_WHEEL_DIAMETER / 2, 10))
    grips = [placed(circle(9, _WHEEL_DIAMETER / 2 + 1.5), 0, 0, step * h) for h in range(_HOURS)]
    # The roof draws a palm to the middle, over the shaft.
    body = loft((rim, 0), (rim, _DRUM_HEIGHT), (crown, _WHEEL_HEIGHT))
    body -= prism(shapely.union_all(grips), -1, _WHEEL_HEIGHT)
    tip = KNOB.bush_height + KNOB.shaft_length - UNDER_NUT - WHEEL_GAP
    bore, over_nut = shaft_outline(_PUSH_FIT), circle(KNOB.nut + 1.5)
    recess = loft((over_nut, -1), (over_nut, KNOB.nut_height), (grown(bore, -0.1), 7.8))
    return body - recess - prism(bore, 0, tip)


def shaft_outline(play: float = 0) -> Polygon:
    flat = KNOB.across_flat - KNOB.shaft / 2 + play / 2
    return one_piece(circle(KNOB.shaft + play) & rectangle(20, 20, flat - 10))


def _dial() -> BaseGeometry:
    """A clock face with no hands, as the OLED tells the hour."""
    ticks = (placed(rectangle(3, 1.2, 6.5), 0, 0, 360 / _HOURS * h) for h in range(_HOURS))
    return shapely.union_all([circle(21) - circle(18), circle(4), *ticks])


def _holes(diameter: float, places: tuple[tuple[float, float], ...]) -> BaseGeometry:
    return shapely.union_all([circle(diameter, *place) for place in places])


def _on_side(shape: BaseGeometry, near: float, far: float, quarter: int) -> Manifold:
    """A shape drawn upright, between two distances from the tower's axis."""
    return prism(shape, near, far).rotate((90, 0, 90 * quarter))
