"""A big screen for tests and mock cabinets."""

from collections.abc import Callable

from pi_app.views.pointer import Target
from pi_app.views.view import Stage, View


class MockScreen:
    """A big screen that draws nothing, as `Table.screen`."""

    def __init__(self) -> None:
        self.board_px = 1000  #: What `Host.board_px` gives. 0 is an unplugged screen.
        self.is_quick = True  #: Clear it to keep a new board from ever being painted.
        self.margin, self.rotate = 0.0, 0  # as `place` last set them
        self.when_pointed: Callable[[Target], None] = lambda target: None
        self.when_failed: Callable[[str, str], None] = lambda game, reason: None
        self.view: View | None = None  #: The view that it was last given.

    def has_painted(self, stage: Stage) -> bool:
        return self.is_quick and self.board_px > 0

    def show(self, view: View) -> None:
        self.view = view

    def place(self, margin: float, rotate: int) -> None:
        self.margin, self.rotate = margin, rotate

    def close(self) -> None:
        pass
