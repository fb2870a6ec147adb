"""One player's search against the timer, on a green or red card."""

from collections.abc import Sequence
from functools import partial

from pi_app.games.pictureka.rules.board import Find
from pi_app.games.pictureka.rules.dealer import deal_of
from pi_app.games.pictureka.rules.moves import Search, Verdict
from pi_app.games.pictureka.steps.result import settle
from pi_app.games.pictureka.steps.sitting import PicturekaSitting
from pi_app.plugin import (
    Die,
    Effect,
    Hint,
    Item,
    Menu,
    Notice,
    OnTile,
    Picture,
    PlayTimer,
    Press,
    Speech,
    Step,
    Target,
    View,
    spoken,
)


def search_step(sitting: PicturekaSitting) -> Step:
    turn = sitting.turn
    if turn.left_ms is None:
        return _ready_notice(sitting)
    if turn.left_ms == 0 or turn.found >= _target(sitting):
        return Judge(sitting)
    return Searching(sitting)


def _target(sitting: PicturekaSitting) -> int:
    return sitting.setup.target_for(sitting.turn.seat, sitting.turn.count)


def _order(sitting: PicturekaSitting) -> Speech:
    task = (sitting.task,) if sitting.task else ()
    return spoken("find"), str(_target(sitting)), *task


def _ready_notice(sitting: PicturekaSitting) -> Notice:
    turn, target = sitting.turn, _target(sitting)
    seconds = sitting.setup.seconds_for(turn.seat)

    def start() -> None:
        sitting.play(Search(found=0, left_ms=seconds * 1000))
        sitting.host.sound(Effect.GO)
        sitting.carry_on()

    view = View(
        sitting.task or f"{sitting.name} has {seconds} seconds",
        figure=Die(turn.count) if turn.colour == "green" else sitting.portrait_of(turn.seat),
        big=f"Find {target}",
        hints=(Hint("press", "start the timer"),),
        lamps=sitting.lamps,
    )
    speech = sitting.name, *_order(sitting), spoken("Press to start.")
    return _Ready(sitting.host, view, speech, start)


class _Ready(Notice):
    def on_point(self, target: Target) -> None:
        """A player who points straight at a find starts the timer with it."""
        self.on_click()
        if isinstance(target, OnTile):
            self.host.step.on_point(target)


class Searching(Step):
    """Each find is counted by a press, by the knob, or by pointing at the screen."""

    def __init__(self, sitting: PicturekaSitting) -> None:
        super().__init__(sitting.host)
        self._sitting = sitting
        self._target = _target(sitting)
        self._missed: Find | None = None
        self._timer = PlayTimer(
            sitting,
            total=sitting.setup.seconds_for(sitting.turn.seat),
            left=(sitting.turn.left_ms or 0) / 1000,
            when_over=self._run_out,
        )

    def view(self) -> View:
        sitting = self._sitting
        return View(
            sitting.task or f"{sitting.name} is looking",
            big=f"{sitting.turn.found} of {self._target}",
            hints=(Hint("press", "found"), Hint("click", "got all")),
            lamps=sitting.lamps,
            countdown=self._timer.countdown(),
            stage=sitting.stage(missed=self._missed),
        )

    def speech(self) -> Speech:
        """Repeat the task, since an early press may have cut it short."""
        return _order(self._sitting)

    def enter(self) -> None:
        self._timer.start()

    def leave(self) -> None:
        self._timer.stop()

    def on_press(self, buzzer: int, press: Press) -> None:
        if buzzer in self._sitting.lamps:
            self._count(self._sitting.turn.found + 1, at_us=press.time_us)

    def on_turn(self, clicks: int) -> None:
        if self._sitting.turn.found + clicks >= 0:
            self._count(self._sitting.turn.found + clicks)

    def on_click(self) -> None:
        self._record(self._target)
        settle(self._sitting, Verdict(success=True))

    def on_point(self, target: Target) -> None:
        """A stray click beside the board must not award the card, so only tiles count."""
        sitting = self._sitting
        if not (isinstance(target, OnTile) and target.picture and sitting.dealer):
            return
        sitting.is_judging = True
        find = Find(target.place, target.picture)
        self._missed = None if sitting.is_answer(find) else find
        if self._missed or find in deal_of(sitting.state).finds:
            self.host.sound(Effect.BACK)
            return
        self._record(sitting.turn.found + 1, find=find)
        if sitting.turn.found >= self._target:
            settle(sitting, Verdict(success=True))
        else:
            self.host.sound(Effect.FIND)
            self.host.say(str(sitting.turn.found), self.host.gallery.label(find.picture))

    def _count(self, found: int, at_us: int | None = None) -> None:
        self.host.sound(Effect.FIND if found > self._sitting.turn.found else Effect.BACK)
        self._record(found, at_us=at_us)
        if found >= self._target:
            self._sitting.carry_on()
        else:
            self.host.say(str(found))

    def _record(self, found: int, *, find: Find | None = None, at_us: int | None = None) -> None:
        self._sitting.play(Search(found, round(self._timer.left(at_us) * 1000), find))
        self._timer.keep_running()

    def _run_out(self) -> None:
        sitting = self._sitting
        sitting.play(Search(sitting.turn.found, left_ms=0))
        if sitting.is_judging and sitting.turn.found == len(deal_of(sitting.state).finds):
            settle(sitting, Verdict(success=False))
        else:
            sitting.carry_on()


class Judge(Menu):
    """Asks the table whether enough were found. Only the knob answers, not the searcher."""

    def __init__(self, sitting: PicturekaSitting) -> None:
        self._has_enough = sitting.turn.found >= _target(sitting)
        super().__init__(sitting.host, chosen=0 if self._has_enough else 1)
        self._sitting = sitting
        self.title = f"Did {sitting.name} find {_target(sitting)}?"

    def items(self) -> Sequence[Item]:
        sitting = self._sitting
        items = [
            Item(spoken("Yes"), Picture("icon-yes"), partial(settle, sitting, Verdict(True))),
            Item(spoken("No"), Picture("icon-no"), partial(settle, sitting, Verdict(False))),
        ]
        if sitting.turn.left_ms:
            look_on = spoken("Look on")
            items.append(Item(look_on, Picture("icon-search"), self._look_on, "One was wrong"))
        return items

    def speech(self) -> Speech:
        opening = spoken("That's all of them!") if self._has_enough else spoken("Time's up!")
        return opening, spoken("Were there enough? Answer with the knob.")

    def _look_on(self) -> None:
        self._sitting.play(Search(_target(self._sitting) - 1, self._sitting.turn.left_ms or 0))
        self._sitting.carry_on()
