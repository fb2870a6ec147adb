"""A turn of Small World with the box's own cards."""

from hardware.loop import Timer
from pi_app.engine.menu import Question
from pi_app.engine.step import Step
from pi_app.games.small_world.rules.moves import EndTurn, Match
from pi_app.games.small_world.rules.referee import EVERY_FLIP
from pi_app.games.small_world.steps.clock import strike
from pi_app.games.small_world.steps.flip import PickBoards
from pi_app.games.small_world.steps.table import SmallWorldTable
from pi_app.views.cast import score_line
from pi_app.views.sounds import Effect, call_of
from pi_app.views.view import Hint, View
from pi_app.views.words import LARGEST_SPOKEN_NUMBER, Speech, spoken

CLICKS_FOR_A_CLOCK = 3
WHEEL_REST_SECONDS = 1.0

_HINTS = (
    *(Hint("press", "match"), Hint("hold", "end turn")),
    *(Hint("turn", "clock"), Hint("click", "flip")),
)


class BoxTurn(Step):
    def __init__(self, table: SmallWorldTable) -> None:
        super().__init__(table.host)
        self._table = table
        self._clicks = 0  # clockwise, since the wheel last rested
        self._has_struck = False
        self._rest = Timer()

    def view(self) -> View:
        table = self._table
        line = f"{table.name}: last turn!" if table.is_last_turn else f"{table.name}'s turn"
        big = table.tray if table.goal else score_line(table.state.scores)
        return View(line, table.tower, big, _HINTS, table.lamps)

    def speech(self) -> Speech:
        table = self._table
        if not isinstance(table.record.latest, EndTurn | None):
            return (spoken("Tap for each match. Hold to end your turn."),)
        if table.state.turn_number > len(table.state.scores):
            return table.name, spoken("sail on!")
        return table.name, spoken("sail on!"), spoken("Tap for each match. Hold to end your turn.")

    def on_tap(self, buzzer: int) -> None:
        table = self._table
        if buzzer not in table.lamps:
            return
        table.play(Match(1))
        self.host.sound(Effect.FIND)
        score = table.state.scores[table.state.team - 1]
        if table.state.over:
            table.carry_on()
        elif score <= LARGEST_SPOKEN_NUMBER:
            self.host.say(str(score))

    def on_hold(self, buzzer: int) -> None:
        if buzzer in self._table.lamps:
            end_turn(self._table)

    def on_click(self) -> None:
        self.host.sound(Effect.CONFIRM)
        self.host.go(PickBoards(self._table, EVERY_FLIP, back=self._table.carry_on))

    def on_turn(self, clicks: int) -> None:
        """However far the wheel spins, it is one Clock card until it has rested."""
        self._rest.cancel()
        self._rest = self.host.after(WHEEL_REST_SECONDS, self._come_to_rest)
        self._clicks = max(0, self._clicks + clicks)
        if self._has_struck or self._clicks < CLICKS_FOR_A_CLOCK:
            return
        self._has_struck = True
        table = self._table
        if table.state.clock + 1 == table.setup.ends_at:
            self.host.go(_LastClock(table))
        else:
            speech = strike(table)
            if table.state.over:
                table.carry_on()
            else:
                self.host.say(*speech)

    def _come_to_rest(self) -> None:
        self._clicks, self._has_struck = 0, False


class _LastClock(Question):
    """Asks before the step that ends the game. The spin that raised it doesn't answer it."""

    def __init__(self, table: SmallWorldTable) -> None:
        super().__init__(
            table.host, spoken("Is it the last Clock card?"), self._strike, table.carry_on
        )
        self._table = table
        self._spinning = Timer()
        self.chosen = 1

    def enter(self) -> None:
        self._spinning = self.host.after(WHEEL_REST_SECONDS / 2, lambda: None)

    def on_turn(self, clicks: int) -> None:
        if self._spinning.is_pending and clicks > 0:
            self._spinning.cancel()
            self.enter()
        else:
            super().on_turn(clicks)

    def _strike(self) -> None:
        speech = strike(self._table)
        self._table.carry_on()
        if not self._table.state.over:
            self.host.say(*speech)


def end_turn(table: SmallWorldTable) -> None:
    table.play(EndTurn())
    if not table.state.over:
        table.host.sound(call_of(table.buzzers_of(table.state.team)[0]))
    table.carry_on()
