"""Where a game stands, in terms that every game shares."""

from msgspec import Struct


class Standing(Struct, frozen=True, kw_only=True):
    """Seats count from 1. A team is one seat."""

    players: tuple[str, ...]
    scores: tuple[int, ...]
    turn: int | None  # None once the game is over, or while it is nobody's
    over: bool = False
    winners: tuple[int, ...] = ()
    # Each seat's quickest buzz that the table accepted. Empty in a game with no races.
    best_reactions_ms: tuple[int | None, ...] = ()
