"""A moment in a game of Small World."""

from msgspec import Struct

from pi_app.games.small_world.rules.edition import Edition
from pi_app.games.small_world.rules.moves import Miss
from pi_app.games.small_world.rules.world import UNFLIPPED
from pi_app.plugin.rules import Roster


class Deal(Struct, frozen=True, kw_only=True):
    """What the dealer keeps, beside the scores."""

    edition: Edition
    pile: tuple[str, ...]  # top card first
    hands: tuple[tuple[str, ...], ...]  # by team
    boats: tuple[int, ...]  # each team's space
    has_sailed: bool = False  # this turn
    clocks_due: int = 0  # Clock cards drawn, for which the wheel has yet to turn
    drawn: tuple[str, ...] = ()  # this turn, with any Clock cards
    tried: tuple[str, ...] = ()  # this turn: a card for each wrong try
    resting: frozenset[str] = frozenset()  # out of tries until the team's next turn
    misses: tuple[Miss, ...] = ()  # every wrong try of the game
    matched: tuple[tuple[str, ...], ...]  # the Pictures in each team's tray
    hinted: tuple[frozenset[str], ...]  # the cards that each team has asked about
    # The cards whose scene a team has spotted, or a hint has named.
    revealed: frozenset[str] = frozenset()
    # For each team, the scenes that it had finished with when its last turn ended.
    searched: tuple[tuple[str, ...], ...]


class State(Struct, frozen=True, kw_only=True):
    scores: tuple[int, ...]  # the cards in each tray
    clock_cards: tuple[int, ...]  # how many of those are Clock cards
    team: int
    roster: Roster
    turn_number: int = 1
    clock: int = 1
    flipped: tuple[bool, ...] = UNFLIPPED
    over: bool = False
    deal: Deal | None = None
