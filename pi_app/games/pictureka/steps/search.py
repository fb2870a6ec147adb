"""One player's search against the timer, on a green or red card."""

from collections.abc import Sequence
from functools import partial

from hardware.inputs.events import Press
from pi_app.engine.menu import Item, Menu
from pi_app.engine.notice import Notice
from pi_app.engine.step import Step
from pi_app.engine.timer import PlayTimer
from pi_app.games.pictureka.rules.board import Find
from pi_app.games.pictureka.rules.dealer import deal_of
from pi_app.games.pictureka.rules.moves import Search, Verdict
from pi_app.games.pictureka.steps.result import settle
from pi_app.games.pictureka.steps.table import PicturekaTable
from pi_app.views.cast import portrait
from pi_app.views.pointer import OnTile, Target
from pi_app.views.sounds import Effect
from pi_app.views.view import Die, Hint, Picture, View
from pi_app.views.words import Speech, spoken


def search_step(table: PicturekaTable) -> Step:
    turn = table.turn
    if turn.left_ms is None:
        return _ready_notice(table)
    if turn.left_ms == 0 or turn.found >= _target(table):
        return Judge(table)
    return Searching(table)


def _target(table: PicturekaTable) -> int:
    return table.setup.target_for(table.turn.seat, table.turn.count)


def _order(table: PicturekaTable) -> Speech:
    task = (table.task,) if table.task else ()
    return spoken("find"), str(_target(table)), *task


def _ready_notice(table: PicturekaTable) -> Notice:
    turn, target = table.turn, _target(table)
    seconds = table.setup.seconds_for(turn.seat)

    def start() -> None:
        table.play(Search(found=0, left_ms=seconds * 1000))
        table.host.sound(Effect.GO)
        table.carry_on()

    view = View(
        table.task or f"{table.name} has {seconds} seconds",
        figure=Die(turn.count) if turn.colour == "green" else portrait(table.buzzers_of(turn.seat)),
        big=f"Find {target}",
        hints=(Hint("press", "start the timer"),),
        lamps=table.lamps,
    )
    speech = table.name, *_order(table), spoken("Press to start.")
    return _Ready(table.host, view, speech, start)


class _Ready(Notice):
    def on_point(self, target: Target) -> None:
        """A player who points straight at a find starts the timer with it."""
        self.on_click()
        if isinstance(target, OnTile):
            self.host.step.on_point(target)


class Searching(Step):
    """Each find is counted by a press, by the knob, or by pointing at the screen."""

    def __init__(self, table: PicturekaTable) -> None:
        super().__init__(table.host)
        self._table = table
        self._target = _target(table)
        self._missed: Find | None = None
        self._timer = PlayTimer(
            table,
            total=table.setup.seconds_for(table.turn.seat),
            left=(table.turn.left_ms or 0) / 1000,
            when_over=self._run_out,
        )

    def view(self) -> View:
        table = self._table
        return View(
            table.task or f"{table.name} is looking",
            big=f"{table.turn.found} of {self._target}",
            hints=(Hint("press", "found"), Hint("click", "got all")),
            lamps=table.lamps,
            countdown=self._timer.countdown(),
            stage=table.stage(missed=self._missed),
        )

    def speech(self) -> Speech:
        """An eager press may have cut the task short, and not everyone can read it."""
        return _order(self._table)

    def enter(self) -> None:
        self._timer.start()

    def leave(self) -> None:
        self._timer.stop()

    def on_press(self, buzzer: int, press: Press) -> None:
        if buzzer in self._table.lamps:
            self._count(self._table.turn.found + 1, at_us=press.time_us)

    def on_turn(self, clicks: int) -> None:
        if self._table.turn.found + clicks >= 0:
            self._count(self._table.turn.found + clicks)

    def on_click(self) -> None:
        self._record(self._target)
        settle(self._table, Verdict(success=True))

    def on_point(self, target: Target) -> None:
        """A stray click beside the board must not award the card, so only tiles count."""
        table = self._table
        if not (isinstance(target, OnTile) and target.picture and table.dealer):
            return
        table.is_judging = True
        find = Find(target.place, target.picture)
        self._missed = None if table.is_answer(find) else find
        if self._missed or find in deal_of(table.state).finds:
            self.host.sound(Effect.BACK)
            return
        self._record(table.turn.found + 1, find=find)
        if table.turn.found >= self._target:
            settle(table, Verdict(success=True))
        else:
            self.host.sound(Effect.FIND)
            self.host.say(str(table.turn.found), self.host.gallery.label(find.picture))

    def _count(self, found: int, at_us: int | None = None) -> None:
        self.host.sound(Effect.FIND if found > self._table.turn.found else Effect.BACK)
        self._record(found, at_us=at_us)
        if found >= self._target:
            self._table.carry_on()
        else:
            self.host.say(str(found))

    def _record(self, found: int, *, find: Find | None = None, at_us: int | None = None) -> None:
        self._table.play(Search(found, round(self._timer.left(at_us) * 1000), find))
        self._timer.keep_running()

    def _run_out(self) -> None:
        table = self._table
        table.play(Search(table.turn.found, left_ms=0))
        if table.is_judging and table.turn.found == len(deal_of(table.state).finds):
            settle(table, Verdict(success=False))
        else:
            table.carry_on()


class Judge(Menu):
    """The table's verdict. It is given by the knob, which the searcher isn't mashing."""

    def __init__(self, table: PicturekaTable) -> None:
        self._has_enough = table.turn.found >= _target(table)
        super().__init__(table.host, chosen=0 if self._has_enough else 1)
        self._table = table
        self.title = f"Did {table.name} find {_target(table)}?"

    def items(self) -> Sequence[Item]:
        table = self._table
        items = [
            Item(spoken("Yes"), Picture("icon-yes"), partial(settle, table, Verdict(True))),
            Item(spoken("No"), Picture("icon-no"), partial(settle, table, Verdict(False))),
        ]
        if table.turn.left_ms:
            look_on = spoken("Look on")
            items.append(Item(look_on, Picture("icon-search"), self._look_on, "One was wrong"))
        return items

    def speech(self) -> Speech:
        opening = spoken("That's all of them!") if self._has_enough else spoken("Time's up!")
        return opening, spoken("Were there enough? Answer with the knob.")

    def _look_on(self) -> None:
        self._table.play(Search(_target(self._table) - 1, self._table.turn.left_ms or 0))
        self._table.carry_on()
