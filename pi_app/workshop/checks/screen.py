"""Tests the big screen with a test card, and its touch with a mark in each corner."""

import math

from pi_app.display.big.process import PART
from pi_app.views.screen_card import CORNERS, OnScreenCard, ScreenCard
from pi_app.views.view import Hint, Picture, View
from pi_app.workshop.bench import Bench
from pi_app.workshop.findings import Finding, failure, failure_of, ok, skipped, warning
from pi_app.workshop.prompts import (
    ANSWER_SECONDS,
    SKIP,
    Cue,
    Option,
    Prompt,
    Question,
    Routine,
    Unanswered,
    ask,
    is_confirmation,
    pause,
    seconds_passing,
)

WHOLE, CUT_OFF, TURNED, DARK = "y", "n", "t", "d"
START_SECONDS = 35  # the screen's process is given 30 s to answer
REACH = 0.08  # of the screen: how far a touch may be from its mark

_QUESTION = Question(
    "Is the frame whole?",
    "The big screen should show a test card, with an arrow that points up and a yellow frame on "
    "all four sides. Does it?",
    Cue.TEST_CARD,
    (
        Option(WHOLE, "Yes"),
        Option(CUT_OFF, "Cut off"),
        Option(TURNED, "Turned"),
        Option(DARK, "All dark"),
    ),
    stage=ScreenCard(),
)
_CALIBRATE = "Run `buzztower calibrate screen`, which sets"
_VERDICTS = {
    WHOLE: ok("Screen OK", "The big screen shows its whole picture."),
    CUT_OFF: failure(
        "Edges are cut off",
        f"The display hides its edges. Turn off its overscan, or: {_CALIBRATE} screen.margin.",
        "Calibrate the screen",
    ),
    TURNED: failure(
        "Picture is turned",
        f"The big screen's picture is not upright. {_CALIBRATE} screen.rotate.",
        "Calibrate the screen",
    ),
    DARK: failure(
        "The screen is dark",
        "The test card is drawn, but not seen. Check the display's power, its chosen input, and "
        "the cable. On a Pi 4 or 5, use the HDMI socket next to the power.",
    ),
}


def check_screen(bench: Bench) -> Routine[None]:
    if not (yield from await_screen(bench)):
        return
    seen = yield from ask(bench.loop, _QUESTION)
    yield skipped("Screen", seen.value) if isinstance(seen, Unanswered) else _VERDICTS[seen]
    if seen in (WHOLE, TURNED):
        yield (yield from _check_touch(bench))


def await_screen(bench: Bench) -> Routine[bool]:
    """Whether the test card is on the display. If not, the reason is reported."""
    host, card = bench.host, ScreenCard()
    prompt = Prompt(View("Starting the big screen", Picture("icon-screen"), stage=card))
    yield from pause(
        bench.loop, prompt, START_SECONDS, lambda: host.is_on_screen(card) or bench.fault(PART)
    )
    if host.is_on_screen(card):
        return True
    fault = bench.fault(PART)
    yield failure_of(fault) if fault else failure("No big screen", "The big screen did not start.")
    return False


def _check_touch(bench: Bench) -> Routine[Finding]:
    touches: dict[str, OnScreenCard] = {}
    for corner in CORNERS:
        touch = yield from _await_touch(bench, corner)
        if touch is None and touches:
            detail = f"No touch came from the {corner} corner, though others did. Check its cable."
            return warning("A corner is dead", detail, corner.capitalize())
        if touch is None:
            return skipped("Touch", "nothing was touched. A touch screen or mouse is optional")
        touches[corner] = touch
    return judge_touches(touches)


def _await_touch(bench: Bench, corner: str) -> Routine[OnScreenCard | None]:
    view = View(
        f"Touch the {corner} mark",
        big=f"{list(CORNERS).index(corner) + 1} of {len(CORNERS)}",
        hints=(Hint("click", "no touch"),),
        stage=ScreenCard(corner),
    )
    words = f"Touch or click the mark at the {corner}. Enter, if there is no touch screen or mouse."
    for _ in seconds_passing(bench.loop, ANSWER_SECONDS):
        reply = yield Prompt(view, words, Cue.CORNER)
        if isinstance(reply, OnScreenCard):
            return reply
        if is_confirmation(reply) or reply == SKIP:
            break
    return None


def judge_touches(touches: dict[str, OnScreenCard]) -> Finding:
    landed = {corner: _nearest_corner(touch) for corner, touch in touches.items()}
    if stray := next((corner for corner in landed if landed[corner] != corner), None):
        return failure(
            "Touch is turned",
            f"A touch at the {stray} landed at the {landed[stray]}: the touch panel is turned or "
            "mirrored against its picture. Take any rotate, swapxy, invx or invy out of the boot "
            "file, and turn the picture with screen.rotate, which turns touches too.",
            f"{stray.capitalize()} is {landed[stray]}",
        )
    miss, worst = max((_distance(touch, corner), corner) for corner, touch in touches.items())
    if miss > REACH:
        return warning(
            "Touch is off",
            f"The touch at the {worst} landed {miss:.0%} of the screen from its mark. Try again; "
            "if it recurs, calibrate the touch panel as its maker says.",
            f"By {miss:.0%}",
        )
    return ok("Touch OK", "Touches land on their marks in all four corners.")


def _nearest_corner(touch: OnScreenCard) -> str:
    return min(CORNERS, key=lambda corner: _distance(touch, corner))


def _distance(touch: OnScreenCard, corner: str) -> float:
    return math.dist((touch.across, touch.down), CORNERS[corner])
