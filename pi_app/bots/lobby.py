"""How bots set a game up."""

from collections.abc import Mapping
from typing import NamedTuple

from pi_app.bots.fingers import Actions, Fingers


class Plan(NamedTuple):
    """The game, its options and their values, each as the OLED names it."""

    game: str
    players: int = 2
    options: Mapping[str, str] = {}


def set_up(fingers: Fingers, plan: Plan) -> Actions:
    """From the first screen to the game's first step."""
    yield from fingers.choose(plan.game)
    for buzzer in range(1, plan.players + 1):
        yield from fingers.tap(buzzer)
    for option, value in plan.options.items():
        yield from fingers.choose(option)
        yield from fingers.choose(value)
        if fingers.view.line in ("On", "Off"):  # a list of ticks stays open
            yield from fingers.choose("Back")
    yield from fingers.choose("Start")
