"""How bots play Pictureka!"""

from pi_app.bots.fingers import Actions, Fingers
from pi_app.engine.chance import Chance
from pi_app.engine.menu import Menu
from pi_app.engine.step import Step
from pi_app.games.pictureka.steps.auction import Auction
from pi_app.games.pictureka.steps.claim import Claim
from pi_app.games.pictureka.steps.pick_tiles import PickTiles
from pi_app.games.pictureka.steps.race import Race
from pi_app.games.pictureka.steps.search import Judge, Searching
from pi_app.games.pictureka.steps.sitting import PicturekaSitting

BOLDEST_BID = 6


def act(fingers: Fingers, step: Step, sitting: PicturekaSitting, chance: Chance) -> Actions:
    buzzer = chance.choice(sorted(sitting.lamps))
    match step:
        case Auction() if sitting.turn.count >= chance.below(BOLDEST_BID + 1):
            yield from fingers.hold(buzzer)
        case Auction() | PickTiles():
            yield from fingers.turn(chance.below(3))
            yield from fingers.tap(buzzer)
        case Searching():
            yield from _search(fingers, step, sitting, chance)
        case Race():
            yield from _race(fingers, step, chance)
        case Claim():
            yield from fingers.choose("Yes" if chance.below(4) else "No")
        case Judge():
            yield from fingers.click()
        case Menu():  # a real die
            yield from fingers.turn_to(chance.below(len(step.items())))
            yield from fingers.tap(buzzer)


def _search(
    fingers: Fingers, step: Searching, sitting: PicturekaSitting, chance: Chance
) -> Actions:
    """Find what this bot is able to, and then wait for the timer."""
    able = chance.below(10)
    if sitting.dealer:
        able = min(able, len(sitting.dealer.answers(sitting.state)))
    buzzer = min(sitting.lamps)
    while sitting.host.step is step:
        yield chance.between(0.3, 1.5)
        if sitting.turn.found < able and sitting.host.step is step:
            yield from fingers.tap(buzzer)


def _race(fingers: Fingers, step: Race, chance: Chance) -> Actions:
    yield chance.between(0.2, 3)
    lit = sorted(step.view().lamps)
    if not lit or not chance.below(12):
        yield from fingers.click()
        return
    for buzzer in lit:
        bounce_ms, after_ms = chance.between(0, 8), chance.between(0, 40)
        fingers.pins.press(buzzer, hold_ms=60, bounce_ms=bounce_ms, after_ms=after_ms)
    yield 0.5
