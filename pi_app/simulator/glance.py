"""A snapshot of the mock cabinet, which is safe to hand to another thread."""

from typing import NamedTuple

from hardware.inputs.events import BUZZERS, Input
from hardware.mock.cabinet import MockCabinet
from pi_app.display.drawing.dots import DARK, dots_of
from pi_app.views.view import View
from wiring.config import BOARD_COUNT


class Glance(NamedTuple):
    buzzers: int  # how many are fitted
    lit: frozenset[int] = frozenset()
    pushed: frozenset[Input] = frozenset()
    clicks: int = 0  # how far the knob has been turned
    dots: bytes = DARK
    contrast: int = 255
    angles: tuple[float, ...] = (0,) * BOARD_COUNT
    view: View = View("")
    advice: str = ""  # how to mend a fault of the real USB devices


def glance_at(mock: MockCabinet, view: View, clicks: int = 0, advice: str = "") -> Glance:
    """Take the snapshot. Call it on the loop."""
    count = mock.config.buzzers.count
    return Glance(
        buzzers=count,
        lit=view.lamps if view.screen_lamps else frozenset(mock.pins.lit_lamps),
        pushed=frozenset(filter(mock.pins.is_closed, (*BUZZERS[:count], Input.KNOB_PUSH))),
        clicks=clicks,
        dots=dots_of(mock.i2c.panel.image()),
        contrast=mock.i2c.panel.contrast,
        angles=mock.board_angles,
        view=view,
        advice=advice,
    )


def is_number_dial(view: View) -> bool:
    """Whether its choices are numbers to dial, rather than a list."""
    return bool(view.choices) and view.choices[-1].label.isdecimal()


def clicks_for(arrow: str, view: View) -> int:
    """Right is clockwise. So is down in a list, but up where there is a number to raise."""
    is_list = view.choices and not is_number_dial(view)
    clockwise = ("right", "down" if is_list else "up")
    return 1 if arrow in clockwise else -1


def parts_of(advice: str) -> list[str]:
    """Its words, with each command apart and unquoted, to be typed as it stands."""
    return [text for part in advice.split("`") if (text := part.lstrip(",.").strip())]
