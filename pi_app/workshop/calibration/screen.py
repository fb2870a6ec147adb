"""Sets the big screen's turn and margin, while the maker looks at it."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from pi_app.views.screen_card import ScreenCard
from pi_app.views.view import Hint, View
from pi_app.workshop.bench import Bench
from pi_app.workshop.calibration.saving import save
from pi_app.workshop.checks.screen import await_screen
from pi_app.workshop.findings import skipped
from pi_app.workshop.prompts import (
    SKIP,
    Cue,
    Prompt,
    Routine,
    clicks_in,
    is_confirmation,
    seconds_passing,
)
from wiring.config import MAX_SCREEN_MARGIN, SCREEN_TURNS

PATIENCE_SECONDS = 120
_MARGINS = [step / 2 for step in range(2 * MAX_SCREEN_MARGIN + 1)]

Value = TypeVar("Value", int, float)


def calibrate_screen(bench: Bench) -> Routine[None]:
    """However it ends, the picture is left as the cabinet's config has it."""
    screen, old = bench.host.presenter.screen, bench.config.screen
    if screen is None or not (yield from await_screen(bench)):
        return
    try:
        line = "Turn until the arrow points up"
        rotate = yield from _adjust(
            bench, line, "°", SCREEN_TURNS, old.rotate, lambda turn: screen.place(old.margin, turn)
        )
        margin = None
        if rotate is not None:
            line = "Turn until all of the frame shows"
            margin = yield from _adjust(
                bench, line, "%", _MARGINS, old.margin, lambda edge: screen.place(edge, rotate)
            )
        if rotate is None or margin is None:
            yield skipped("Screen", "no setting was confirmed")
            return
        new = replace(old, margin=margin, rotate=rotate)
        bench.cabinet.config = replace(bench.config, screen=new)
    finally:
        screen.place(bench.config.screen.margin, bench.config.screen.rotate)
    learnt = f"The picture is turned {rotate} degrees, with a margin of {margin:g}%."
    yield from save(bench, "Screen", learnt, {"screen": {"margin": margin, "rotate": rotate}})


def _adjust(
    bench: Bench,
    line: str,
    unit: str,
    values: Sequence[Value],
    value: Value,
    show: Callable[[Value], None],
) -> Routine[Value | None]:
    index = min(range(len(values)), key=lambda index: abs(values[index] - value))
    hints = Hint("turn", "adjust"), Hint("click", "OK")
    words = f"Big screen: {line.lower()}, then click. The arrow keys and Enter do the same."
    for _ in seconds_passing(bench.loop, PATIENCE_SECONDS):
        shown = f"{values[index]:g}{unit}"
        view = View(line, big=shown, hints=hints, stage=ScreenCard())
        reply = yield Prompt(view, words, Cue.SCREEN_SETTING, f"{values[index]:g}")
        if is_confirmation(reply):
            return values[index]
        if reply == SKIP:
            break
        if clicks := clicks_in(reply):
            index = min(max(index + clicks, 0), len(values) - 1)
            show(values[index])
    return None
