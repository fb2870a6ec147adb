"""Brings the scene boards into line with the game, by servo or by hand."""

from collections.abc import Sequence

from hardware.servos import Motion
from pi_app.engine.notice import Notice
from pi_app.engine.step import Step
from pi_app.games.small_world.steps.sitting import SmallWorldSitting
from pi_app.views.pointer import OnPrompt, Target
from pi_app.views.view import BoardPlan, Hint, View
from pi_app.views.words import Speech, spoken


def boards_step(sitting: SmallWorldSitting) -> Step | None:
    """The step that turns the boards, unless they already stand as the game has them."""
    boards, wanted = sitting.host.cabinet.boards, sitting.state.flipped
    if boards.is_motorised:
        if boards.sides != wanted:
            return BoardsTurning(sitting)
    elif sitting.standing_sides != wanted and (sitting.setup.printed or not sitting.setup.deal):
        return _by_hand_notice(sitting)
    sitting.standing_sides = wanted
    boards.turn_to(wanted)
    return None


def _differing(sides: Sequence[bool], wanted: Sequence[bool]) -> frozenset[int]:
    pairs = enumerate(zip(sides, wanted, strict=True), start=1)
    return frozenset(board for board, (side, wanted_side) in pairs if side != wanted_side)


def _by_hand_notice(sitting: SmallWorldSitting) -> Notice:
    turning = _differing(sitting.standing_sides, sitting.state.flipped)

    def done() -> None:
        sitting.standing_sides = sitting.state.flipped
        sitting.carry_on()

    numbers = list(map(str, sorted(turning)))
    hints = (Hint("press", "done"),)
    view = View("Turn these by hand", BoardPlan(turning), " + ".join(numbers), hints, sitting.lamps)
    speech = spoken("Turn these boards by hand, then press:"), *numbers
    return Notice(sitting.host, view, speech, done)


class BoardsTurning(Step):
    """Waits for the servos. A press halts them wherever it comes, so it means nothing here."""

    def __init__(self, sitting: SmallWorldSitting) -> None:
        super().__init__(sitting.host)
        self._sitting = sitting
        self._boards = sitting.host.cabinet.boards
        self._turning = _differing(self._boards.sides, sitting.state.flipped)

    def view(self) -> View:
        plan = BoardPlan(self._turning)
        if self._boards.motion is Motion.HALTED:
            return View("Hands clear?", plan, "Stopped", (Hint("click", "go on"),))
        return View("Mind your fingers", plan, "Turning", (Hint("press", "stop"),))

    def speech(self) -> Speech:
        return (spoken("Mind your fingers!"),)

    def enter(self) -> None:
        self._boards.turn_to(self._sitting.state.flipped)

    def on_point(self, target: Target) -> None:
        if isinstance(target, OnPrompt):
            self._boards.carry_on()

    def on_boards_rest(self) -> None:
        # If the servos were lost on the way, the table is asked to finish by hand.
        sides = enumerate(self._boards.sides, start=1)
        self._sitting.standing_sides = tuple(
            side != (board in self._boards.by_hand) for board, side in sides
        )
        self._sitting.carry_on()
