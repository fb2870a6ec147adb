"""The step that obeys the symbol on a dealt card."""

from collections.abc import Mapping

from pi_app.games.pictureka.rules.board import PLACE_COUNT, PLACES_NEEDED, Symbol
from pi_app.games.pictureka.rules.dealer import deal_of
from pi_app.games.pictureka.rules.moves import Arrange
from pi_app.games.pictureka.stage.views import TilePlan
from pi_app.games.pictureka.steps.sitting import PicturekaSitting
from pi_app.plugin import Effect, Hint, Notice, OnTile, Speech, Step, Target, View, spoken

PLACE_NAMES = (
    *(spoken("top left"), spoken("top middle"), spoken("top right")),
    *(spoken("middle left"), spoken("centre"), spoken("middle right")),
    *(spoken("bottom left"), spoken("bottom middle"), spoken("bottom right")),
)
MOVE_SECONDS = 0.9  # for the big screen to show the tiles moving

_ORDERS: Mapping[Symbol, tuple[str, str]] = {
    "swap": ("Swap", spoken("Pick two tiles to swap.")),
    "flip": ("Flip", spoken("Pick a tile to flip over.")),
    "rotate": ("Rotate", spoken("Pick a tile to spin upside down.")),
}


class PickTiles(Step):
    """The roller chooses the tiles for the card's symbol."""

    def __init__(self, sitting: PicturekaSitting, symbol: Symbol) -> None:
        super().__init__(sitting.host)
        self._sitting = sitting
        self._symbol = symbol
        self._cursor = 1
        self._picked: frozenset[int] = frozenset()

    def view(self) -> View:
        line = "Pick two tiles" if self._symbol == "swap" else "Pick a tile"
        return View(
            "And another" if self._picked else line,
            figure=TilePlan(self._picked, self._cursor),
            big=_ORDERS[self._symbol][0],
            hints=(Hint("turn", "choose"), Hint("press", "pick")),
            lamps=self._sitting.lamps,
        )

    def speech(self) -> Speech:
        return self._sitting.name, _ORDERS[self._symbol][1]

    def after_pause(self) -> Step:
        return self

    def on_turn(self, clicks: int) -> None:
        self._cursor = (self._cursor - 1 + clicks) % PLACE_COUNT + 1
        self.host.sound(Effect.TICK)
        self.host.say(PLACE_NAMES[self._cursor - 1])

    def on_tap(self, buzzer: int) -> None:
        if buzzer in self._sitting.lamps:
            self.on_click()

    on_hold = on_tap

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

    def _arrange(self) -> None:
        sitting, verb = self._sitting, _ORDERS[self._symbol][0]
        sitting.play(Arrange(tuple(sorted(self._picked))))
        sitting.laid = deal_of(sitting.state).arrangement
        if sitting.setup.printed:
            hints = (Hint("press", "done"),)
            view = View("Do it on the table", TilePlan(self._picked), verb, hints, sitting.lamps)
            speech = (spoken("Now do it on the table, then press."),)
            self.host.go(Notice(self.host, view, speech, self._on_done_by_hand))
        else:
            view = View("", TilePlan(self._picked), verb)
            self.host.go(Notice(self.host, view, (), sitting.carry_on, seconds=MOVE_SECONDS))

    def _on_done_by_hand(self) -> None:
        self._sitting.take_as_laid(deal_of(self._sitting.state).arrangement)
        self._sitting.carry_on()
