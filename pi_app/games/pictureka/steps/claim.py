"""The verdict on a blue buzz."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from pi_app.games.pictureka.rules.board import Find
from pi_app.games.pictureka.rules.moves import Verdict
from pi_app.games.pictureka.steps.result import settle
from pi_app.games.pictureka.steps.sitting import PicturekaSitting
from pi_app.games.pictureka.steps.starting_gate import StartingGate
from pi_app.plugin import (
    Hint,
    Item,
    Menu,
    OnChoice,
    OnTile,
    Picture,
    PlayTimer,
    Press,
    Speech,
    Target,
    View,
    spoken,
)

POINTING_SECONDS = 5


class Claim(Menu):
    """The first presser points, and the table rules. The next press shows the margin."""

    is_guarded = False

    def __init__(
        self,
        sitting: PicturekaSitting,
        gate: StartingGate | None = None,
        won_us: int = 0,
        *,
        is_dead_heat: bool = False,
    ) -> None:
        super().__init__(sitting.host)
        self._sitting = sitting
        self._gate = gate
        self._won_us = won_us
        self._is_dead_heat = is_dead_heat
        self._margin = "Dead heat, by lot." if is_dead_heat else ""
        self._is_touched = False
        self._timer = PlayTimer(
            sitting,
            total=POINTING_SECONDS,
            left=POINTING_SECONDS,
            when_over=self._run_out,
            beeps=False,
        )

    def items(self) -> Sequence[Item]:
        sitting = self._sitting
        return [
            Item(spoken("Yes"), Picture("icon-yes"), partial(settle, sitting, Verdict(True))),
            Item(spoken("No"), Picture("icon-no"), partial(settle, sitting, Verdict(False))),
        ]

    def view(self) -> View:
        sitting, countdown = self._sitting, self._timer.countdown()
        question = "Found it?" if countdown.left else "Time! Found it?"
        view = replace(super().view(), line=question, lamps=sitting.lamps, countdown=countdown)
        if self._is_touched:
            return view
        return replace(
            view,
            line=f"{self._margin} {question}".strip(),
            figure=sitting.portrait_of(sitting.turn.seat),
            big=f"{sitting.name}!",
            hints=(Hint("click", "yes"), Hint("turn", "no")),
        )

    def speech(self) -> Speech:
        lot = (spoken("A dead heat! The lot falls to"),) if self._is_dead_heat else ()
        return *lot, self._sitting.name, spoken("point to it!")

    def enter(self) -> None:
        self._timer.start()

    def leave(self) -> None:
        self._timer.stop()

    def after_pause(self) -> None:
        """A new step takes up the time that was left."""

    def on_press(self, buzzer: int, press: Press) -> None:
        is_first_rival = buzzer not in self._sitting.lamps and not self._margin
        if is_first_rival and self._gate and self._gate.admits(buzzer, press.time_us):
            self._margin = f"By {_duration(press.time_us - self._won_us)}."

    def on_turn(self, clicks: int) -> None:
        self._is_touched = True
        super().on_turn(clicks)

    def on_point(self, target: Target) -> None:
        sitting = self._sitting
        if isinstance(target, OnTile) and target.picture and sitting.dealer:
            sitting.is_judging = True
            settle(sitting, Verdict(sitting.is_answer(Find(target.place, target.picture))))
        elif isinstance(target, OnChoice):
            super().on_point(target)

    def _run_out(self) -> None:
        if self._sitting.is_judging:
            settle(self._sitting, Verdict(success=False))


def _duration(microseconds: int) -> str:
    if microseconds < 1000:
        return f"{microseconds / 1000:.2f} ms"
    if microseconds < 1_000_000:
        return f"{microseconds // 1000} ms"
    return f"{microseconds / 1e6:.1f} s"
