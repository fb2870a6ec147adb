"""The sizes of the parts that the enclosure must fit. `sizes` says how each is known."""

from typing import NamedTuple

from wiring.guide_data.facts import Footprint


class Servo(NamedTuple):
    length: float  # of the body, without its ears
    width: float
    drop: float  # from the top of the ears to the bottom of the body
    rise: float  # from the top of the ears to the top of the horn
    horn_length: float  # the two-armed one, tip to tip

    @property
    def middle(self) -> float:
        """From the shaft to the middle of the body."""
        return self.length / 2 - SHAFT_FROM_END


class Encoder(NamedTuple):
    """A KY-040 module. Its pins lie flat, and point away from the shaft."""

    board: tuple[float, float] = (26.0, 20.0)
    plugs_reach: float = 31.0  # from the shaft to the far end of the jumpers' sockets
    body: float = 12.0  # square
    body_height: float = 6.5
    bush: float = 7.0
    bush_height: float = 7.0
    nut: float = 11.5  # across its corners, or its washer
    nut_height: float = 2.6  # with its washer
    shaft: float = 6.0
    across_flat: float = 4.5
    shaft_length: float = 13.0  # above the bush
    flat_length: float = 10.0
    travel: float = 1.0  # the most that a click may need


SERVOS = {"sg90": Servo(23.0, 12.2, 19.0, 13.5, 34.0), "mg90s": Servo(22.8, 12.4, 21.5, 13.0, 37.0)}
SHAFT_FROM_END = 6.0
EAR_HOLE_PITCH = (27.0, 29.0)  # least, most
HORN_HUB, HORN_TIP = 7.2, 4.4

PI = Footprint(85.0, 56.0, 45.0, (58.0, 49.0))
PI_ZERO = Footprint(65.0, 30.0, 45.0, (58.0, 23.0))
STRIPBOARD = Footprint(95.0, 64.0, 40.0)
BREADBOARD = Footprint(55.0, 165.0, 40.0)  # it lies from front to back
NANO = Footprint(45.0, 18.0, 45.0)
AMPLIFIER = Footprint(22.0, 22.0, 40.0)
SPEAKER = Footprint(100.0, 50.0, 45.0)

KNOB = Encoder()
BUTTON_DEPTH = 66.0  # below the bezel, with the spade connectors on
SMALL_BUTTON_HOLE = 24.0  # for those that stand in for the knob
SWITCH_HOLE = (19.2, 13.0)  # for a KCD1-104
FOOT = (20.0, 8.0)  # across, high: taller than a splice plate under the floor
LARGEST_PLUG = (24.0, 14.0)
HOLE_PLAY = 0.4  # round a servo's body, or the knob's bush

# The print kit's waterway is four strips, with a square bend at each corner.
STRIP_LENGTH, STRIP_WIDTH = 240.0, 53.0
STRIP_BANKS = (7.0, 41.0)  # from the inner edge

# Holes for screws: one to pass through, or one to cut its own thread in.
M2_CLEAR, M2_5_CLEAR, M3_CLEAR, M3_PILOT = 2.3, 2.9, 3.4, 2.7
M3_WASHER = 9.0
M3_NUT = (5.5, 2.4)  # across its flats, thick
