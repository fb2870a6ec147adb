"""What the daemon needs of a big screen, on HDMI or in the simulator."""

from collections.abc import Callable
from typing import Protocol

from pi_app.views.pointer import Target
from pi_app.views.view import View


class BigScreen(Protocol):
    when_pointed: Callable[[Target], None]  # set by the daemon; called on the loop
    when_failed: Callable[[str, str], None]  # likewise: a game, and why it can't be drawn

    @property
    def board_px(self) -> int:
        """How tall a square board is drawn, or 0 while there is no screen."""

    def show(self, view: View) -> None:
        """Draw this soon, dropping any view not yet drawn. Never blocks, never raises."""

    def close(self) -> None: ...
