"""One player's say in a red card's auction."""

from collections.abc import Sequence
from functools import partial

from pi_app.games.pictureka.rules.moves import MAX_BID, Bid, Pass
from pi_app.games.pictureka.steps.result import settle
from pi_app.games.pictureka.steps.sitting import PicturekaSitting
from pi_app.plugin import Effect, Hint, Item, Menu, Picture, Speech, spoken

BIDS_AHEAD = 10  # the list grows as the knob turns


class Auction(Menu):
    """The knob starts on the lowest bid that is allowed, with Pass just behind it."""

    wraps = False

    def __init__(self, sitting: PicturekaSitting) -> None:
        super().__init__(sitting.host, chosen=int(sitting.turn.count < MAX_BID))
        self._sitting = sitting
        self.buzzers = sitting.lamps
        turn = sitting.turn
        if sitting.task:
            self.title = f"{f'Over {turn.count}' if turn.count else 'How many'} {sitting.task}?"
        else:
            self.title = f"{sitting.name}: {f'beat {turn.count}' if turn.count else 'how many'}?"

    def items(self) -> Sequence[Item]:
        turn = self._sitting.turn
        figure = self._sitting.portrait_of(turn.seat)
        counts = range(turn.count + 1, min(MAX_BID, turn.count + self.chosen + BIDS_AHEAD) + 1)
        bids = [
            Item(str(n), figure, partial(settle, self._sitting, Bid(turn.seat, n))) for n in counts
        ]
        return [Item(spoken("Pass"), Picture("icon-hand"), self._pass), *bids]

    def hints(self) -> tuple[Hint, ...]:
        if not self.chosen:
            return Hint("turn", "bid"), Hint("press", "pass")
        return Hint("turn", "more"), Hint("press", "bid"), Hint("hold", "pass")

    def speech(self) -> Speech:
        sitting = self._sitting
        turn = sitting.turn
        task = (sitting.task,) if sitting.task else ()
        if turn.count:
            question = sitting.name, spoken("can you find more than"), str(turn.count), *task
        else:
            opening = (spoken("Look for"), *task) if task else ()
            question = *opening, sitting.name, spoken("how many can you find?")
        return *question, spoken("Press to bid, or hold to pass.")

    def on_hold(self, buzzer: int) -> None:
        if buzzer in self.buzzers:
            self.host.sound(Effect.BACK)
            self._pass()

    def _pass(self) -> None:
        settle(self._sitting, Pass(self._sitting.turn.seat))
