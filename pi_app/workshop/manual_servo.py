"""Drives one servo at a time for a routine, safely."""

from collections.abc import Iterator
from contextlib import contextmanager

from hardware.servos import Motion, outputs
from hardware.servos.strokes import STEP_SECONDS
from pi_app.views.sounds import Effect
from pi_app.views.view import BoardPlan, View
from pi_app.workshop.bench import Bench
from pi_app.workshop.findings import Finding, failure, failure_of, skipped
from pi_app.workshop.prompts import (
    YES,
    YES_OR_NO,
    Cue,
    Prompt,
    Question,
    Routine,
    Unanswered,
    ask,
    pause,
)
from wiring.config import MAX_PULSE_US, MIN_PULSE_US

# Inside the safe range by more than any driver rounds.
LEAST_US, MOST_US = MIN_PULSE_US + 10, MAX_PULSE_US - 10
_FASTEST_US_A_SECOND = 900
_REST_SECONDS = 60
_HANDS_CLEAR = Question(
    "Boards will move. Hands clear?",
    "The boards are about to move; any buzzer stops them. Are all hands clear?",
    Cue.READY,
    YES_OR_NO,
    figure=BoardPlan(),
)


class ManualServo:
    """Call `move_towards` once a frame, for as long as the servo should be driven."""

    def __init__(self, bench: Bench, board: int) -> None:
        self._bench = bench
        self._boards = bench.cabinet.boards
        self._board = board
        self._moved_us = bench.loop.now_us()
        side = self._boards.sides[board - 1]
        self.width_us: float = within_reach(bench.config.servos.ends_us[board - 1][side])

    def move_towards(self, width_us: float) -> None:
        """Move one step, limited to a safe speed however often this is called."""
        now_us = self._bench.loop.now_us()
        reach_us = _FASTEST_US_A_SECOND * min((now_us - self._moved_us) / 1e6, STEP_SECONDS)
        self.width_us += min(max(within_reach(width_us) - self.width_us, -reach_us), reach_us)
        self._moved_us = now_us
        self._boards.hold(self._board, self.width_us)

    def let_go(self) -> None:
        self._boards.release(self._board)


def within_reach(width_us: float) -> int:
    return min(max(round(width_us), LEAST_US), MOST_US)


@contextmanager
def driving(bench: Bench, board: int) -> Iterator[ManualServo]:
    """Release the servo when the block ends, even by an exception."""
    servo = ManualServo(bench, board)
    try:
        yield servo
    finally:
        servo.let_go()


@contextmanager
def putting_back(bench: Bench) -> Iterator[None]:
    """Afterwards each board returns to its side as in a game: eased, and after a warning."""
    try:
        yield
    finally:
        boards = bench.cabinet.boards
        boards.turn_to(boards.sides)


def get_ready(bench: Bench) -> Routine[bool]:
    """Whether the servos may be driven. If not, the reason is reported."""
    yield from await_rest(bench)
    if not bench.cabinet.boards.is_motorised:
        yield lost_driver(bench)
    elif (answer := (yield from ask(bench.loop, _HANDS_CLEAR))) != YES:
        yield skipped("Servos", answer.value if isinstance(answer, Unanswered) else "you asked")
    elif bench.cabinet.boards.motion is not Motion.RESTING:
        yield skipped("Servos", "the boards are still turning")
    else:
        bench.host.sound(Effect.WARNING)
        return True
    return False


def await_rest(bench: Bench) -> Routine[None]:
    boards = bench.cabinet.boards
    prompt = Prompt(View("The boards are turning", figure=BoardPlan()))
    yield from pause(bench.loop, prompt, _REST_SECONDS, lambda: boards.motion is Motion.RESTING)


def lost_driver(bench: Bench) -> Finding:
    part = bench.drivers.servos.hub or outputs.PART
    if fault := bench.fault(part):
        return failure_of(fault)
    return failure(f"No {part}", f"The {part} dropped out. Check its wires and its supply.")
