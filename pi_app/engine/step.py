"""A step, which is one screen of a game, and the host that runs it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable

from hardware.inputs.events import Press
from hardware.loop import Timer
from pi_app.content.gallery import Gallery
from pi_app.engine.scene_boards import SceneBoards
from pi_app.views.pointer import OnPrompt, Target
from pi_app.views.view import Stage, View
from pi_app.views.words import Speech


class Host(ABC):
    """All that a game may use of the cabinet. Every step has one, as `self.host`.

    No method blocks. One that is given a value of the wrong type raises `TypeError`.
    """

    gallery: Gallery  #: The game's own pictures, the shared ones and the family's.
    boards: SceneBoards  #: The four scene boards.
    buzzer_count: int  #: How many buzzers are fitted.
    kit_code: str  #: The code of the printed kit that the config names, or "".

    @abstractmethod
    def go(self, step: "Step") -> None:
        """End the current step, with its timers, and begin this one."""

    @abstractmethod
    def after(self, seconds: float, job: Callable[[], object]) -> Timer:
        """Call `job` later, unless the step has ended or the timer is cancelled by then."""

    @abstractmethod
    def sound(self, effect: str) -> None:
        """Play an `Effect`, or a file in the game's `sounds/` by its name without the suffix."""

    @abstractmethod
    def say(self, *phrases: str) -> None:
        """Cut short what is being said, and say these. A phrase with no clip is left out."""

    @abstractmethod
    def teach(self, *phrases: str) -> Speech:
        """These phrases if the table has yet to be taught them, or else none. Say what it returns.

        A lesson is known by its longest phrase, so the others may be names or numbers.
        """

    @abstractmethod
    def best(self, kind: str) -> int | None:
        """The personal best for this kind of the game's `Result`, if there is one yet."""

    @abstractmethod
    def light(self, buzzers: Iterable[int]) -> None:
        """Light these lamps now, as a race does for its winner. The next view replaces them."""

    @abstractmethod
    def open_menu(self) -> None:
        """Open the pause menu."""

    @abstractmethod
    def open_lobby(self) -> None:
        """Leave the game, which can be resumed if it is not over."""

    @abstractmethod
    def show_victory(self) -> None:
        """Go to the victory screen. `Sitting.carry_on` does so when the game is over."""

    @abstractmethod
    def is_on_screen(self, stage: Stage) -> bool:
        """Whether the big screen has painted this stage's `artwork()`. False with no screen."""

    @abstractmethod
    def now_us(self) -> int:
        """The time in microseconds, on the clock of `Press.time_us`."""

    @property
    @abstractmethod
    def step(self) -> "Step":
        """The current step."""

    @property
    @abstractmethod
    def entered_us(self) -> int:
        """When the current step began."""

    @property
    @abstractmethod
    def lost_until_us(self) -> int:
        """The end of the latest gap in which presses may have been lost. It voids a race."""

    @property
    @abstractmethod
    def is_speaking(self) -> bool:
        """Whether a phrase is being said."""

    @property
    @abstractmethod
    def board_px(self) -> int:
        """How many pixels tall the big screen draws a square board, or 0 with no screen."""


class Step(ABC):
    """One screen. Subclasses implement `view()`, and override `on_...` for the gestures they use.

    The host asks for the view again after every gesture and timer. If any method raises, the game
    stops with a fault that names it, and the lobby opens.
    """

    #: Whether a masher's presses are dropped as the step begins, so that mashing skips nothing. A
    #: race sets it to False, to hear every buzzer. The knob is guarded even then.
    is_guarded = True

    def __init__(self, host: Host) -> None:
        self.host = host  #: The cabinet.

    @abstractmethod
    def view(self) -> View:
        """What the OLED, the lamps and the big screen show."""

    def speech(self) -> Speech:
        """What is said as the step begins. Keep it brief, for a table that knows the game."""
        return ()

    def lesson(self) -> Speech:
        """What is said before the speech, until the table has heard it once."""
        return ()

    def reminder(self) -> Speech:
        """What is said after a silence, unless the view has a countdown."""
        return self.speech()

    def ready_us(self, buzzer: int | None) -> int:
        """When this buzzer, or with None the knob, can next make a gesture that counts.

        Override it if the step ignores presses that come too soon. Bots and `Table` wait for it.
        """
        return 0

    def touch_ready_us(self) -> int:
        """When a touch next counts: by default, when the knob does. A sooner one is ignored."""
        return self.ready_us(None)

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
        """A buzzer has stayed down. It means "leave this": go back, pass, or end the turn."""

    def on_turn(self, clicks: int) -> None:
        """The knob moved: 1 for clockwise, -1 for back."""

    def on_click(self) -> None:
        """The knob was pushed briefly."""

    def on_knob_hold(self) -> None:
        """The knob has stayed down. By default this opens the pause menu."""
        self.host.open_menu()

    def on_point(self, target: Target) -> None:
        """The big screen was clicked or touched."""
        if isinstance(target, OnPrompt):
            self.on_click()

    def on_boards_rest(self) -> None:
        """The scene boards have stopped turning."""
