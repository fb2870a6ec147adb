"""The rules. They do no I/O and read no clock, so a record always replays alike."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from pi_app.plugin.rules import Chance, Move, Name, Referee, Setup, Standing, require, with_seat

CREATURES = ("bunny", "dragon", "ghost", "octopus", "robot", "snail")
PLACES = {1: "tree", 2: "tent", 3: "castle", 4: "boat"}  # by board
ROUNDS = {"easy": (2, 3, 4), "tricky": (4, 5, 6)}  # how many creatures hide in each
# Seconds that a lamp is late for the next creature. So the smallest player gets a go, and
# quick guessers can't shut out a slow player who looked.
FINDER_WAITS, GUESSER_WAITS = 2, 1


class PeekSetup(Setup, frozen=True, kw_only=True):
    game: str = "hide-and-peek"
    players: tuple[Name, ...]
    level: Literal["easy", "tricky"] = "easy"


class Hide(Move, frozen=True, tag="hide"):
    """Night falls."""


class Buzz(Move, frozen=True, tag="buzz"):
    seat: int


class Peek(Move, frozen=True, tag="peek"):
    board: int | None  # None if the player chose nothing in time


class GiveUp(Move, frozen=True, tag="give-up"):
    """Nobody buzzed in time."""


class Hider(NamedTuple):
    creature: str
    board: int


class State(NamedTuple):
    scores: tuple[int, ...]
    waits: tuple[int, ...]  # for each seat
    round: int  # from 0
    hiding: tuple[Hider, ...]  # the first is the one to find; empty once the game is over
    found: tuple[Hider, ...] = ()
    is_night: bool = False
    peeking: int | None = None  # the seat that buzzed
    missed: frozenset[int] = frozenset()  # the seats that have had their peek for this creature


class PeekReferee(Referee[State]):
    def __init__(self, setup: PeekSetup) -> None:
        self.setup = setup
        self.seats = range(1, len(setup.players) + 1)

    def start(self) -> State:
        zeros = (0,) * len(self.seats)
        return State(scores=zeros, waits=zeros, round=0, hiding=self._deal(0))

    def legal_moves(self, state: State) -> Iterator[Move]:
        if state.peeking:
            yield from map(Peek, (*PLACES, None))
        elif state.is_night:
            yield from (Buzz(seat) for seat in self.seats if seat not in state.missed)
            yield GiveUp()
        elif state.hiding:
            yield Hide()

    def apply(self, state: State, move: Move) -> State:
        require(move in self.legal_moves(state), f"{move} can't be played now")
        if isinstance(move, Hide):
            return state._replace(is_night=True)
        if isinstance(move, Buzz):
            return state._replace(peeking=move.seat)
        if (seat := state.peeking) is None:
            return self._next_creature(state, finder=None)
        if move == Peek(state.hiding[0].board):
            scores = with_seat(state.scores, seat, state.scores[seat - 1] + 1)
            return self._next_creature(state._replace(scores=scores), finder=seat)
        state = state._replace(peeking=None, missed=state.missed | {seat})
        have_all_missed = len(state.missed) == len(self.seats)
        return self._next_creature(state, finder=None) if have_all_missed else state

    def standing(self, state: State) -> Standing:
        best = max(state.scores, default=0)
        leaders = tuple(seat for seat in self.seats if state.scores[seat - 1] == best > 0)
        return Standing(
            players=self.setup.players,
            scores=state.scores,
            turn=state.peeking,
            over=not state.hiding,
            winners=() if state.hiding else leaders,
        )

    def _next_creature(self, state: State, finder: int | None) -> State:
        scores, round, hiding = state.scores, state.round, state.hiding[1:]
        waits = tuple(
            FINDER_WAITS if seat == finder else GUESSER_WAITS * (seat in state.missed)
            for seat in self.seats
        )
        if not hiding:
            return State(scores, waits, round + 1, self._deal(round + 1))
        found = (*state.found, state.hiding[0])
        return State(scores, waits, round, hiding, found, is_night=True)

    def _deal(self, round: int) -> tuple[Hider, ...]:
        counts = ROUNDS[self.setup.level]
        if round == len(counts):
            return ()
        chance = Chance(self.setup.seed or 0, round)
        # Two may share a place, so that the last creature is never a giveaway.
        hiders = map(Hider, chance.shuffled(CREATURES), chance.shuffled([*PLACES, *PLACES]))
        return tuple(hiders)[: counts[round]]
