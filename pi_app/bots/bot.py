"""The base class of a game's bot, and the bot for a game that brings none."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from pi_app.bots.fingers import Actions, Fingers
from pi_app.engine.awaiting_screen import AwaitingScreen
from pi_app.engine.chance import Chance
from pi_app.engine.notice import Notice
from pi_app.engine.sitting import Sitting
from pi_app.engine.step import Step
from pi_app.engine.turning_boards import BoardsTurning
from wiring.errors import Failure

SittingT = TypeVar("SittingT", bound=Sitting[Any, Any])

_WAITS = BoardsTurning | AwaitingScreen

MOST_RANDOM_MOVES = 5000
_MOST_MOVES_TO_PICK_FROM = 1000


class Bot(ABC, Generic[SittingT]):
    """Plays every seat of one game, for `buzztower demo` and `Table.finish_game`.

    Subclasses implement `act`. Draw all luck from `self.chance`, so that a seed fixes the game.
    """

    demo_players = 2  #: How many players join for a demo.

    def __init__(self, sitting: SittingT, fingers: Fingers, chance: Chance) -> None:
        self.sitting = sitting  #: The game in progress.
        self.fingers = fingers  #: What the bot makes its gestures with.
        self.chance = chance  #: Its seeded luck.

    @classmethod
    def demo_options(cls, cards: str) -> Mapping[str, str]:
        """The lobby's options for a demo, by their labels. `cards` is a label of `cards_option`."""
        return {}

    @abstractmethod
    def act(self, step: Step) -> Actions:
        """Do something on this step: `yield from` a gesture of `self.fingers`, or yield seconds."""

    def waits_out(self, step: Step) -> bool:
        """Whether the step ends by itself, so that there is nothing to do."""
        return isinstance(step, _WAITS) or bool(isinstance(step, Notice) and step.seconds)

    def dismiss(self, notice: Notice) -> Actions:
        """Get past a notice that waits for the table."""
        lamps = notice.view().lamps
        return self.fingers.tap(min(lamps)) if lamps else self.fingers.click()


class RandomBot(Bot[Sitting[Any, Any]]):
    """Plays any of the referee's legal moves, straight into the sitting."""

    def __init__(self, sitting: Sitting[Any, Any], fingers: Fingers, chance: Chance) -> None:
        super().__init__(sitting, fingers, chance)
        self._moves_made = 0

    def act(self, step: Step) -> Actions:
        sitting = self.sitting
        legal = sitting.record.referee.legal_moves(sitting.state)
        moves = list(itertools.islice(legal, _MOST_MOVES_TO_PICK_FROM))
        if not moves or self._moves_made == MOST_RANDOM_MOVES:
            why = (
                f"{MOST_RANDOM_MOVES:,} random moves did not end it"
                if moves
                else "no move is legal"
            )
            raise Failure(f"{sitting.game.title} has no bot, and {why}. Give the game a Bot.")
        self._moves_made += 1
        sitting.play(self.chance.choice(moves))
        sitting.carry_on()
        yield 0

    def waits_out(self, step: Step) -> bool:
        return isinstance(step, _WAITS)

    def dismiss(self, notice: Notice) -> Actions:
        return self.act(notice)
