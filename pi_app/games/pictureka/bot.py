"""How bots play Pictureka!"""

from pi_app.bots.fingers import Hands, Moves
from pi_app.engine.chance import Chance
from pi_app.engine.menu import Menu
from pi_app.engine.step import Step
from pi_app.games.pictureka.steps.auction import Auction
from pi_app.games.pictureka.steps.claim import Claim
from pi_app.games.pictureka.steps.race import Race
from pi_app.games.pictureka.steps.search import Judge, Searching
from pi_app.games.pictureka.steps.table import PicturekaTable
from pi_app.games.pictureka.steps.tiles import PickTiles

BOLDEST_BID = 6


def act(hands: Hands, step: Step, table: PicturekaTable, chance: Chance) -> Moves:
    buzzer = chance.choice(sorted(table.lamps))
    match step:
        case Auction() if table.turn.count >= chance.below(BOLDEST_BID + 1):
            yield from hands.hold(buzzer)
        case Auction() | PickTiles():
            yield from hands.turn(chance.below(3))
            yield from hands.tap(buzzer)
        case Searching():
            yield from _search(hands, step, table, chance)
        case Race():
            yield from _race(hands, step, chance)
        case Claim():
            yield from hands.choose("Yes" if chance.below(4) else "No")
        case Judge():
            yield from hands.click()
        case Menu():  # a real die
            yield from hands.turn_to(chance.below(len(step.items())))
            yield from hands.tap(buzzer)


def _search(hands: Hands, step: Searching, table: PicturekaTable, chance: Chance) -> Moves:
    """Find what this bot is able to, and then wait for the timer."""
    able = chance.below(10)
    if table.dealer:
        able = min(able, len(table.dealer.answers(table.state)))
    buzzer = min(table.lamps)
    while table.host.step is step:
        yield chance.between(0.3, 1.5)
        if table.turn.found < able and table.host.step is step:
            yield from hands.tap(buzzer)


def _race(hands: Hands, step: Race, chance: Chance) -> Moves:
    yield chance.between(0.2, 3)
    lit = sorted(step.view().lamps)
    if not lit or not chance.below(12):
        yield from hands.click()
        return
    for buzzer in lit:
        bounce_ms, after_ms = chance.between(0, 8), chance.between(0, 40)
        hands.pins.press(buzzer, hold_ms=60, bounce_ms=bounce_ms, after_ms=after_ms)
    yield 0.5
