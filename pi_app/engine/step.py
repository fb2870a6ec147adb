"""One screen of the flow at the table."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from hardware.inputs.events import Press
from pi_app.views.pointer import OnPrompt, Target
from pi_app.views.view import View
from pi_app.views.words import Speech

if TYPE_CHECKING:
    from pi_app.cabinet.host import Host


class Step(ABC):
    """Says what is shown, and what each gesture means. A gesture left alone means nothing.

    The host asks for the view again after every gesture and timer.
    """

    # Presses just after the step begins are dropped, so that mashing skips nothing.
    # A race turns this off, for all but the knob.
    is_guarded = True

    def __init__(self, host: "Host") -> None:
        self.host = host

    @abstractmethod
    def view(self) -> View: ...

    def speech(self) -> Speech:
        """What is said as the step begins."""
        return ()

    def enter(self) -> None:
        """The step begins. Timers set with `host.after` end with it."""

    def leave(self) -> None:
        """Another step is about to begin."""

    def after_pause(self) -> "Step | None":
        """Where the pause menu goes back to. None leaves that to the state of the game."""
        return None

    def on_press(self, buzzer: int, press: Press) -> None:
        """A buzzer went down. Presses come in the order of first contact."""

    def on_tap(self, buzzer: int) -> None:
        """A buzzer was let go before it counted as held."""

    def on_hold(self, buzzer: int) -> None:
        """A buzzer has stayed down."""

    def on_turn(self, clicks: int) -> None:
        """The knob moved: 1 for clockwise, -1 for back."""

    def on_click(self) -> None:
        """The knob was pushed briefly."""

    def on_knob_hold(self) -> None:
        self.host.open_menu()

    def on_point(self, target: Target) -> None:
        """The big screen was clicked or touched."""
        if isinstance(target, OnPrompt):
            self.on_click()

    def on_boards_rest(self) -> None:
        """The scene boards have stopped turning."""
