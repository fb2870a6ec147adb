"""Where a game stands, in terms that every game shares."""

from collections.abc import Sequence

from msgspec import UNSET, Struct, UnsetType


class Standing(Struct, frozen=True, kw_only=True):
    """Where a game stands. Seats count from 1, and a team is one seat.

    A subclass may add fields, which `buzztower replay --json` prints.
    """

    players: tuple[str, ...]  #: Each seat's name.
    scores: tuple[int, ...]  #: Each seat's score, as a whole number.
    #: The seat whose turn it is. None once the game is over, or while it is nobody's.
    turn: int | None
    over: bool = False  #: Whether the game has ended.
    winners: tuple[int, ...] = ()  #: The seats that have won.
    #: Each seat's quickest buzz that the table accepted. Empty in a game with no races.
    best_reactions_ms: tuple[int | None, ...] = ()
    reactions_within_ms: int | UnsetType = UNSET  #: How far out those may be, on USB buzzers.

    def details(self) -> Sequence[str]:
        """Lines that `buzztower replay` prints under the scores."""
        return ()
