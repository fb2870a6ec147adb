"""The `View`: one screen as plain data, which the OLED, lamps and big screen each draw."""

from collections.abc import Callable
from typing import ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from pi_app.views.buttons import Button, ButtonSet
from wiring.config import ENGLISH

Gesture = Literal["press", "hold", "turn", "click"]  # a buzzer's two, then the knob's


class _Part(Struct, frozen=True):
    pass


class Figure(_Part, frozen=True):
    """The base of everything that a view can show beside its words."""


class Picture(Figure, frozen=True):
    """A picture by name: one of the game's own, or a shared one such as "alarm-clock"."""

    name: str  #: Its file's name, without the suffix.


class Die(Figure, frozen=True):
    """A die that shows 1 to 6 pips."""

    pips: int  #: The number that it shows.


class BoardPlan(Figure, frozen=True):
    """The cabinet's four scene boards from above, numbered from 1, with some of them marked."""

    marked: frozenset[int] = frozenset()  #: The boards to pick out.
    cursor: int | None = None  #: The board that the knob is on, if any.


class Crowd(Figure, frozen=True):
    """Up to six small pictures, such as the players who have joined."""

    names: tuple[str, ...]  #: The pictures' names.


class Hint(_Part, frozen=True):
    """What a gesture does on this screen. A hold that has a hint shows its progress."""

    #: "press" or "hold" for a buzzer, and "turn" or "click" for the knob. Only the cabinet hints at
    #: "pause".
    gesture: Gesture | Literal["pause"]
    meaning: str  #: What it does, in a word or two.
    #: The buttons that stand in for the knob. The cabinet fills them in.
    buttons: tuple[Button, ...] = ()


class Choice(_Part, frozen=True):
    """One of the things that the knob turns through."""

    label: str  #: Its name. It is empty on a card, whose figure says it all.
    figure: Figure | None = None  #: Its picture.
    note: str = ""  #: An option's present value.


class Score(_Part, frozen=True):
    """One seat on the scoreboard."""

    name: str  #: The seat's name.
    animals: tuple[str, ...]  #: The names of its pictures: one for a player, several for a team.
    points: int | None  #: Its score, or None before the game begins.
    goal: int | None = None  #: The score that wins, if there is one.
    is_up: bool = False  #: Whether it is their go, or they have won.


class Countdown(_Part, frozen=True):
    """A running timer."""

    left: int  #: The whole seconds that are left, rounded up.
    total: int  #: The seconds that it began with: at least 1.


class ScreenLamps(_Part, frozen=True):
    """The screen stands in for the buzzers' lamps."""

    count: int
    is_race_won: bool = False  # those that are lit were first


class Stage(_Part, frozen=True):
    """What a game shows on the big screen beside the prompt, such as its board.

    A subclass sets `painter`, and adds immutable fields, which are pickled to the screen's own
    process. Return one from `Sitting.stage`, or put it in a `View`. The painter belongs in a module
    of its own, as that loads pygame::

        class Grid(Stage, frozen=True):
            painter = "my_game.painter:GridPainter"
            cells: tuple[int, ...]
    """

    painter: ClassVar[str]  #: The `StagePainter` that draws it, as "module:Class".

    def artwork(self) -> object:
        """What its slow pictures depend on. When it changes, play waits for the screen again."""
        return None


class Upcoming(_Part, frozen=True):
    """The stage that a game is about to open on. The big screen paints it ahead, unseen."""

    game: str  #: Whose pictures it names.
    stage: Stage  #: What `Game.first_stage` gave.


class View(_Part, frozen=True):
    """One screen, as immutable data. The OLED, the lamps and the big screen each draw it.

    Change a copy with `msgspec.structs.replace`. A painter gets its words already translated.
    """

    line: str  #: One short line. On the OLED, more than about 25 letters may take pages.
    figure: Figure | None = None  #: The picture beside the words.
    big: str = ""  #: One big number or word.
    hints: tuple[Hint, ...] = ()  #: What each gesture does.
    lamps: frozenset[int] = frozenset()  #: The buzzers that are lit, which means "you may press".
    choices: tuple[Choice, ...] = ()  #: What the knob turns through.
    chosen: int = 0  #: The index of the choice that the knob is on.
    countdown: Countdown | None = None  #: A running timer.
    #: The scoreboard. If it is left empty in a game, the cabinet fills it in.
    scores: tuple[Score, ...] = ()
    #: What the big screen shows beside the prompt. None shows the sitting's.
    stage: Stage | None = None
    #: How the big screen celebrates: "cheer" for a point, and "victory" for the game.
    mood: Literal["plain", "cheer", "victory"] = "plain"
    warning: str = ""  #: A fault, briefly. The cabinet fills it in.
    game: str = ""  #: Whose pictures it names. The cabinet fills it in.
    #: How far a press has got towards being a hold, from 0 to 1. The cabinet fills it in.
    held: float = 0
    #: The tune for this screen. None plays the sitting's, and "" is silence.
    music: str | None = None
    #: The buttons that stand in for the knob. The cabinet fills them in.
    buttons: ButtonSet | None = None
    screen_lamps: ScreenLamps | None = None  #: Set by the cabinet where the buzzers have no lamps.
    #: The code of its words' language. The cabinet translates them, and fills this in.
    language: str = ENGLISH
    #: Each translation, with the English that it was. The cabinet fills it in.
    english: tuple[tuple[str, str], ...] = ()
    upcoming: Upcoming | None = None  #: From `Game.first_stage`. The cabinet fills it in.

    def translated(self, language: str, translate: Callable[[str], str]) -> "View":
        """An English view in another language. A figure or a stage translates its own words."""
        english: dict[str, str] = {}

        def noted(words: str) -> str:
            translation = translate(words)
            english.setdefault(translation, str(words))
            return translation

        view = self._reworded(noted)
        return replace(view, language=language, english=tuple(english.items()))

    def in_english(self) -> "View":
        """The view as it was before it was translated, for a painter to take its sizes from."""
        if self.language == ENGLISH:
            return self
        english = dict(self.english)
        view = self._reworded(lambda words: english.get(words, words))
        return replace(view, language=ENGLISH, english=())

    def _reworded(self, change: Callable[[str], str]) -> "View":
        def button(each: Button) -> Button:
            return replace(each, name=change(each.name))

        def hint(each: Hint) -> Hint:
            return Hint(each.gesture, change(each.meaning), tuple(map(button, each.buttons)))

        def choice(each: Choice) -> Choice:
            return replace(each, label=change(each.label), note=change(each.note))

        def button_set(old: ButtonSet) -> ButtonSet:
            back, on, click = map(button, (old.back, old.on, old.click))
            return ButtonSet(old.kind, back, on, click, old.pause and button(old.pause))

        return replace(
            self,
            big=change(self.big),
            line=change(self.line),
            warning=change(self.warning),
            hints=tuple(map(hint, self.hints)),
            choices=tuple(map(choice, self.choices)),
            scores=tuple(replace(score, name=change(score.name)) for score in self.scores),
            buttons=self.buttons and button_set(self.buttons),
        )
