"""The moves of Small World."""

from pi_app.plugin.rules import Correct, Move

MAX_MATCH = 99


class Clock(Move, frozen=True, tag="clock"):
    pass


class Flip(Move, frozen=True, tag="flip"):
    boards: tuple[int, ...]


class Match(Move, frozen=True, tag="match"):
    count: int
    cards: tuple[str, ...] = ()


class EndTurn(Move, frozen=True, tag="end_turn"):
    pass


class Sail(Move, frozen=True, tag="sail"):
    """In a dealt game, the boat moves on and its team draws."""

    is_main = False


MOVES = (Clock, Flip, Match, EndTurn, Sail, Correct)
