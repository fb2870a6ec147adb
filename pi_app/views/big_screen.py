"""What the daemon needs of a big screen, on HDMI or in the simulator."""

from collections.abc import Callable
from typing import Protocol

from pi_app.views.pointer import Target
from pi_app.views.view import Stage, View


class BigScreen(Protocol):
    when_pointed: Callable[[Target], None]  # set by the daemon; called on the loop
    when_failed: Callable[[str, str], None]  # likewise: a game, and why it can't be drawn

    @property
    def board_px(self) -> int:
        """How tall a square board is drawn, or 0 while there is no screen."""

    def show(self, view: View) -> None:
        """Draw this soon, dropping any view not yet drawn. Never blocks, never raises."""

    def has_painted(self, stage: Stage) -> bool:
        """Whether the display shows this stage's artwork, with all of its pictures."""

    def place(self, margin: float, rotate: int) -> None:
        """Use these in place of the config's `screen.margin` and `screen.rotate`."""

    def close(self) -> None: ...


def is_same_artwork(painted: Stage | None, stage: Stage) -> bool:
    return isinstance(painted, type(stage)) and painted.artwork() == stage.artwork()
