"""Calibrates each servo's two ends."""

from collections.abc import Sequence

from msgspec.structs import replace

from hardware.inputs.events import Press
from hardware.loop import microseconds
from hardware.servos.strokes import STEP_SECONDS
from pi_app.views.buttons import ButtonSet
from pi_app.views.view import BoardPlan, Hint, View
from pi_app.workshop.bench import Bench
from pi_app.workshop.calibration.saving import save
from pi_app.workshop.calibration.shortfall import check_reach, is_at_limit
from pi_app.workshop.findings import Finding, failure, skipped
from pi_app.workshop.manual_servo import (
    ManualServo,
    await_rest,
    driving,
    get_ready,
    lost_driver,
    putting_back,
    within_reach,
)
from pi_app.workshop.prompts import SKIP, Cue, Prompt, Routine, clicks_in, is_confirmation

CLICK_US = 10  # a degree or a little more
LEAST_SPAN_US = 500
LIMP_SECONDS = 3  # so that a servo against its end stop is not left straining
PATIENCE_SECONDS = 180  # time enough to fit a holder
_LEAPS = {"up": 5, "down": -5}
_ABANDONED = skipped("Servos", f"the board was not moved for {PATIENCE_SECONDS} s")
_WORDS = {
    "home": "Board {board}, home: {turn} until it lies on its diagonal, and {click}. If its holder "
    "is not on yet, press it on now.",
    "flipped": "Board {board}, flipped: {turn} until it lies on its diagonal again, and {click}. "
    "If it stops short, go back until it just moves, and {click} there.",
}


def calibrate_boards(numbers: Sequence[int], bench: Bench) -> Routine[None]:
    """Each board is saved as it is finished. It goes back to its side before the next begins."""
    if not (yield from get_ready(bench)):
        return
    for board in numbers:
        with putting_back(bench):
            ends = yield from _find_ends(bench, board)
            if isinstance(ends, Finding):
                yield ends
            else:
                yield from _use_and_save(bench, board, ends)
                yield from check_reach(bench, board, ends)
        yield from await_rest(bench)
        if ends is _ABANDONED or not bench.cabinet.boards.is_motorised:
            return


def _find_ends(bench: Bench, board: int) -> Routine[tuple[int, int] | Finding]:
    ends = []
    with driving(bench, board) as servo:
        for end, width_us in zip(_WORDS, bench.config.servos.ends_us[board - 1], strict=True):
            found = yield from _adjust(bench, servo, board, end, within_reach(width_us))
            if isinstance(found, Finding):
                return found
            ends.append(found)
    home_us, flipped_us = ends
    if abs(flipped_us - home_us) < LEAST_SPAN_US:
        return failure(
            "Ends too close",
            f"Board {board} is as it was: {home_us} and {flipped_us} µs are too close to be half "
            "a turn apart. Calibrate it again.",
            f"Board {board} is as it was",
        )
    return home_us, flipped_us


def _adjust(
    bench: Bench, servo: ManualServo, board: int, end: str, width_us: int
) -> Routine[int | Finding]:
    loop = bench.loop
    touched_us = moved_us = loop.now_us()
    is_stopped = False
    while loop.now_us() - touched_us < microseconds(PATIENCE_SECONDS):
        if not bench.cabinet.boards.is_motorised:
            return lost_driver(bench)
        if servo.width_us != width_us:
            moved_us = loop.now_us()
        if is_stopped or loop.now_us() - moved_us > microseconds(LIMP_SECONDS):
            servo.let_go()
        else:
            servo.move_towards(width_us)
        reply = yield _prompt_for(board, end, width_us, bench.host.presenter.fittings.buttons)
        if reply == SKIP:
            return skipped(f"Board {board}", "you asked")
        if isinstance(reply, Press):
            is_stopped = True
        elif is_confirmation(reply):
            if servo.width_us == width_us:  # nobody can judge an end that it has not reached
                return width_us
            is_stopped = False
        elif clicks := clicks_in(reply) or _LEAPS.get(str(reply), 0):
            width_us = within_reach(width_us + clicks * CLICK_US)
            touched_us, is_stopped = loop.now_us(), False
    return _ABANDONED


def _prompt_for(board: int, end: str, width_us: int, buttons: ButtonSet | None) -> Prompt:
    is_limit = is_at_limit(width_us)
    view = View(
        f"Board {board}: {'at its limit' if is_limit else f'{end} end'}",
        figure=BoardPlan(frozenset({board})),
        big=str(width_us),
        hints=(Hint("turn", "line up"), Hint("click", "keep")),
    )
    status = f"{width_us} µs{', the limit' * is_limit}. Arrow keys: move. Enter: keep"
    turn = f"press {buttons.back.name} or {buttons.on.name}" if buttons else "turn the knob"
    click = f"press {buttons.click.name}" if buttons else "click"
    words = _WORDS[end].format(board=board, turn=turn, click=click)
    return Prompt(view, words, Cue.SERVO_END, status, STEP_SECONDS)


def _use_and_save(bench: Bench, board: int, ends: tuple[int, int]) -> Routine[None]:
    servos = bench.config.servos
    ends_us = (*servos.ends_us[: board - 1], ends, *servos.ends_us[board:])
    bench.cabinet.config = replace(bench.config, servos=replace(servos, ends_us=ends_us))
    bench.cabinet.boards.use_ends(ends_us)
    learnt = f"Board {board} is home at {ends[0]} µs, and flipped at {ends[1]} µs."
    settings = {"ends_us": [list(pair) for pair in ends_us]}
    yield from save(bench, f"Board {board}", learnt, {"servos": settings})
