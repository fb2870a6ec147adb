"""What is on the scene boards, for the big screen, the simulator and the printer alike."""

from buzztower_hide_and_peek.rules import PLACES
from pi_app.plugin.content import Placed

SKY = {False: "#bfe8ff", True: "#5650a8"}  # by whether it is night
GRASS = {False: "#a5e08a", True: "#3f7a78"}
WATER = {False: "#62c8ea", True: "#35609c"}
HORIZON = 0.7  # down the board


def shows_night(board: int, is_back: bool) -> bool:
    """At home, the front of the table sees the backs of boards 1 and 2, so those show day."""
    return is_back != (board <= 2)


def ground(board: int, is_night: bool) -> str:
    return (WATER if PLACES[board] == "boat" else GRASS)[is_night]


def scenery(board: int, is_night: bool, aspect: float) -> list[Placed]:
    """The pictures on one side of a board, whose width over its height is `aspect`."""
    return [
        Placed("moon" if is_night else "sun", 0.87 if board <= 2 else 0.13, 0.15, 0.2, 0),
        Placed(PLACES[board], 0.5, 0.46, 0.72 / aspect, 0),
    ]
