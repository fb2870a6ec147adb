"""Who plays for each seat, as people sit out, come back and join late."""

from msgspec import Struct

from pi_app.engine.referee import Buzzer, Move, Setup, require, require_seat, with_seat


class SitOut(Move, frozen=True, tag="sit_out"):
    """A player leaves the table for now, and keeps their seat."""

    is_main = False
    buzzer: Buzzer  #: Who leaves.


class JoinIn(Move, frozen=True, tag="join"):
    """A player comes back to their seat, or a latecomer takes one."""

    is_main = False
    buzzer: Buzzer  #: Who joins.
    seat: int  #: The seat that they take.


class Roster(Struct, frozen=True):
    """Each seat's buzzers, and those that are away. A referee keeps one in its state."""

    seats: tuple[tuple[int, ...], ...]  #: Each seat's buzzers.
    away: frozenset[int] = frozenset()  #: The buzzers that sit out.

    @classmethod
    def at_start(cls, setup: Setup, seat_count: int) -> "Roster":
        """The header's buzzers. If it lacks some seat's, each seat has the buzzer of its number."""
        if len(setup.buzzers) == seat_count and all(setup.buzzers):
            return cls(setup.buzzers)
        return cls(tuple((seat,) for seat in range(1, seat_count + 1)))

    def present(self, seat: int) -> tuple[int, ...]:
        """The seat's buzzers that are not away."""
        buzzers = self.seats[seat - 1]
        return tuple(b for b in buzzers if b not in self.away) if self.away else buzzers

    def seat_of(self, buzzer: int) -> int | None:
        """The buzzer's seat, even while it is away, or None if it has never joined."""
        return next((n for n, seat in enumerate(self.seats, start=1) if buzzer in seat), None)

    def after(self, move: SitOut | JoinIn) -> "Roster":
        """The roster after a move. A `JoinIn` to the seat after the last adds that seat.

        Raises `IllegalMove` if the move makes no sense. How few may remain is the game's to say.
        """
        buzzer, seat = move.buzzer, self.seat_of(move.buzzer)
        if isinstance(move, SitOut):
            require(seat and buzzer not in self.away, f"buzzer {buzzer} is not playing")
            return Roster(self.seats, self.away | {buzzer})
        if seat is not None:
            require(buzzer in self.away, f"buzzer {buzzer} is already playing")
            require(move.seat == seat, f"buzzer {buzzer} belongs to seat {seat}")
            return Roster(self.seats, self.away - {buzzer})
        require_seat(move.seat, len(self.seats) + 1)
        seats = self.seats if move.seat <= len(self.seats) else (*self.seats, ())
        return Roster(with_seat(seats, move.seat, (*seats[move.seat - 1], buzzer)), self.away)
