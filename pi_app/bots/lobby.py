"""How bots set a game up."""

from collections.abc import Mapping
from typing import NamedTuple

from pi_app.bots.fingers import Hands, Moves


class Plan(NamedTuple):
    """The game, its options and their values, each as the OLED names it."""

    game: str
    players: int = 2
    options: Mapping[str, str] = {}


def set_up(hands: Hands, plan: Plan) -> Moves:
    """From the first screen to the game's first step."""
    yield from hands.choose(plan.game)
    for buzzer in range(1, plan.players + 1):
        yield from hands.tap(buzzer)
    for option, value in plan.options.items():
        yield from hands.choose(option)
        yield from hands.choose(value)
        if hands.daemon.host.step.view().line in ("On", "Off"):  # a list of ticks stays open
            yield from hands.choose("Back")
    yield from hands.choose("Start")
