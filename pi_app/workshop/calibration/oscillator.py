"""Measures a PCA9685's oscillator, by timing its pulses on a buzzer's pin."""

import statistics
from collections.abc import Sequence
from itertools import pairwise

from hardware.inputs.events import Input
from hardware.servos.pca9685 import TICKS_A_FRAME, divider_for
from hardware.servos.strokes import STEP_SECONDS
from pi_app.views.view import View
from pi_app.workshop.bench import Bench
from pi_app.workshop.calibration.saving import save
from pi_app.workshop.findings import failure, skipped
from pi_app.workshop.manual_servo import driving, lost_driver, within_reach
from pi_app.workshop.prompts import (
    YES,
    YES_OR_NO,
    Cue,
    Prompt,
    Question,
    Routine,
    Unanswered,
    ask,
    seconds_passing,
)
from wiring.config import Servos
from wiring.wires import input_wire, servo_wire

_MEASURE_SECONDS = 3
_FITTING_SECONDS = 180
_FEWEST_FRAMES = 100
_PLAUSIBLE_HZ = range(20_000_000, 30_000_001)


def calibrate_oscillator(bench: Bench) -> Routine[None]:
    """Measure and save the frequency. The driver reads it at its next start."""
    config, servos = bench.config, bench.config.servos
    jumper = f"the PWM pin of {servo_wire(config, 1)} to {input_wire(config, Input.BUZZER1)}"
    where = "in place of" if config.buzzers.inverted else "beside"  # a closed switch would short it
    words = (
        f"Unplug servo 1. Run a wire from {jumper}, {where} buzzer 1's own. Keep it off V+, whose "
        "5 V would harm the Pi, and don't press that buzzer. Is the wire in place?"
    )
    question = Question("Is the wire in place?", words, Cue.JUMPER, YES_OR_NO)
    if not bench.cabinet.boards.is_motorised:
        yield lost_driver(bench)
        return
    answer = yield from ask(bench.loop, question, seconds=_FITTING_SECONDS)
    if answer != YES:
        yield skipped("Oscillator", answer.value if isinstance(answer, Unanswered) else "you asked")
        return
    frame_us = _frame_us((yield from _rises_us(bench)))
    cycles_a_frame = divider_for(servos.oscillator_hz) * TICKS_A_FRAME
    hertz = round(cycles_a_frame * 1e3 / frame_us) * 1000 if frame_us else 0
    if hertz not in _PLAUSIBLE_HZ:
        yield failure("No pulses", f"No steady pulses came. Check the wire from {jumper}.")
        return
    learnt = f"The PCA9685 runs at {hertz / 1e6:.3f} MHz. Take the wire off, and plug servo 1 in."
    yield from save(bench, "Oscillator", learnt, {"servos": _settings(servos, hertz)})


def _rises_us(bench: Bench) -> Routine[list[int]]:
    bench.scope.clear()
    with driving(bench, 1) as servo:
        for _ in seconds_passing(bench.loop, _MEASURE_SECONDS):
            servo.move_towards(servo.width_us)
            yield Prompt(View("Timing the pulses"), "Timing the pulses.", seconds=STEP_SECONDS)
    edges = bench.scope.edges
    return [edge.time_us for edge in edges if edge.input is Input.BUZZER1 and not edge.closed]


def _frame_us(rises_us: Sequence[int]) -> float | None:
    """The mean of the gaps near the median, so that a lost edge or a spike counts for nothing."""
    gaps = [after - before for before, after in pairwise(rises_us)]
    usual = statistics.median(gaps or [0])
    steady = [gap for gap in gaps if abs(gap - usual) < usual / 50]
    return statistics.fmean(steady) if len(steady) >= _FEWEST_FRAMES else None


def _settings(servos: Servos, hertz: int) -> dict[str, object]:
    """The new frequency, with the servos' ends rescaled so that they stay where they were."""
    scale = servos.oscillator_hz / hertz
    ends_us = [
        list(ends) if ends == usual else [within_reach(end * scale) for end in ends]
        for ends, usual in zip(servos.ends_us, Servos().ends_us, strict=True)
    ]
    is_changed = ends_us != [list(ends) for ends in servos.ends_us]
    return {"oscillator_hz": hertz, **({"ends_us": ends_us} if is_changed else {})}
