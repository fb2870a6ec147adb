"""How a routine talks to the maker.

A routine is a generator. It yields a `Finding` to report it, and is sent None. It yields a `Prompt`
to show it, and is sent the maker's next `Reply`, or None once the prompt's time is up. So no wait
is endless.
"""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from hardware.inputs.events import Button, Input, Press, Turn
from hardware.loop import Loop, microseconds
from pi_app.views.screen_card import OnScreenCard
from pi_app.views.view import Choice, Figure, Hint, Stage, View
from pi_app.workshop.findings import Finding

ANSWER_SECONDS = 30
POLL_SECONDS = 0.05

ENTER = "enter"
SKIP = "s"
YES, NO = "y", "n"


class Cue(Enum):
    """What a prompt wants, for a program that stands in for the maker."""

    TURN = auto()
    READY = auto()
    LIT_LAMP = auto()
    BLINKING_LAMP = auto()
    FRAME = auto()
    SOUND = auto()
    MOVING_BOARD = auto()
    SERVO_END = auto()
    REACH = auto()
    JUMPER = auto()
    RACE = auto()
    TEST_CARD = auto()
    CORNER = auto()
    SCREEN_SETTING = auto()
    KEYBOARD = auto()


class Unanswered(Enum):
    """Why a question has no answer, as the reason for skipping its step."""

    SKIPPED = "you asked"
    SILENCE = "there was no answer"


Answer = str | Unanswered  # a string is the chosen option's key


class Click:
    """The knob was pushed briefly."""


Reply = Click | Turn | Press | OnScreenCard | str  # a string is a key's name


@dataclass(frozen=True)
class Prompt:
    view: View
    words: str = ""  # for the terminal, where they are printed once
    cue: Cue | Button | None = None  # a button is one to press
    status: str = ""  # for the terminal, where it is rewritten in place
    seconds: float = POLL_SECONDS
    is_framed: bool = False  # the OLED shows a line round its very edge


Result = TypeVar("Result")
Routine = Generator[Prompt | Finding, Reply | None, Result]


class Option(NamedTuple):
    key: str
    label: str


YES_OR_NO = Option(YES, "Yes"), Option(NO, "No")


@dataclass(frozen=True)
class Question:
    line: str
    words: str
    cue: Cue
    options: Sequence[Option]  # a buzzer chooses the one whose key is its number
    usual: int = 0  # where the knob starts
    figure: Figure | None = None
    is_framed: bool = False
    stage: Stage | None = None


def seconds_passing(loop: Loop, limit: float) -> Generator[float, None, None]:
    """The time since the first call, until it reaches the limit."""
    start_us = loop.now_us()
    while (passed_us := loop.now_us() - start_us) < microseconds(limit):
        yield passed_us / 1e6


def wait(
    loop: Loop, prompt: Prompt, seconds: float, until: Callable[[], object] = lambda: False
) -> Routine[str | None]:
    """Gives `ENTER` or `SKIP` if that key cut the wait short. The cabinet's controls can't."""
    for _ in seconds_passing(loop, seconds):
        if until():
            break
        reply = yield prompt
        if isinstance(reply, str) and reply in (ENTER, SKIP):
            return reply
    return None


def pause(
    loop: Loop, prompt: Prompt, seconds: float, until: Callable[[], object] = lambda: False
) -> Routine[None]:
    """A wait that no key cuts short."""
    for _ in seconds_passing(loop, seconds):
        if until():
            break
        yield prompt


def ask(
    loop: Loop,
    question: Question,
    *,
    seconds: float = ANSWER_SECONDS,
    lamps: Callable[[float], frozenset[int]] = lambda seconds: frozenset(),
    meanwhile: Callable[[float, Reply | None], bool] = lambda seconds, reply: True,
    seat_of: Callable[[Input], int | None] = lambda input: None,
    poll_seconds: float = POLL_SECONDS,
) -> Routine[Answer]:
    """Gives `SILENCE` once time runs out, or `meanwhile` gives False."""
    options, chosen = question.options, question.usual
    keys = [option.key for option in options]
    reply: Reply | None = None
    for passed in seconds_passing(loop, seconds):
        if not meanwhile(passed, reply):
            break
        reply = yield _prompt_for(question, chosen, lamps(passed), poll_seconds)
        if is_confirmation(reply):
            return keys[chosen]
        key = str(seat_of(reply.input)) if isinstance(reply, Press) else reply
        if isinstance(key, str) and key in (*keys, SKIP):
            return Unanswered.SKIPPED if key == SKIP else key
        chosen = (chosen + clicks_in(reply)) % len(options)
    return Unanswered.SILENCE


def is_confirmation(reply: Reply | None) -> bool:
    """Whether it is a click of the knob, or Enter in its place."""
    return isinstance(reply, Click) or reply == ENTER


def clicks_in(reply: Reply | None) -> int:
    """How far the knob, or an arrow key in its place, has turned."""
    if isinstance(reply, Turn):
        return reply.clicks
    return (reply == "right") - (reply == "left")


def _prompt_for(question: Question, chosen: int, lamps: frozenset[int], seconds: float) -> Prompt:
    label = question.options[chosen].label
    view = View(
        question.line,
        figure=question.figure,
        big=label,
        hints=(Hint("turn", "choose"), Hint("click", "OK")),
        lamps=lamps,
        choices=tuple(Choice(option.label) for option in question.options),
        chosen=chosen,
        stage=question.stage,
    )
    numbers = [key for key, _ in question.options if key.isdecimal()]
    keys = [f"{key} {label.lower()}" for key, label in question.options if key not in numbers]
    if numbers:
        keys.insert(0, f"{numbers[0]}-{numbers[-1]}" if numbers[1:] else numbers[0])
    words = f"{question.words} [{', '.join(keys)}]"
    return Prompt(view, words, question.cue, f"Enter: {label}", seconds, question.is_framed)
