"""Turns the four scene boards: a warning first, then a slow stroke that can be halted."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto

from msgspec import Struct

from hardware.loop import Job, Loop, Timer
from hardware.parts import Servos
from hardware.servos import strokes
from wiring import config as settings

WARNING_SECONDS = 1.0
QUIET_SECONDS = 2.0
STAGGER_SECONDS = 0.3  # a motor draws most as it starts
RETURN_CHECK_SECONDS = 2.0

Sides = tuple[bool, ...]  # for each board, whether it is flipped


class Motion(Enum):
    RESTING = auto()
    WARNING = auto()
    TURNING = auto()
    HALTED = auto()


class _Board(Struct):
    number: int
    ends_us: tuple[int, int]
    width_us: float  # where it is believed to be
    side: bool = False
    target: bool = False
    is_seated: bool = True  # false if it may have been turned by hand
    stroke: strokes.Stroke | None = None

    @property
    def is_due(self) -> bool:
        is_there = self.side == self.target and self.width_us == self.ends_us[self.target]
        return not (is_there and self.is_seated)

    @property
    def is_midway(self) -> bool:
        return self.width_us not in self.ends_us

    def assume(self, side: bool) -> None:
        self.side = self.target = side
        self.width_us = self.ends_us[side]


class Boards:
    """The boards move after a warning, eased, and go limp at rest.

    `when_changed` is called when `motion`, `sides` or `by_hand` changes.
    """

    def __init__(self, loop: Loop, config: settings.Servos, servos: Servos | None) -> None:
        self.motion = Motion.RESTING
        self.by_hand: tuple[int, ...] = ()  # the boards that the last move left to the players
        self.when_changed: Callable[[], None] = lambda: None
        self._loop = loop
        self._config = config
        self._servos = servos
        self._boards = [_Board(n, ends, ends[0]) for n, ends in enumerate(config.ends_us, 1)]
        self._timer = Timer()
        self._steps_since_start = 0
        self._announced = self._public_state()

    @property
    def is_motorised(self) -> bool:
        return self._servos is not None and self._servos.is_present

    @property
    def sides(self) -> Sides:
        """The side that each board rests on, or has begun to turn to."""
        return tuple(board.side for board in self._boards)

    def restore(self, sides: Sequence[bool]) -> None:
        """At a cold start, take up the stored sides, one servo at a time."""
        self._stop()
        for board, side in zip(self._boards, sides, strict=True):
            board.assume(side)
        self.motion = Motion.RESTING
        self.reseat()

    def turn_to(self, sides: Sequence[bool]) -> None:
        """Turn the boards that differ. In mid-move, this changes where they are going."""
        if self.motion is Motion.RESTING and tuple(sides) != self.sides:
            self.by_hand = ()
        for board, side in zip(self._boards, sides, strict=True):
            if side != board.target:
                board.target = side
                if board.stroke and board.is_seated:
                    self._begin(board)
        self._start_or_settle()

    def reseat(self) -> None:
        """Drive each board to its side, in case it was turned by hand."""
        for board in self._boards:
            board.is_seated = board.stroke is not None and board.is_seated
        self._start_or_settle()

    def halt(self) -> None:
        """Go limp, so that a finger comes free. After two quiet seconds, warn and finish."""
        if self.motion is not Motion.RESTING:
            self._stop()
            self._enter(Motion.HALTED, QUIET_SECONDS, self._warn)

    def carry_on(self) -> None:
        """Cut a halt's wait short."""
        if self.motion is Motion.HALTED:
            self._warn()

    def hold(self, board: int, width_us: float) -> None:
        """Drive one servo directly, even past its ends. `turn_to` or `reseat` brings it back."""
        if self.motion is not Motion.RESTING:
            self._stop()
        safe_us = min(max(width_us, settings.MIN_PULSE_US), settings.MAX_PULSE_US)
        self._pulse(self._boards[board - 1], safe_us)
        self._enter(Motion.RESTING)

    def release(self, board: int) -> None:
        if self._servos:
            self._servos.release(board)

    def use_ends(self, ends_us: Iterable[tuple[int, int]]) -> None:
        """Take new (home, flipped) widths. Nothing moves until the next `turn_to` or `reseat`."""
        for board, ends in zip(self._boards, ends_us, strict=True):
            board.ends_us = ends

    def close(self) -> None:
        """Release the servos, and close their driver."""
        self._stop()
        self.motion = Motion.RESTING
        if self._servos:
            self._servos.close()

    def _start_or_settle(self) -> None:
        if self.motion is Motion.RESTING or not self._has_work():
            self._warn()
        self._announce()

    def _has_work(self) -> bool:
        return any(board.is_due or board.stroke for board in self._boards)

    def _warn(self) -> None:
        if not self._has_work():
            self._enter(Motion.RESTING)
        elif self.is_motorised:
            self._stop()
            self._enter(Motion.WARNING, WARNING_SECONDS, self._step)
        else:
            self._leave_to_hands()

    def _step(self) -> None:
        if not self.is_motorised:
            self._leave_to_hands()
            return
        self._steps_since_start += 1
        if board := self._next_to_start():
            self._begin(board)
        for board in self._boards:
            if board.stroke:
                self._advance(board, board.stroke)
        if self._has_work():
            self._enter(Motion.TURNING, strokes.STEP_SECONDS, self._step)
        else:
            self.by_hand = ()
            self._enter(Motion.RESTING)

    def _next_to_start(self) -> _Board | None:
        moving = [board for board in self._boards if board.stroke]
        waiting = [board for board in self._boards if board.is_due and not board.stroke]
        if not waiting:
            return None
        # A board off its diagonal is in its neighbours' way, so it goes first.
        first = min(waiting, key=lambda board: (not board.is_midway, board.is_seated))
        may_join = (
            self._config.together
            and self._steps_since_start >= strokes.steps_in(STAGGER_SECONDS)
            and all(board.is_seated for board in (first, *moving))
        )
        return first if may_join or not moving else None

    def _begin(self, board: _Board) -> None:
        self._steps_since_start = 0
        if board.is_seated or board.is_midway:
            board.is_seated = True
            board.side = board.target
            end_us = board.ends_us[board.side]
            share = abs(end_us - board.width_us) / max(1, abs(board.ends_us[1] - board.ends_us[0]))
            seconds = self._config.turn_seconds * min(share, 1) ** 0.5
            board.stroke = strokes.ease(board.width_us, end_us, seconds)
        else:
            board.stroke = strokes.seat(board.width_us)

    def _advance(self, board: _Board, stroke: strokes.Stroke) -> None:
        width_us = next(stroke, None)
        if width_us is None:
            board.stroke = None
            board.is_seated = True
            self.release(board.number)
        else:
            self._pulse(board, width_us)

    def _pulse(self, board: _Board, width_us: float) -> None:
        board.width_us = width_us
        if self._servos:
            self._servos.pulse(board.number, width_us)

    def _leave_to_hands(self) -> None:
        left = [
            board
            for board in self._boards
            if board.side != board.target or board.is_midway or (board.stroke and board.is_seated)
        ]
        self._stop()
        self.by_hand = tuple(board.number for board in left) or self.by_hand
        for board in left:
            board.assume(board.target)
            board.is_seated = False
        if self._servos:
            self._await_servos()
        else:
            self._enter(Motion.RESTING)

    def _await_servos(self) -> None:
        """When the driver is back, drive each board that it could not turn to its side."""
        if self.is_motorised:
            self._warn()
        else:
            self._enter(Motion.RESTING, RETURN_CHECK_SECONDS, self._await_servos)

    def _stop(self) -> None:
        self._timer.cancel()
        for board in self._boards:
            board.stroke = None
            self.release(board.number)

    def _enter(self, motion: Motion, seconds: float = 0, then: Job | None = None) -> None:
        self.motion = motion
        self._timer.cancel()
        if then:
            self._timer = self._loop.call_later(seconds, then)
        self._announce()

    def _public_state(self) -> object:
        return self.motion, self.sides, self.by_hand

    def _announce(self) -> None:
        if (state := self._public_state()) != self._announced:
            self._announced = state
            self.when_changed()
