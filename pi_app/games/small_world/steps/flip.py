"""The choice of boards for a Flip card."""

from collections.abc import Callable, Sequence
from functools import partial

from pi_app.games.small_world.rules.moves import Flip
from pi_app.games.small_world.steps.sitting import SmallWorldSitting
from pi_app.plugin import BoardPlan, Item, Menu, OnBoard, Speech, Target, back_item, spoken


class PickBoards(Menu):
    """A menu of the sets of boards that a Flip card may turn."""

    title = "Flip which boards?"

    def __init__(
        self, sitting: SmallWorldSitting, flips: Sequence[Flip], back: Callable[[], object]
    ) -> None:
        super().__init__(sitting.host)
        self._sitting = sitting
        self._flips = flips
        self._back = back
        self._pointed: int | None = None
        self.buzzers = sitting.lamps

    def items(self) -> Sequence[Item]:
        return [*map(self._item, self._flips), back_item(self._back)]

    def speech(self) -> Speech:
        return (spoken("Which boards? Turn the knob to choose."),)

    def on_point(self, target: Target) -> None:
        """A board pointed at is flipped, or paired with the one pointed at before."""
        if not isinstance(target, OnBoard):
            super().on_point(target)
            return
        pointed = {target.board, self._pointed or target.board}
        self._pointed = target.board
        fitting = [i for i, flip in enumerate(self._flips) if pointed <= set(flip.boards)]
        if fitting:
            self.chosen = fitting[0]
            if len(fitting) == 1:
                self.on_click()

    def _item(self, flip: Flip) -> Item:
        numbers = tuple(map(str, flip.boards))
        speech = (spoken("All four"),) if len(numbers) == 4 else numbers
        plan = BoardPlan(frozenset(flip.boards))
        return Item(" + ".join(speech), plan, partial(self._flip, flip), speech=speech)

    def _flip(self, flip: Flip) -> None:
        self._sitting.play(flip)
        self._sitting.carry_on()
