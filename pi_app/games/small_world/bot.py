"""How bots play Small World."""

from pi_app.bots.fingers import Hands, Moves
from pi_app.engine.chance import Chance
from pi_app.engine.step import Step
from pi_app.games.small_world.rules.dealer import flip_card
from pi_app.games.small_world.rules.moves import EndTurn, Flip, Match
from pi_app.games.small_world.rules.referee import EVERY_FLIP
from pi_app.games.small_world.rules.tactics import careful_move
from pi_app.games.small_world.rules.world import FLIPS, SCENE_OF
from pi_app.games.small_world.scenes.emblems import title_of
from pi_app.games.small_world.steps.box_turn import CLICKS_FOR_A_CLOCK, WHEEL_REST_SECONDS, BoxTurn
from pi_app.games.small_world.steps.hand import Hand
from pi_app.games.small_world.steps.matching import PickScene
from pi_app.games.small_world.steps.table import SmallWorldTable
from pi_app.views.view import BoardPlan, Figure, FlipCard, Picture


def act(hands: Hands, step: Step, table: SmallWorldTable, chance: Chance) -> Moves:
    if isinstance(step, BoxTurn):
        yield from _imagine_a_card(hands, table, chance)
    elif isinstance(step, Hand):
        yield from _play_carefully(hands, table)
    elif isinstance(step, PickScene):  # someone else's card, which may be in another room
        yield from hands.choose("Back")
    else:
        yield from hands.click()


def _imagine_a_card(hands: Hands, table: SmallWorldTable, chance: Chance) -> Moves:
    """In box play there are no cards to see, so the bots make theirs up."""
    buzzer, luck = chance.choice(sorted(table.lamps)), chance.below(100)
    if luck < 43:
        yield from hands.tap(buzzer)
    elif luck < 55:
        yield from hands.turn(CLICKS_FOR_A_CLOCK + chance.below(6))
        yield WHEEL_REST_SECONDS
    elif luck < 62:
        yield from hands.click()
        yield from _pick(hands, BoardPlan(frozenset(chance.choice(EVERY_FLIP).boards)))
    else:
        yield from hands.hold(buzzer)


def _play_carefully(hands: Hands, table: SmallWorldTable) -> Moves:
    match move := careful_move(table.state, table.setup.ends_at):
        case Match(cards=(card,)):
            yield from _pick(hands, Picture(card))
            yield from hands.choose(title_of(SCENE_OF[card]))
        case Flip(boards):
            yield from _pick(hands, FlipCard(FLIPS[flip_card(move)]))
            yield from _pick(hands, BoardPlan(frozenset(boards)))
        case EndTurn():
            yield from hands.hold(min(table.lamps))
        case _:
            yield from hands.choose("Sail")


def _pick(hands: Hands, figure: Figure) -> Moves:
    figures = [choice.figure for choice in hands.daemon.host.step.view().choices]
    yield from hands.turn_to(figures.index(figure))
    yield from hands.click()
