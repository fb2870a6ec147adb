"""The cabinet's four scene boards, as a game may see and turn them."""

from collections.abc import Sequence

from hardware.servos import Boards, Motion
from pi_app.engine.checks import checked_sides


class SceneBoards:
    """The four scene boards, as `Host.boards`. A side is False at home and True when flipped.

    Most games only override `Sitting.board_sides`, which also warns the table and falls back on
    hands. Boards move only after a warning sound, and any press halts them.
    """

    def __init__(self, boards: Boards, turn_seconds: float) -> None:
        self._boards = boards
        self.turn_seconds = turn_seconds  #: How long one board takes to turn.

    @property
    def is_motorised(self) -> bool:
        """Whether servos are fitted, and answer."""
        return self._boards.is_motorised

    @property
    def is_at_rest(self) -> bool:
        """Whether no turn is under way, about to begin or halted."""
        return self._boards.motion is Motion.RESTING

    @property
    def is_halted(self) -> bool:
        """Whether a press has stopped a turn part of the way."""
        return self._boards.motion is Motion.HALTED

    @property
    def sides(self) -> tuple[bool, ...]:
        """The side that each board rests on, or has begun to turn to."""
        return self._boards.sides

    @property
    def left_to_hands(self) -> tuple[int, ...]:
        """The boards, counted from 1, that the latest turn could not move."""
        return self._boards.by_hand

    def turn_to(self, sides: Sequence[bool]) -> None:
        """Start turning to these four sides. Raises `TypeError` for anything else."""
        self._boards.turn_to(checked_sides(sides))

    def carry_on(self) -> None:
        """Finish a halted turn now, rather than after two quiet seconds."""
        self._boards.carry_on()
