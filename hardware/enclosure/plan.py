"""Lays out the enclosure. The origin is the middle of the underside; the front is towards -y."""

import math
from typing import NamedTuple

from hardware.enclosure import bought
from wiring.config import Config
from wiring.drivers.kinds import wiring_of
from wiring.enclosure_limits import jaw_height
from wiring.guide.circuits.switch import has_switch
from wiring.guide.drivers import facts_of
from wiring.guide.harness import harness
from wiring.guide.terminals import has_circuit_board
from wiring.guide_data.facts import Footprint

ROOMS = ("pink", "blue", "yellow", "green")  # anticlockwise from the front
DECK_LIFT = 150.0  # slack in the wires, so that the deck lifts far enough to reach under it
FINGER_GAP = 12.0  # the least between a turning board and another, or the tower
TOWER_RADIUS = 30.0  # towards each board, up to the board's top
CORBEL_HEIGHT, HEAD_HEIGHT = 21.0, 25.0  # the tower widens, then houses the knob
HEADROOM = 68.0  # from the floor to the deck
HORN_POCKET = 2.5  # how deep the horn sits in its holder
SPEAKER_X, CABLES_X, SWITCH_X, PROP_X = -112.0, -60.0, -120.0, 12.0
FIRST_BUTTON_X = 56.0
HOOD_CHEEK = 7.0  # thick enough for a screw
BUZZER_BRIM = 18.0  # how far a buzzer's floor stands out, so that a slap doesn't tip it

_BANK = 6.0  # between a turning board and the waterway
_LEAD_PITCH = 45.0
_COMMON_STOCK = (600, 450)
_LEAF_LENGTH = 22.0  # a shorter spring would be bent too sharply
_THINNEST_BOARD, _GRIP_RANGE = 0.6, 2.6
_BESIDE_WINDOW, _ABOVE_WINDOW = 12.0, 14.0  # room for the OLED's circuit board
_TALLEST_OPENING = 52.0


class Pivot(NamedTuple):
    x: float
    y: float

    @property
    def angle(self) -> float:
        """The angle of its diagonal, anticlockwise from +x."""
        return math.degrees(math.atan2(self.y, self.x))


class Bay(NamedTuple):
    """A part's place on the floor."""

    name: str
    x: float
    y: float
    board: Footprint

    @property
    def holes(self) -> list[tuple[float, float]]:
        if not self.board.hole_pitch:
            return []
        along, across = self.board.hole_pitch
        right = self.x + self.board.length / 2 - (self.board.width - across) / 2
        return [(x, self.y + side * across / 2) for x in (right - along, right) for side in (-1, 1)]


class Lead(NamedTuple):
    """Where a buzzer's lead leaves the cabinet."""

    seat: int
    side: int  # -1 for the left wall, 1 for the right
    y: float


class Hood(NamedTuple):
    """The OLED's hood, halfway up the front wall."""

    window: tuple[float, float]
    x: float = 0

    @property
    def opening(self) -> tuple[float, float]:
        """Its hollow, and the hole in the wall behind it."""
        width, height = self.window
        return width + 2 * _BESIDE_WINDOW, min(height + 2 * _ABOVE_WINDOW, _TALLEST_OPENING)

    @property
    def screws(self) -> list[float]:
        return [self.x + side * (self.opening[0] + HOOD_CHEEK + 1) / 2 for side in (-1, 1)]


class Plan:
    """The enclosure's dimensions and positions, for a config that was loaded `to_build`."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self.sizes = sizes = config.enclosure
        self.sheet = sizes.sheet_mm
        self.servo = bought.SERVOS[sizes.servo] if wiring_of(config).servos.is_fitted else None
        self.facts = facts_of(config)
        self.oled_window = self.facts.oled.window_mm
        self.has_knob = not self.facts.knob.is_ready_made
        self._has_circuit_board = has_circuit_board(harness(config))
        self.front_buttons = self.facts.knob.front_buttons
        self.has_speaker = config.pi != "none" and config.sound.output in ("usb", "jack", "i2s")
        self.has_switch = has_switch(config)
        self.hood = _hood(self.oled_window, beside_buttons=bool(self.front_buttons))

        self.jaw_height = jaw_height(sizes)
        overhang = sizes.board_height_mm * sizes.fit_mm / self.jaw_height
        self.sweep = math.hypot(sizes.board_width_mm / 2, sizes.board_thickness_mm / 2 + overhang)
        # No two swept circles meet, so the boards may turn together or stop anywhere.
        from_neighbours = self.sweep + FINGER_GAP / 2
        from_tower = (self.sweep + FINGER_GAP + TOWER_RADIUS) / math.sqrt(2)
        offset = math.ceil(max(from_neighbours, from_tower))
        self.pivots = [
            Pivot(x * offset, y * offset) for x, y in ((1, 1), (1, -1), (-1, -1), (-1, 1))
        ]
        self.island = max(round(2 * (offset + self.sweep + _BANK)), bought.STRIP_LENGTH)
        self.side = self.island + 2 * bought.STRIP_WIDTH
        self.inside = self.side / 2 - self.sheet  # from the middle to a wall
        self.height = HEADROOM + 2 * self.sheet

        # A holder that is turned by hand has a thicker foot, for its screw.
        self.holder_foot = HORN_POCKET + 3 if self.servo else 8.0
        self.holder_z = self.height + (
            self.servo.rise - HORN_POCKET - self.sheet if self.servo else 0
        )
        self.holder_seat = self.holder_foot + max(_LEAF_LENGTH - self.jaw_height, 5)
        thinnest = max(round(sizes.board_thickness_mm - 1.4, 2), _THINNEST_BOARD)
        self.grip = thinnest, round(thinnest + _GRIP_RANGE, 2)  # the boards that a holder takes
        self.board_z = self.holder_z + self.holder_seat
        board_top = self.board_z + sizes.board_height_mm - self.height
        # It widens only above the boards, which also lifts a hand on the wheel clear of them.
        self.tower_height = math.ceil(board_top) + 4 + CORBEL_HEIGHT + HEAD_HEIGHT

        nut_room = sizes.button_hole_mm + 16 + 2 * self.sheet
        self.buzzer_side = max(sizes.button_mm + 12, nut_room, 72)
        self.buzzer_height = bought.BUTTON_DEPTH + 2 * self.sheet

    @property
    def stock(self) -> tuple[int, int]:
        """The sheet to buy: a common size, or one for the whole deck, but within the bed."""
        whole = rounded_up(self.side + 7, 50)
        width, height = (
            min(max(common, whole), math.floor(bed))
            for common, bed in zip(_COMMON_STOCK, self.sizes.bed_mm, strict=True)
        )
        return width, height

    @property
    def feet(self) -> list[tuple[float, float]]:
        """Under each corner, and under the prop."""
        return [*_corners(self.inside - 14), (PROP_X, 0)]

    @property
    def buzzer_feet(self) -> list[tuple[float, float]]:
        return _corners(self.buzzer_side / 2 + BUZZER_BRIM - bought.FOOT[0] / 2 - 1)

    @property
    def bays(self) -> list[Bay]:
        """Each board's place on the floor: near the front, to keep the OLED's wires short."""
        config, front = self.config, -self.inside
        servo_board = self.facts.servos.footprint
        encoder = self.facts.buzzers.footprint or self.facts.knob.footprint
        pi = bought.PI_ZERO if config.pi == "zero2" else bought.PI
        circuit = Bay("Stripboard", 95, front + 95, bought.STRIPBOARD)
        if self.sizes.circuit_board == "breadboard":
            circuit = Bay("Breadboard", 117, front + 128, bought.BREADBOARD)
        speaker_y = front + 26 + self.sheet  # a splice plate may pass in front of it
        bays = (
            (Bay("Pi", -60, front + 135, pi), config.pi != "none"),
            (circuit, self._has_circuit_board),
            (encoder and Bay("Encoder", -70, front + 205, encoder), True),
            (servo_board and Bay("Servo board", 0, front + 70, servo_board), True),
            (Bay("Nano", 60, front + 160, bought.NANO), config.uses_bridge),
            (Bay("Amp", -75, front + 80, bought.AMPLIFIER), config.sound.output == "i2s"),
            (Bay("Speaker", SPEAKER_X, speaker_y, bought.SPEAKER), self.has_speaker),
        )
        return [bay for bay, is_fitted in bays if bay and is_fitted]

    @property
    def is_needed(self) -> bool:
        """False if there is nothing to house, as with handsets on a laptop."""
        return bool(self.bays or self.leads or self.has_knob)

    @property
    def leads(self) -> list[Lead]:
        """Seats run clockwise from the front, up the left wall and down the right."""
        count = 0 if self.facts.buzzers.is_ready_made else self.config.buzzers.count
        left = math.ceil(count / 2)
        return [
            Lead(seat, -1, (seat - 1) * _LEAD_PITCH)
            if seat <= left
            else Lead(seat, 1, (count - seat) * _LEAD_PITCH)
            for seat in range(1, count + 1)
        ]


def rounded_up(length: float, step: int) -> int:
    return step * math.ceil(length / step)


def _hood(window: tuple[float, float] | None, *, beside_buttons: bool) -> Hood | None:
    if window is None:
        return None
    room = FIRST_BUTTON_X - bought.SMALL_BUTTON_HOLE / 2 - 4 - HOOD_CHEEK
    return Hood(window, min(0, room - Hood(window).opening[0] / 2) if beside_buttons else 0)


def _corners(reach: float) -> list[tuple[float, float]]:
    return [(x, y) for x in (-reach, reach) for y in (-reach, reach)]
