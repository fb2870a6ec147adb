"""The shoebox's dimensions. The origin is the middle of the deck; the front is towards -y.

The boards stand as in the laser-cut cabinet, which is wider than any shoebox. So the box holds the
electronics, and its lid carries a larger deck, with a leg under each corner.
"""

import math
from itertools import accumulate
from typing import NamedTuple

from hardware.enclosure import bought
from hardware.enclosure.paper.marks import Point, place, placed, rectangle
from hardware.enclosure.plan import BUZZER_BRIM, TOWER_RADIUS, Bay, Pivot, Plan, rounded_up

THIN_CARD = 0.5  # a cereal box
CAP_PLIES = 4
BOX_DEPTHS = (90, 140)  # least, most
DRAWN_DEPTH = 110.0  # of the box in the pictures
POST_FACE, PROP_AT = 36.0, (0.0, 8.0)
WIRE_HOLE, WIRE_HOLE_AT = 15.0, (0.0, -21.0)
TOWER_FLAP = 18.0
JAW_LENGTH = 26.0
DESK_TILT, DESK_TONGUE = 45.0, 45.0
PLUGS_WIDTH = 13.0  # the knob's five, side by side

_LEAST_BOX = (310, 190)
_GAP = 10.0
_TOWER_OVER_BOARD = 60  # a holder's height, and room for a hand on the knob


class Fold(NamedTuple):
    """A strip that folds into a tube.

    It is scored on the outside and hinges on its inner skin, so a panel's width is the tube's
    inside measure, whatever the card's thickness.
    """

    widths: tuple[float, ...]
    turns: tuple[float, ...]  # in degrees, after each panel

    @property
    def profile(self) -> list[Point]:
        """The tube's corners, from the strip's first edge to its last."""
        points = [(0.0, 0.0)]
        for width, heading in zip(self.widths, accumulate((0.0, *self.turns)), strict=False):
            points.append(place((width, 0), *points[-1], heading))
        return points


def tower_outline() -> list[Point]:
    """From above. Its faces look at the boards, so its corners point between them."""
    return placed(rectangle(2 * TOWER_RADIUS, 2 * TOWER_RADIUS), 0, 0, 45)


def regular_tube(sides: int, face: float) -> Fold:
    return Fold((face,) * sides, (360 / sides,) * sides)


def wedge(slope: float, tilt: float) -> Fold:
    """A right triangle: the slope, the level side, then the upright."""
    level, upright = place((slope, 0), 0, 0, tilt)
    return Fold((slope, level, upright), (180 - tilt, 90, 90 + tilt))


class Shoebox:
    """The dimensions of each piece of card."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.card = plan, plan.sheet
        self.plies = 2 if self.card < 5 else 1  # of the deck, and of a buzzer's top
        self.button_boxes = len(plan.leads) + len(plan.front_buttons)

        self.tower = regular_tube(4, 2 * (TOWER_RADIUS - self.card))
        self.tower_height = plan.sizes.board_height_mm + _TOWER_OVER_BOARD
        to_corner = self.tower.widths[0] / math.sqrt(2)
        # The knob stands back from the corner that its plugs point into, if they need the room.
        self.knob_shift = max(0.0, bought.KNOB.plugs_reach + PLUGS_WIDTH / 2 + 2 - to_corner)
        self.post = regular_tube(3, POST_FACE)
        self.buzzer = regular_tube(4, plan.buzzer_side)
        self.buzzer_top = plan.buzzer_side + 2 * self.card
        self.buzzer_base = self.buzzer_top + 2 * BUZZER_BRIM

        self.jaw = wedge(max(plan.jaw_height, 15) / 0.8, math.degrees(math.asin(0.8)))
        self.slot = plan.sizes.board_thickness_mm + 2 * THIN_CARD  # between the jaws' uprights
        horn = plan.servo.horn_length if plan.servo else 34
        self.pad = (horn + 12, self.slot + 2 * self.jaw.widths[1] + 6)

        width, height = plan.oled_window or (0, 0)
        self.desk, self.desk_width = wedge(height + 40, DESK_TILT), width + 40

        self.bays = self._bays()
        self.inside = self._least_inside()
        self.middle = 2 * (plan.pivots[0].x + 30)  # the side of the deck's template

    @property
    def deck_margin(self) -> float:
        """Between the deck's template and each of its edges."""
        return (self.plan.side - self.middle) / 2

    def post_outline(self, x: float, y: float) -> list[Point]:
        """From above, about its middle."""
        return placed(self.post.profile[:-1], x - POST_FACE / 2, y - POST_FACE / 12**0.5)

    def servo_hole(self, pivot: Pivot) -> list[Point]:
        """It lies along the box, to suit a narrow one, with the shaft at its inner end."""
        servo = self.plan.servo
        assert servo
        x = pivot.x + math.copysign(servo.middle, pivot.x)
        return rectangle(
            servo.length + bought.HOLE_PLAY, servo.width + bought.HOLE_PLAY, x, pivot.y
        )

    def _bays(self) -> list[Bay]:
        """The circuit is in front of the prop, the Pi to its left, and the rest to its right."""
        boards = {bay.name: bay.board for bay in self.plan.bays if bay.name != "Speaker"}
        bays, y = [], -5.0
        for name, given in boards.items():
            # Each lies along the box.
            board = given._replace(length=max(given.size), width=min(given.size))
            if name in ("Breadboard", "Stripboard"):
                bays.append(Bay(name, 0, -25 - board.width / 2, board))
            elif name == "Pi":
                # Well forward, as its power and HDMI plugs stand out towards the back wall.
                bays.append(Bay(name, -30 - board.length / 2, board.width / 2 - 18, board))
            else:
                bays.append(Bay(name, 35 + board.length / 2, y + board.width / 2, board))
                y += board.width + _GAP
        return bays

    def _least_inside(self) -> tuple[int, int]:
        """The box's length and width, for the boards on its floor and the servos in its lid."""
        points = [p for bay in self.bays for p in rectangle(*bay.board.size, bay.x, bay.y)]
        if self.plan.servo:
            points += self.servo_hole(self.plan.pivots[0])
        length, width = (
            max([least, *(rounded_up(2 * (abs(point[axis]) + 4), 10) for point in points)])
            for axis, least in enumerate(_LEAST_BOX)
        )
        return length, width
