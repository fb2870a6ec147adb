"""The referee of Pictureka! It cannot see cards."""

from collections.abc import Iterator

from msgspec.structs import replace

from pi_app.games.pictureka.rules.board import COLOURS, Colour
from pi_app.games.pictureka.rules.moves import (
    DIE_FACES,
    MAX_BID,
    Arrange,
    Bid,
    Buzz,
    Pass,
    RollColour,
    RollNumber,
    Search,
    Skip,
    SkipTurn,
    Verdict,
)
from pi_app.games.pictureka.rules.setup import PicturekaSetup
from pi_app.games.pictureka.rules.state import Phase, State, Turn
from pi_app.plugin.rules import (
    Correct,
    IllegalMove,
    Move,
    Referee,
    Standing,
    require,
    require_seat,
    with_seat,
)

_OPENINGS = {"green": Phase.NUMBER, "red": Phase.AUCTION, "blue": Phase.RACE}


class PicturekaReferee(Referee[State]):
    def __init__(self, setup: PicturekaSetup) -> None:
        self._setup = setup
        self._seats = range(1, len(setup.players) + 1)

    def start(self) -> State:
        first, seat_count = self._setup.first, len(self._seats)
        return State(
            scores=(0,) * seat_count,
            best_reactions_ms=(None,) * seat_count,
            turn=Turn(number=1, roller=first, seat=first),
        )

    def apply(self, state: State, move: Move) -> State:  # noqa: C901 - one case for each move
        match state.turn.phase, move:
            case Phase.OVER, _:
                pass
            case Phase.ROLL, RollColour(colour):
                require(colour in self._colours(), "this game is played with blue cards only")
                return _with_turn(state, phase=_OPENINGS[colour], colour=colour)
            case Phase.NUMBER, RollNumber(number):
                require(1 <= number <= DIE_FACES, f"the die shows 1 to {DIE_FACES}, not {number}")
                return _with_turn(state, phase=Phase.SEARCH, count=number)
            case Phase.AUCTION, Bid() | Pass() as call:
                return self._auction(state, call)
            case Phase.SEARCH, Search(found, left_ms):
                return _with_turn(state, found=found, left_ms=left_ms)
            case Phase.SEARCH, Verdict(success):
                return self._judge_search(state, success)
            case Phase.RACE, Buzz(seat, reaction_ms):
                require_seat(seat, len(self._seats))
                require(seat not in state.turn.out, f"seat {seat} sits out this card")
                return _with_turn(state, phase=Phase.CLAIM, seat=seat, reaction_ms=reaction_ms)
            case Phase.CLAIM, Verdict(success):
                return self._accept_claim(state) if success else self._reject_claim(state)
            case (Phase.RACE, Skip()) | (_, SkipTurn()):
                return self._next_turn(state)
            case Phase.NUMBER | Phase.AUCTION | Phase.RACE, Arrange():
                return state
            case _, Correct(seat, score):
                require_seat(seat, len(self._seats))
                require(score <= self._setup.wins, f"nobody has over {self._setup.wins} wins")
                return self._with_score(state, seat, score)
        raise IllegalMove(state.turn.phase.value)

    def legal_moves(self, state: State) -> Iterator[Move]:
        turn = state.turn
        match turn.phase:
            case Phase.ROLL:
                yield from map(RollColour, self._colours())
            case Phase.NUMBER:
                yield from map(RollNumber, range(1, DIE_FACES + 1))
            case Phase.AUCTION:
                yield Pass(turn.seat)
                yield from (Bid(turn.seat, count) for count in range(turn.count + 1, MAX_BID + 1))
            case Phase.SEARCH | Phase.CLAIM:
                yield from (Verdict(True), Verdict(False))
            case Phase.RACE:
                yield Skip()
                yield from (Buzz(seat) for seat in self._seats if seat not in turn.out)

    def standing(self, state: State) -> Standing:
        over = state.turn.phase is Phase.OVER
        return Standing(
            players=self._setup.players,
            scores=state.scores,
            turn=None if over else state.turn.roller,
            over=over,
            winners=tuple(s for s in self._seats if state.scores[s - 1] >= self._setup.wins),
            best_reactions_ms=state.best_reactions_ms,
        )

    def _colours(self) -> tuple[Colour, ...]:
        return ("blue",) if self._setup.blue_only else COLOURS

    def _left_of(self, seat: int) -> list[int]:
        """The other seats, in turn order."""
        return [*self._seats[seat:], *self._seats[: seat - 1]]

    def _auction(self, state: State, call: Bid | Pass) -> State:
        turn = state.turn
        require(call.seat == turn.seat, f"seat {turn.seat} is to speak, not seat {call.seat}")
        if isinstance(call, Bid):
            require(1 <= call.count <= MAX_BID, f"a bid is 1 to {MAX_BID}, not {call.count}")
            require(call.count > turn.count, f"a bid must be higher than {turn.count}")
            turn = replace(turn, count=call.count, highest_bidder=call.seat)
        if isinstance(call, Pass) or self._setup.auction == "once":
            turn = replace(turn, out=turn.out | {call.seat})
        for seat in self._left_of(call.seat):
            if seat not in turn.out and seat != turn.highest_bidder:
                return replace(state, turn=replace(turn, seat=seat))
        if turn.highest_bidder is None:
            return self._next_turn(state)
        return replace(state, turn=replace(turn, phase=Phase.SEARCH, seat=turn.highest_bidder))

    def _judge_search(self, state: State, success: bool) -> State:
        seat = state.turn.seat
        score = state.scores[seat - 1]
        if success:
            score += 1
        elif state.turn.colour == "red" and not self._setup.help_for(seat).no_lost_win:
            score = max(0, score - 1)
        return self._with_score(self._next_turn(state), seat, score)

    def _accept_claim(self, state: State) -> State:
        seat = state.turn.seat
        times = (state.best_reactions_ms[seat - 1], state.turn.reaction_ms)
        best = min((time for time in times if time is not None), default=None)
        state = replace(state, best_reactions_ms=with_seat(state.best_reactions_ms, seat, best))
        return self._with_score(self._next_turn(state), seat, state.scores[seat - 1] + 1)

    def _reject_claim(self, state: State) -> State:
        out = state.turn.out | {state.turn.seat}
        if len(out) == len(self._seats):
            return self._next_turn(state)
        return _with_turn(state, phase=Phase.RACE, out=out, seat=state.turn.roller)

    def _with_score(self, state: State, seat: int, score: int) -> State:
        state = replace(state, scores=with_seat(state.scores, seat, score))
        return _with_turn(state, phase=Phase.OVER) if score >= self._setup.wins else state

    def _next_turn(self, state: State) -> State:
        roller = self._left_of(state.turn.roller)[0]
        return replace(state, turn=Turn(number=state.turn.number + 1, roller=roller, seat=roller))


def _with_turn(state: State, **changes: object) -> State:
    return replace(state, turn=replace(state.turn, **changes))
