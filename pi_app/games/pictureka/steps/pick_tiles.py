"""The step that obeys the symbol on a dealt card."""

from collections.abc import Mapping
from typing import NamedTuple

from pi_app.games.pictureka.rules.board import PLACE_COUNT, PLACES_NEEDED, Symbol
from pi_app.games.pictureka.rules.dealer import deal_of
from pi_app.games.pictureka.rules.moves import Arrange
from pi_app.games.pictureka.stage.views import MOVE_SECONDS, TilePlan
from pi_app.games.pictureka.steps import lessons
from pi_app.games.pictureka.steps.sitting import PicturekaSitting
from pi_app.games.pictureka.steps.slaps import Slaps
from pi_app.plugin import (
    Effect,
    Hint,
    Notice,
    OnTile,
    Press,
    Speech,
    Step,
    Target,
    View,
    shown,
    spoken,
)

# Translators: a place among the 3 by 3 tiles. It is said alone, or after a colon.
PLACE_NAMES = (
    *(spoken("top left"), spoken("top middle"), spoken("top right")),
    *(spoken("middle left"), spoken("centre"), spoken("middle right")),
    *(spoken("bottom left"), spoken("bottom middle"), spoken("bottom right")),
)


class _Order(NamedTuple):
    verb: str
    brief: str
    in_full: str
    by_hand: str


# Translators: an order to move tiles. Swap: two change places. Flip: one shows its other side.
# Rotate, or spin: one turns half round.
_ORDERS: Mapping[Symbol, _Order] = {
    "swap": _Order(
        shown("Swap", context="tile"),
        spoken("Swap!"),
        spoken("Pick two tiles to swap."),
        spoken("Swap them."),
    ),
    "flip": _Order(
        shown("Flip", context="tile"),
        spoken("Flip!", context="tile"),
        spoken("Pick a tile to flip over."),
        spoken("Flip it."),
    ),
    "rotate": _Order(
        shown("Rotate", context="tile"),
        spoken("Spin!"),
        spoken("Pick a tile to spin upside down."),
        spoken("Spin it."),
    ),
}


class PickTiles(Step):
    """The roller chooses the tiles for the card's symbol."""

    def __init__(self, sitting: PicturekaSitting, symbol: Symbol) -> None:
        super().__init__(sitting.host)
        self._sitting = sitting
        self._symbol = symbol
        self._cursor = 1
        self._picked: frozenset[int] = frozenset()
        self._slaps = Slaps()
        self._picking: set[int] = set()  # buzzers that are down, and not just joining in

    def view(self) -> View:
        line = shown("Pick two tiles") if self._symbol == "swap" else shown("Pick a tile")
        back = [Hint("hold", shown("back"))] * bool(self._picked)
        return View(
            # Translators: pick a second tile.
            shown("And another") if self._picked else line,
            figure=TilePlan(self._picked, self._cursor),
            big=_ORDERS[self._symbol].verb,
            # Translators: hints: move from tile to tile; take this one.
            hints=(Hint("turn", shown("choose")), Hint("press", shown("pick")), *back),
            lamps=self._sitting.lamps,
        )

    def speech(self) -> Speech:
        return (_ORDERS[self._symbol].brief,)

    def lesson(self) -> Speech:
        return lessons.SYMBOL

    def reminder(self) -> Speech:
        order = spoken("And another.") if self._picked else _ORDERS[self._symbol].in_full
        return self._sitting.name, order, spoken("Turn the knob to choose. Then press your buzzer.")

    def ready_us(self, buzzer: int | None) -> int:
        return self._slaps.ready_us(buzzer) if buzzer else 0

    def after_pause(self) -> Step:
        return self

    def on_turn(self, clicks: int) -> None:
        self._cursor = (self._cursor - 1 + clicks) % PLACE_COUNT + 1
        self.host.sound(Effect.TICK)
        self.host.say(PLACE_NAMES[self._cursor - 1])

    def on_press(self, buzzer: int, press: Press) -> None:
        self._picking.discard(buzzer)
        if buzzer in self._sitting.lamps and self._slaps.is_new(buzzer, press.time_us):
            self._picking.add(buzzer)

    def on_tap(self, buzzer: int) -> None:
        if buzzer in self._picking:
            self.on_click()

    def on_hold(self, buzzer: int) -> None:
        """It takes back the first tile of a swap. With no way back, it is only a slow tap."""
        if buzzer in self._picking and self._picked:
            self._picked = frozenset()
            self.host.sound(Effect.BACK)
            self.host.say(*self.speech())
        else:
            self.on_tap(buzzer)

    def on_point(self, target: Target) -> None:
        if isinstance(target, OnTile):
            self._cursor = target.place
            self.on_click()

    def on_click(self) -> None:
        self._picked ^= {self._cursor}
        self.host.sound(Effect.CONFIRM)
        if len(self._picked) == PLACES_NEEDED[self._symbol]:
            self._arrange()
        elif self._picked:
            self._cursor = self._cursor % PLACE_COUNT + 1
            self.host.say(spoken("And another."))
        else:
            self.host.say(*self.speech())

    def _arrange(self) -> None:
        sitting, order = self._sitting, _ORDERS[self._symbol]
        sitting.play(Arrange(tuple(sorted(self._picked))))
        sitting.laid = deal_of(sitting.state).arrangement
        if sitting.setup.printed:
            hints = (Hint("press", shown("done")),)
            view = View(
                shown("Do it on the table"),
                TilePlan(self._picked),
                order.verb,
                hints,
                sitting.lamps,
            )
            # Translators: move the printed tiles by hand.
            how = spoken("Do it on the table, then press your buzzer.")
            places = [PLACE_NAMES[place - 1] for place in sorted(self._picked)]
            speech, reminder = (order.by_hand, *self.host.teach(how)), (*places, order.by_hand, how)
            self.host.go(Notice(self.host, view, speech, self._on_done_by_hand, reminder=reminder))
        else:
            view = View("", TilePlan(self._picked), order.verb)
            self.host.go(Notice(self.host, view, (), sitting.carry_on, seconds=MOVE_SECONDS))

    def _on_done_by_hand(self) -> None:
        self._sitting.take_as_laid(deal_of(self._sitting.state).arrangement)
        self._sitting.carry_on()
