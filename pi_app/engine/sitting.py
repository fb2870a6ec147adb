"""One game in progress."""

from abc import ABC, abstractmethod
from typing import Generic

import msgspec
from msgspec.structs import replace

from pi_app.cabinet.host import Host
from pi_app.engine.game import Game, SetupT
from pi_app.engine.record import Record, Retract, Undo
from pi_app.engine.referee import Correct, Move, StateT
from pi_app.engine.step import Step
from pi_app.shell.victory import Victory
from pi_app.views.cast import animal_of, portrait, score_line
from pi_app.views.view import Figure, Score, Stage


class Sitting(ABC, Generic[SetupT, StateT]):
    """Joins a game's record to the store. A game's subclass says which step each state needs."""

    goal: int | None = None  # the score that wins, if there is one

    def __init__(
        self, host: Host, game: Game[SetupT, StateT], setup: SetupT, record: Record[StateT]
    ) -> None:
        self.host = host
        self.game = game
        self.setup = setup
        self.record = record
        self.seconds_left: float | None = None  # of a countdown begun since the latest move
        self.is_paused = False

    @abstractmethod
    def step(self) -> Step:
        """The step for the present state, while the game is not over."""

    def stage(self) -> Stage | None:
        """The boards, for the big screen."""
        return None

    def skip_move(self) -> Move | None:
        """The move behind Skip in the pause menu, if there is one now."""
        return None

    def describe(self, move: Move) -> str:
        """A move in a few words, to say what an undo takes back."""
        return "a correction" if isinstance(move, Correct) else "the last move"

    def final_score(self) -> str:
        scores = self.record.standing.scores
        out_of = f" of {self.goal}" if self.goal and len(scores) == 1 else ""
        return score_line(scores) + out_of

    def rematch_setup(self, seed: int) -> SetupT:
        return replace(self.setup, seed=seed)

    @property
    def state(self) -> StateT:
        return self.record.state

    @property
    def everyone(self) -> frozenset[int]:
        return frozenset(buzzer for seat in self.setup.buzzers for buzzer in seat)

    def buzzers_of(self, seat: int) -> tuple[int, ...]:
        return self.setup.buzzers[seat - 1]

    def seat_of(self, buzzer: int) -> int | None:
        seats = enumerate(self.setup.buzzers, start=1)
        return next((seat for seat, buzzers in seats if buzzer in buzzers), None)

    def name_of(self, seat: int) -> str:
        return self.record.standing.players[seat - 1]

    def portrait_of(self, seat: int) -> Figure:
        return portrait(self.buzzers_of(seat))

    def acting_seat(self) -> int | None:
        """Whom the table is waiting for."""
        return self.record.standing.turn

    def scoreboard(self, featured: int | None = None) -> tuple[Score, ...]:
        standing = self.record.standing
        up = standing.winners if standing.over else (featured or self.acting_seat(),)
        seats = zip(standing.players, self.setup.buzzers, standing.scores, strict=True)
        return tuple(
            Score(name, tuple(map(animal_of, buzzers)), points, self.goal, is_up=seat in up)
            for seat, (name, buzzers, points) in enumerate(seats, start=1)
        )

    def play(self, move: Move) -> None:
        """Referee a move and store it. The step stays until `carry_on`."""
        cause = self.record.latest if isinstance(move, Retract) else move
        self.record.play(move)
        self.host.store.append(msgspec.json.encode(move).decode(), self.record.standing)
        if isinstance(cause, Correct) and self.seconds_left is not None:
            self.bookmark(self.seconds_left)  # a correction leaves a paused countdown as it was
        else:
            self.seconds_left = None

    def carry_on(self) -> None:
        self.host.go(Victory(self) if self.record.standing.over else self.step())

    def undo(self) -> None:
        """Take back the latest move alone."""
        latest = self.record.latest
        self.play(Undo() if latest is None or latest.is_main else Retract())

    def bookmark(self, seconds_left: float) -> None:
        self.seconds_left = seconds_left
        self.host.store.bookmark(seconds_left)

    def rematch(self) -> None:
        begin(self.host, self.game, self.rematch_setup(next(self.host.seeds)))


def begin(host: Host, game: Game[SetupT, StateT], setup: SetupT) -> None:
    record = Record(game.referee(setup, host.gallery))
    host.store.begin(msgspec.json.encode(setup).decode(), record.standing)
    host.sitting = game.sitting_type(host, game, setup, record)
    host.sitting.carry_on()
