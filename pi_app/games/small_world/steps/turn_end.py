"""The end of a turn, and the notices during which a hold can end one."""

from functools import partial

from msgspec.structs import replace

from pi_app.games.small_world.rules.dealer import deal_of, hand_of
from pi_app.games.small_world.rules.knowledge import may_be_playable
from pi_app.games.small_world.rules.moves import EndTurn
from pi_app.games.small_world.steps.sitting import SmallWorldSitting
from pi_app.plugin import Hint, Notice, Press, Question, Speech, View, call_of, shown, spoken

_ASIDE_SECONDS = 1.5
_LONGEST_PRESS_SECONDS = 2.0


def end_turn(sitting: SmallWorldSitting) -> None:
    sitting.play_on(EndTurn())
    if not sitting.state.over:
        sitting.host.sound(call_of(min(sitting.lamps)))


def end_dealt_turn(sitting: SmallWorldSitting) -> None:
    """The last turn asks first, if any card might still score for all that the team knows."""
    state = sitting.state
    if sitting.is_last_turn and any(may_be_playable(state, card) for card in hand_of(state)):
        sitting.host.go(EndTheGame(sitting))
    else:
        end_turn(sitting)


class EndTheGame(Question):
    def __init__(self, sitting: SmallWorldSitting) -> None:
        question = spoken("You still have cards. End the game?")
        super().__init__(sitting.host, question, partial(end_turn, sitting), sitting.carry_on)
        self.buzzers = sitting.lamps

    def after_pause(self) -> None:
        """Go back to the hand."""


class Aside(Notice):
    """Says what came of a try, then shows the hand. A hold ends the turn, as it does there."""

    def __init__(self, sitting: SmallWorldSitting, view: View, speech: Speech) -> None:
        self._sitting = sitting
        self._may_end_turn = deal_of(sitting.state).has_sailed and not sitting.state.over
        self._is_pressed = False
        hints = (
            Hint("press", shown("go on")),
            *[Hint("hold", shown("end turn"))] * self._may_end_turn,
        )
        super().__init__(
            sitting.host,
            replace(view, hints=hints, lamps=sitting.lamps),
            speech,
            sitting.carry_on,
            seconds=_ASIDE_SECONDS,
            later=self._go_on_unless_pressed,
        )

    def on_press(self, buzzer: int, press: Press) -> None:
        self._is_pressed |= buzzer in self._sitting.lamps

    def on_tap(self, buzzer: int) -> None:
        if buzzer in self._sitting.lamps:
            self._sitting.carry_on()

    def on_hold(self, buzzer: int) -> None:
        if self._may_end_turn and buzzer in self._sitting.lamps:
            end_dealt_turn(self._sitting)
        else:
            self.on_tap(buzzer)

    def on_turn(self, clicks: int) -> None:
        self._sitting.carry_on()

    def _go_on_unless_pressed(self) -> None:
        """A press that is under way has to become a tap or a hold first."""
        if self._is_pressed:
            self.host.after(_LONGEST_PRESS_SECONDS, self._sitting.carry_on)
        else:
            self._sitting.carry_on()
