"""Opens the big screen only for the test card, since it covers the Pi's terminal and keyboard."""

from collections.abc import Callable

from hardware.loop import Loop, Timer
from pi_app.views.big_screen import BigScreen
from pi_app.views.pointer import Target
from pi_app.views.screen_card import ScreenCard
from pi_app.views.view import Stage, View

LINGER_SECONDS = 3  # longer than a finding shows between two cards


class CardScreen:
    """A `BigScreen` that opens another when a test card is shown, and closes it soon after."""

    def __init__(self, loop: Loop, open_screen: Callable[[], BigScreen]) -> None:
        self.when_pointed: Callable[[Target], None] = lambda target: None
        self.when_failed: Callable[[str, str], None] = lambda game, reason: None
        self._loop = loop
        self._open_screen = open_screen
        self._screen: BigScreen | None = None
        self._closing = Timer()

    @property
    def board_px(self) -> int:
        return self._screen.board_px if self._screen else 0

    def show(self, view: View) -> None:
        if isinstance(view.stage, ScreenCard):
            self._closing.cancel()
            if self._screen is None:
                self._screen = self._open_screen()
                self._screen.when_pointed = self.when_pointed
                self._screen.when_failed = self.when_failed
        elif self._screen and not self._closing.is_pending:
            self._closing = self._loop.call_later(LINGER_SECONDS, self.close)
        if self._screen:
            self._screen.show(view)

    def has_painted(self, stage: Stage) -> bool:
        return self._screen is not None and self._screen.has_painted(stage)

    def place(self, margin: float, rotate: int) -> None:
        if self._screen:
            self._screen.place(margin, rotate)

    def close(self) -> None:
        self._closing.cancel()
        screen, self._screen = self._screen, None
        if screen:
            screen.close()
