"""A turn of Small World with the box's own cards."""

from pi_app.games.small_world.rules.moves import EndTurn, Match
from pi_app.games.small_world.rules.referee import EVERY_FLIP
from pi_app.games.small_world.steps.clock import strike
from pi_app.games.small_world.steps.flip import PickBoards
from pi_app.games.small_world.steps.sitting import SmallWorldSitting
from pi_app.plugin import (
    LARGEST_SPOKEN_NUMBER,
    Effect,
    Hint,
    Question,
    Speech,
    Step,
    Timer,
    View,
    call_of,
    score_line,
    spoken,
)

CLICKS_FOR_A_CLOCK = 3
WHEEL_REST_SECONDS = 1.0

_HINTS = (
    *(Hint("press", "match"), Hint("hold", "end turn")),
    *(Hint("turn", "clock"), Hint("click", "flip")),
)


class BoxTurn(Step):
    def __init__(self, sitting: SmallWorldSitting) -> None:
        super().__init__(sitting.host)
        self._sitting = sitting
        self._clicks = 0  # clockwise, since the wheel last rested
        self._has_struck = False
        self._rest = Timer()

    def view(self) -> View:
        sitting = self._sitting
        line = f"{sitting.name}: last turn!" if sitting.is_last_turn else f"{sitting.name}'s turn"
        big = sitting.tray if sitting.goal else score_line(sitting.state.scores)
        return View(line, sitting.tower, big, _HINTS, sitting.lamps)

    def speech(self) -> Speech:
        sitting = self._sitting
        if not isinstance(sitting.record.latest, EndTurn | None):
            return (spoken("Tap for each match. Hold to end your turn."),)
        if sitting.state.turn_number > len(sitting.state.scores):
            return sitting.name, spoken("sail on!")
        return (
            sitting.name,
            spoken("sail on!"),
            spoken("Tap for each match. Hold to end your turn."),
        )

    def on_tap(self, buzzer: int) -> None:
        sitting = self._sitting
        if buzzer not in sitting.lamps:
            return
        sitting.play(Match(1))
        self.host.sound(Effect.FIND)
        score = sitting.state.scores[sitting.state.team - 1]
        if sitting.state.over:
            sitting.carry_on()
        elif score <= LARGEST_SPOKEN_NUMBER:
            self.host.say(str(score))

    def on_hold(self, buzzer: int) -> None:
        if buzzer in self._sitting.lamps:
            end_turn(self._sitting)

    def on_click(self) -> None:
        self.host.sound(Effect.CONFIRM)
        self.host.go(PickBoards(self._sitting, EVERY_FLIP, back=self._sitting.carry_on))

    def on_turn(self, clicks: int) -> None:
        """However far the wheel spins, it is one Clock card until it has rested."""
        self._rest.cancel()
        self._rest = self.host.after(WHEEL_REST_SECONDS, self._come_to_rest)
        self._clicks = max(0, self._clicks + clicks)
        if self._has_struck or self._clicks < CLICKS_FOR_A_CLOCK:
            return
        self._has_struck = True
        sitting = self._sitting
        if sitting.state.clock + 1 == sitting.setup.ends_at:
            self.host.go(_LastClock(sitting))
        else:
            speech = strike(sitting)
            if sitting.state.over:
                sitting.carry_on()
            else:
                self.host.say(*speech)

    def _come_to_rest(self) -> None:
        self._clicks, self._has_struck = 0, False


class _LastClock(Question):
    """Confirms the Clock card that ends the game. It ignores the rest of the same spin."""

    def __init__(self, sitting: SmallWorldSitting) -> None:
        super().__init__(
            sitting.host, spoken("Is it the last Clock card?"), self._strike, sitting.carry_on
        )
        self._sitting = sitting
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
        speech = strike(self._sitting)
        self._sitting.carry_on()
        if not self._sitting.state.over:
            self.host.say(*speech)


def end_turn(sitting: SmallWorldSitting) -> None:
    sitting.play(EndTurn())
    if not sitting.state.over:
        sitting.host.sound(call_of(sitting.buzzers_of(sitting.state.team)[0]))
    sitting.carry_on()
