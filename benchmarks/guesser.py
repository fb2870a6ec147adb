"""A Small World team that never looks at a scene, but forgets nothing that the cabinet says.

It uses every try and hint, remembers its misses, counts the cards matched in each scene, and
chooses Flips by their previews.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

from pi_app.games.small_world.rules import dealer
from pi_app.games.small_world.rules.knowledge import known_scene, ruled_out
from pi_app.games.small_world.rules.moves import AskHint, Clock, EndTurn, Flip, Match, Sail
from pi_app.games.small_world.rules.setup import SmallWorldSetup
from pi_app.games.small_world.rules.state import State
from pi_app.games.small_world.rules.subjects import CHILDREN
from pi_app.games.small_world.rules.world import SCENES
from pi_app.plugin.rules import Move

Odds = dict[str, float]  # that each scene shows a card

_SURE = 0.99


class Guesser:
    """It spends every hint, and picks Flips by their previews.

    It remembers its misses, and counts the cards that either team has matched in each scene. Each
    card gets all its tries each turn, in the likeliest scenes, or else next door.
    """

    def __init__(self, setup: SmallWorldSetup) -> None:
        self._setup = setup
        # A second-edition scene has two children and two animals.
        self._per_kind = 4 if setup.edition == 1 else 2
        self._matched: Counter[tuple[str, bool]] = Counter()

    def watch(self, state: State, move: Move) -> None:
        """A match shows everyone its scene."""
        for card in move.cards if isinstance(move, Match) else ():
            self._matched[dealer.deal_of(state).edition.homes[card], card in CHILDREN] += 1

    def move(self, state: State) -> Move:
        deal = dealer.deal_of(state)
        if deal.clocks_due:
            return Clock()
        cards = [card for card in dealer.pictures_of(state) if card not in deal.resting]
        odds = {card: self._odds(state, card) for card in cards}
        here = dealer.scenes_in_room(state)
        if sure := self._try(state, odds, here, at_least=_SURE):
            return sure
        if not deal.has_sailed:
            return Sail()
        unknown = {card: odds[card] for card in cards if not known_scene(state, card)}
        return (
            self._hint(state, unknown)
            or self._flip(state, odds)
            or self._try(state, odds, here)
            or self._try(state, unknown, dealer.scenes_next_door(state))
            or EndTurn()
        )

    def _odds(self, state: State, card: str) -> Odds:
        if scene := known_scene(state, card):
            return {scene: 1}
        missed = ruled_out(state, card)
        places = {
            scene: self._per_kind - self._matched[scene, card in CHILDREN]
            for scene in SCENES
            if scene not in missed
        }
        total = sum(places.values())
        return {scene: count / total for scene, count in places.items() if count}

    def _try(
        self, state: State, odds: dict[str, Odds], scenes: Sequence[str], at_least: float = 1e-9
    ) -> Move | None:
        tries = [(odds[card].get(scene, 0), card, scene) for card in odds for scene in scenes]
        chance, card, scene = max(tries, default=(0, "", ""))
        return dealer.attempt(state, card, scene) if chance >= at_least else None

    def _hint(self, state: State, cards: Iterable[str]) -> Move | None:
        """Early, when there is most time to use the answer, and for the least tried card."""
        allowed = [card for card in cards if dealer.may_ask_about(self._setup, state, card)]
        card = min(allowed, key=lambda card: len(ruled_out(state, card)), default=None)
        return AskHint(card) if card else None

    def _flip(self, state: State, odds: dict[str, Odds]) -> Move | None:
        """Kept to fetch a card that it knows, until the end is near: each is a point."""

        def worth(flip: Flip) -> float:
            scenes = dealer.scenes_after(state, flip)
            return sum(max(chances.get(scene, 0) for scene in scenes) for chances in odds.values())

        best = max(dealer.flips_of(state), key=worth, default=None)
        knows_a_card = any(max(chances.values()) >= _SURE for chances in odds.values())
        is_late = state.clock >= self._setup.ends_at - 1
        return best if best and (worth(best) >= _SURE or is_late or not knows_a_card) else None
