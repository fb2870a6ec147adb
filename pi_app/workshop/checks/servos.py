"""Tests each servo with a small movement."""

import math

from hardware.inputs.events import BUZZERS, Press
from hardware.servos.strokes import STEP_SECONDS
from pi_app.views.view import BoardPlan
from pi_app.workshop.bench import Bench
from pi_app.workshop.checks.noise import noisy
from pi_app.workshop.checks.system import POWER_REMEDY
from pi_app.workshop.findings import Finding, failure, ok, skipped
from pi_app.workshop.manual_servo import await_rest, driving, get_ready, lost_driver, putting_back
from pi_app.workshop.prompts import Cue, Option, Question, Reply, Routine, Unanswered, ask
from wiring.config import BOARD_COUNT, Config
from wiring.wires import servo_wire

NONE = "n"
_BOARDS = range(1, BOARD_COUNT + 1)
_OPTIONS = (*(Option(str(board), f"Board {board}") for board in _BOARDS), Option(NONE, "None"))
_WAVE_SECONDS = 1.6
_WAVE_SHARE = 1 / 6  # of the way to the other end


def check_servos(bench: Bench) -> Routine[None]:
    """Move each servo, and watch for undervoltage and noise while it draws current."""
    if not (yield from get_ready(bench)):
        return
    was_low = is_low = yield from _is_undervolted(bench)
    bench.scope.clear()
    with putting_back(bench):
        answers = []
        for board in _BOARDS:
            moving = yield from _wave(bench, board)
            if isinstance(moving, Finding):
                yield moving
                break
            answers.append(moving)
            yield _judge(bench.config, board, moving)
            is_low = is_low or (yield from _is_undervolted(bench))
    yield from await_rest(bench)
    if answers == [NONE] * BOARD_COUNT:
        detail = "No servo moved. Check their own 5 V supply, its fuse and the common ground."
        yield failure("No servo moves", detail, "Check their 5 V and fuse")
    if is_low and not was_low:
        yield failure("Under-voltage", f"The Pi's supply sagged as a servo moved. {POWER_REMEDY}")
    for input in () if bench.drivers.buzzers.is_on_usb else BUZZERS[: bench.config.buzzers.count]:
        wire = bench.scope.wire(input)
        if wire.spikes and not wire.moves:
            yield noisy(bench.config, input, wire.spikes, "while the servos moved")


def _is_undervolted(bench: Bench) -> Routine[bool | None]:
    return bench.off_loop("Checking the supply", bench.computer.is_undervolted)


def _wave(bench: Bench, board: int) -> Routine[str | Finding]:
    """The key of the board that was seen to move, or why the test must end."""
    boards, part = bench.cabinet.boards, f"Servo {board} onwards"
    ending: Finding | None = None
    ends_us, side = bench.config.servos.ends_us[board - 1], boards.sides[board - 1]
    start_us, swing_us = ends_us[side], (ends_us[not side] - ends_us[side]) * _WAVE_SHARE
    words = f"Board {board} should be waving. Which is?"
    plan = BoardPlan(frozenset({board}))
    question = Question("Which is waving?", words, Cue.MOVING_BOARD, _OPTIONS, board - 1, plan)

    with driving(bench, board) as servo:

        def keep_waving(seconds: float, reply: Reply | None) -> bool:
            nonlocal ending
            if isinstance(reply, Press):
                ending = skipped(part, "a buzzer stopped the test")
            elif not boards.is_motorised:
                ending = lost_driver(bench)
            else:
                share = (1 - math.cos(math.tau * seconds / _WAVE_SECONDS)) / 2
                servo.move_towards(start_us + swing_us * share)
                return True
            return False

        key = yield from ask(bench.loop, question, meanwhile=keep_waving, poll_seconds=STEP_SECONDS)
    if isinstance(key, Unanswered):
        return ending or skipped(part, key.value)
    return key


def _judge(config: Config, board: int, moving: str) -> Finding:
    name, wire = f"Servo {board}", servo_wire(config, board)
    if moving == str(board):
        return ok(f"{name} OK", f"{name} works, on {wire}.")
    if moving == NONE:
        return failure(
            f"{name} is dead",
            f"{name} is dead: {wire} moves nothing. Check that its plug is the right way round, "
            "with brown to ground, and that its board is free to turn.",
            wire,
        )
    return failure(
        f"{name} is swapped",
        f"{name} is swapped: {wire} moves board {moving}, which belongs on "
        f"{servo_wire(config, int(moving))}. Change the plugs over.",
        wire,
    )
