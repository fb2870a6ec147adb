"""Finds out whether a servo turns far enough. It can't report its angle, so the maker is asked."""

from pi_app.views.view import BoardPlan
from pi_app.workshop.bench import Bench
from pi_app.workshop.findings import warning
from pi_app.workshop.manual_servo import LEAST_US, MOST_US
from pi_app.workshop.prompts import YES, YES_OR_NO, Cue, Question, Routine, Unanswered, ask
from wiring.config import Servos

_REMEDY = (
    "Many that are sold as 180° turn about 165°, which still plays. Calibrate it again: at each "
    "end, turn until the board stops, then back until it just moves, so that the servo does not "
    "strain. At home, press the holder on again so that the board is as far off its diagonal as "
    "it will be when flipped. To reach both, fit a 270° servo of the same size."
)
_FAST_CLOCK = " A PCA9685 with a fast clock also cuts pulses short: `calibrate oscillator` tells."


def is_at_limit(width_us: int) -> bool:
    return width_us in (LEAST_US, MOST_US)


def check_reach(bench: Bench, board: int, ends: tuple[int, int]) -> Routine[None]:
    """With no answer, an end at the pulse's limit is taken to be short."""
    limits = [width_us for width_us in ends if is_at_limit(width_us)]
    question = Question(
        "On both diagonals?",
        f"Did board {board} reach its diagonal at both ends?",
        Cue.REACH,
        YES_OR_NO,
        usual=int(bool(limits)),
        figure=BoardPlan(frozenset({board})),
    )
    answer = yield from ask(bench.loop, question)
    if answer == YES or (isinstance(answer, Unanswered) and not limits):
        return
    cause = "its servo stops before half a turn"
    if limits:
        cause = f"its pulse reached the limit of {limits[-1]} µs before half a turn"
    is_unmeasured = bench.config.servos.oscillator_hz == Servos().oscillator_hz
    clock = _FAST_CLOCK * (
        MOST_US in ends and is_unmeasured and bench.drivers.servos.has_oscillator
    )
    yield warning(
        f"Servo {board} falls short",
        f"Board {board} falls short of its diagonal: {cause}. {_REMEDY}{clock}",
        "Refit holder, or use 270°",
    )
