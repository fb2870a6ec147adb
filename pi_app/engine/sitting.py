"""One game in progress."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Generic

from msgspec.structs import replace

from pi_app.engine.awaiting_screen import AwaitingScreen
from pi_app.engine.checks import checked_sides, expect, expect_each
from pi_app.engine.praise import praises
from pi_app.engine.record import Record, Retract, Undo
from pi_app.engine.referee import Correct, Move, StateT
from pi_app.engine.result import Result
from pi_app.engine.roster import JoinIn, Roster, SitOut
from pi_app.engine.ruleset import Ruleset, SetupT
from pi_app.engine.step import Host, Step
from pi_app.engine.turning_boards import BoardTurner
from pi_app.views.cast import animal_of, name_of, portrait, score_line
from pi_app.views.view import Figure, Score, Stage
from pi_app.views.words import Speech, shown, spoken

_BOARDS = "scene boards"
_AWAY = ("icon-moon",)  # stands for a seat whose players all sit out


class Sitting(ABC, Generic[SetupT, StateT]):
    """One game in progress. Subclasses implement `step()`.

    The cabinet makes one when a game starts or is resumed. A step calls `play(move)` and then
    `carry_on()`. Seats count from 1.
    """

    goal: int | None = None  #: The score that wins, if there is one.
    #: Whether play waits for the servos, or for hands, to turn the boards.
    boards_are_on_table = True
    needs_screen = False  #: Whether each step waits until `stage()` is on the big screen.
    #: The tune that loops during play: an Opus file in the game's `music/`, without the suffix. It
    #: gives way to speech, and stops in the pause menu.
    music = ""

    def __init__(
        self, host: Host, game: Ruleset[SetupT, StateT], setup: SetupT, record: Record[StateT]
    ) -> None:
        self.host = host  #: The cabinet.
        self.game = game  #: The game that is being played.
        self.setup = setup  #: The record's header.
        self.record = record  #: The moves so far.
        #: What is left of a countdown that was begun since the latest move, or None.
        self.seconds_left: float | None = None
        #: True in the pause menu and while waiting for the screen, when a board should be hidden.
        self.is_paused = False
        self._first_roster = Roster(setup.buzzers)
        self._praises = praises(setup.seed or 0)
        self._board_turner = BoardTurner(
            host, self.carry_on, self.noted(_BOARDS), partial(self.note, _BOARDS)
        )

    @abstractmethod
    def step(self) -> Step:
        """The step for the present state, while the game is not over.

        Resume and undo call it too, so it must work from `self.state` alone.
        """

    def stage(self) -> Stage | None:
        """What the big screen shows beside any prompt, the pause menu's included."""
        return None

    def board_sides(self) -> Sequence[bool] | None:
        """The sides that the four scene boards should show now, or None to leave them alone.

        True is flipped. `carry_on` warns the table and turns them, or asks for hands where there
        are no servos.
        """
        return None

    def skip_move(self) -> Move | None:
        """The move behind Skip in the pause menu, if there is one now."""
        return None

    def describe(self, move: Move) -> str:
        """A move as one noun phrase, such as "the skip", to show what an undo takes back."""
        if isinstance(move, SitOut | JoinIn):
            return _change_of_players(move)
        # Translators: moves that can be undone, after "Take back". A correction is of a score.
        return spoken("a correction") if isinstance(move, Correct) else spoken("the last move")

    def describe_aloud(self, move: Move) -> Speech:
        """What `describe` gives, in whole phrases that have clips. They follow "Taken back:"."""
        if isinstance(move, SitOut | JoinIn):
            return (_change_of_players(move),)
        return (self.describe(move),)

    def result(self) -> Result | None:
        """The finished game's result, if it is one to keep a personal best for."""
        return None

    def seat_for(self, buzzer: int) -> int:
        """The seat that a latecomer's `JoinIn` asks for. By default it is a new one."""
        return len(self.roster.seats) + 1

    def final_score(self) -> str:
        """The line on the victory screen."""
        scores = self.record.standing.scores
        if self.goal and len(scores) == 1:
            # Translators: a lone player's final score: "4 of 6".
            return shown("{score} of {goal}", score=scores[0], goal=self.goal)
        return score_line(scores)

    def rematch_setup(self, seed: int) -> SetupT:
        """The header of the next game, when the same players go again."""
        return replace(self.setup, seed=seed)

    def acting_seat(self) -> int | None:
        """The seat that the scoreboard points to."""
        return self.record.standing.turn

    @property
    def state(self) -> StateT:
        """The referee's state after the latest move."""
        return self.record.state

    @property
    def roster(self) -> Roster:
        """Who plays now.

        To let players sit out or join late, list `SitOut` and `JoinIn` among the game's moves, keep
        a `Roster` in the state, and return it here.
        """
        return self._first_roster

    @property
    def everyone(self) -> frozenset[int]:
        """The buzzers of all who are playing."""
        return frozenset(b for seat in self.roster.seats for b in seat) - self.roster.away

    def buzzers_of(self, seat: int) -> tuple[int, ...]:
        """The buzzers that play for a seat, without those that sit out."""
        return self.roster.present(seat)

    def seat_of(self, buzzer: int) -> int | None:
        """The seat that a buzzer plays for, or None if it has not joined."""
        return self.roster.seat_of(buzzer)

    def name_of(self, seat: int) -> str:
        """The seat's name in the standing."""
        return self.record.standing.players[seat - 1]

    def portrait_of(self, seat: int) -> Figure:
        """The animals of the seat's buzzers."""
        return portrait(self.buzzers_of(seat) or self.roster.seats[seat - 1])

    def praise(self) -> str:
        """A phrase of praise, which is another one each time."""
        return next(self._praises)

    def scoreboard(self, featured: int | None = None) -> tuple[Score, ...]:
        """The scores for a view, pointing to the `featured` seat or else the acting one."""
        standing = self.record.standing
        up = standing.winners if standing.over else (featured or self.acting_seat(),)
        present = map(self.buzzers_of, range(1, len(self.roster.seats) + 1))
        seats = zip(standing.players, present, standing.scores, strict=True)
        return tuple(
            Score(name, tuple(map(animal_of, buzzers)) or _AWAY, points, self.goal, seat in up)
            for seat, (name, buzzers, points) in enumerate(seats, start=1)
        )

    def play(self, move: Move) -> None:
        """Referee a move and store it. The step stays until `carry_on`.

        Raises `IllegalMove` if the referee refuses it, and `TypeError` if the move or the new
        standing could not be read back. Nothing is stored then.
        """
        cause = self.record.latest if isinstance(move, Retract) else move
        self.record.play(move)
        if isinstance(cause, Correct | SitOut | JoinIn) and self.seconds_left is not None:
            self.bookmark(self.seconds_left)  # these leave a paused countdown as it was
        else:
            self.seconds_left = None

    def carry_on(self) -> None:
        """Go to what the state needs: the boards' turn, the victory screen, or `step()`."""
        self.is_paused = False
        if turning := self._boards_step():
            self.host.go(turning)
        elif self.record.standing.over:
            self.host.show_victory()
        elif self.needs_screen and (stage := self.stage()) and not self.host.is_on_screen(stage):
            self.is_paused = True
            self.host.go(AwaitingScreen(self.host, stage, self.carry_on))
        else:
            self.host.go(self.step())

    def undo(self) -> None:
        """Take back the latest move alone."""
        latest = self.record.latest
        self.play(Undo() if latest is None or latest.is_main else Retract())

    def bookmark(self, seconds_left: float) -> None:
        """Store how far a countdown has run. `PlayTimer` does this."""
        expect(seconds_left, int | float, "a countdown's seconds")
        self.seconds_left = seconds_left
        if self.record.journal:
            self.record.journal.bookmark(seconds_left)

    def note(self, key: str, text: str) -> None:
        """Store a fact about the table that is no move, such as how its pieces were last left.

        It lasts through a power cut, until the next game begins. An undo leaves it alone.
        """
        expect_each((key, text), str, "a note's key and text")
        if self.record.journal:
            self.record.journal.note(key, text)

    def noted(self, key: str) -> str:
        """The text that `note` stored under this key, or ""."""
        return self.record.journal.notes.get(key, "") if self.record.journal else ""

    def _boards_step(self) -> Step | None:
        sides, seat = self.board_sides(), self.acting_seat()
        if sides is None:
            return None
        lamps = frozenset(self.buzzers_of(seat)) if seat else self.everyone
        return self._board_turner.step_towards(
            checked_sides(sides), lamps, on_table=self.boards_are_on_table
        )


def _change_of_players(move: SitOut | JoinIn) -> str:
    name = name_of(move.buzzer)
    if isinstance(move, SitOut):
        # Translators: a noun phrase for a move that can be undone: the player's taking a break.
        return spoken("{name} sitting out", name=name)
    # Translators: a noun phrase for a move that can be undone: the player's joining the game.
    return spoken("{name} joining in", name=name)
