"""Runs one step at a time, and stops a game whose code raises."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from hardware.loop import Job, Loop, Timer
from pi_app.cabinet.bests import Bests
from pi_app.cabinet.game_faults import GameFaults
from pi_app.cabinet.game_host import GameHost
from pi_app.cabinet.hold_meter import HoldMeter
from pi_app.cabinet.lessons import Lessons
from pi_app.cabinet.parts import Cabinet
from pi_app.cabinet.presenter import Presenter
from pi_app.cabinet.press_guard import PressGuard
from pi_app.cabinet.reminders import Reminders
from pi_app.content.gallery import Gallery
from pi_app.engine.awaiting_screen import AwaitingScreen
from pi_app.engine.checks import checked_lamps, checked_speech, expect
from pi_app.engine.errors import GAME_ERRORS
from pi_app.engine.game import AnyGame
from pi_app.engine.scene_boards import SceneBoards
from pi_app.engine.sitting import Sitting
from pi_app.engine.step import Host, Step
from pi_app.engine.view_checks import check_view
from pi_app.store import Store
from pi_app.views.sounds import Effect
from pi_app.views.view import Stage, Upcoming, View
from pi_app.views.words import Speech, shown

# Translators: a hint, beside the button that pauses the game.
_PAUSE = shown("pause")
# Translators: a hint, beside the button that opens the cabinet's menu.
_MENU = shown("menu")


class _Blank(Step):
    def view(self) -> View:
        return View("")


class Screens(NamedTuple):
    """Makes each of the steps that surround a game."""

    lobby: Callable[[], Step]
    menu: Callable[[], Step]
    victory: Callable[[], Step]


class CabinetHost(Host):
    """The host of the cabinet's own steps, which may reach its parts. A game gets a `GameHost`.

    Whatever the loop asks of a step must go through `run`.
    """

    def __init__(
        self,
        loop: Loop,
        cabinet: Cabinet,
        presenter: Presenter,
        *,
        gallery: Gallery,
        game_faults: GameFaults,
        store: Store,
        teaches: bool = False,
        config_path: Path | None = None,
    ) -> None:
        self.loop = loop
        self.cabinet = cabinet
        self.presenter = presenter
        self.gallery = gallery
        self.game_faults = game_faults
        self.lessons = Lessons(store, is_on=teaches)
        self.bests = Bests(store)
        self.guard = PressGuard()
        self.hold_meter = HoldMeter(loop, self.run)
        self.reminders = Reminders(loop, lambda: self.is_speaking, lambda: self.run(self._remind))
        self.say_count = 0
        self.config_path = config_path  # where a calibration is saved
        self.boards = SceneBoards(cabinet.boards, cabinet.config.servos.turn_seconds)
        self.buzzer_count = cabinet.config.buzzers.count
        self.kit_code = cabinet.config.pictures.kit
        self.screens = Screens(*[lambda: self._step] * 3)
        self.game: AnyGame | None = None  # from its choice in the lobby until the lobby reopens
        self.sitting: Sitting[Any, Any] | None = None
        self.upcoming: Callable[[], Upcoming | None] | None = None  # asked after the lamps are lit
        self.when_left: Callable[[], None] = lambda: None  # as the lobby opens
        self._step: Step = _Blank(self)
        self.restart_guard()
        self._timers: list[Timer] = []
        presenter.when_speech_fails = self.stop_game

    def open_game(self, game: AnyGame) -> Host:
        """From now on, names are looked up as this game's, and errors are its own."""
        self.game = game
        self.presenter.use_game(game.name)
        return GameHost(self, game.name)

    def run(self, job: Job = lambda: None) -> None:
        """Do a job, then show the step's view. If that raises in a game, the game is stopped."""
        try:
            job()
            self._show()
        except GAME_ERRORS as error:
            self.stop_game(error)

    def stop_game(self, error: BaseException) -> None:
        """Open the lobby with a fault, or raise the error again if it can't be a game's."""
        if self.game is None or self.game_faults.is_strict:
            raise error
        self.game_faults.stopped(self.game.name, error)
        with suppress(*GAME_ERRORS):
            self._end_step()
        self.open_lobby()

    def go(self, step: Step) -> None:
        expect(step, Step, "the next step")
        self._end_step()
        self._step = step
        self.restart_guard()
        self.hold_meter.clear()
        self.presenter.on_new_step()
        self.reminders.restart()
        self.say(*self.teach(*checked_speech(step.lesson())), *checked_speech(step.speech()))
        step.enter()
        self._show()

    def restart_guard(self) -> None:
        """Drop presses for a moment, as if the step had just begun."""
        self.guard.entered_us = self.loop.now_us()

    def ready_us(self, buzzer: int | None, *, is_touch: bool = False) -> int:
        """When the step is ready for a gesture. If it fails to say, the game is stopped."""
        try:
            time_us = self._step.touch_ready_us() if is_touch else self._step.ready_us(buzzer)
            expect(time_us, int, "what a step's ready_us() returns")
        except GAME_ERRORS as error:
            self.stop_game(error)
            return 0
        return time_us

    def after(self, seconds: float, job: Job) -> Timer:
        timer = self.loop.call_later(seconds, lambda: self.run(job))
        self._timers = [*(other for other in self._timers if other.is_pending), timer]
        return timer

    def sound(self, effect: str) -> None:
        self.presenter.sound(effect)

    def say(self, *phrases: str) -> None:
        self.say_count += 1
        self.lessons.before_speech(was_speaking=self.is_speaking)
        self.presenter.say(phrases)

    def say_first(self, *phrases: str) -> None:
        """Put these before what has just begun to be said."""
        self.presenter.say((*phrases, *self.presenter.said))

    def teach(self, *phrases: str) -> Speech:
        if not (self.game and phrases):
            return ()
        return self.lessons.take(self.game.name, phrases, is_speaking=self.is_speaking)

    def best(self, kind: str) -> int | None:
        return self.bests.get(self.game.name, kind) if self.game else None

    def light(self, buzzers: Iterable[int]) -> None:
        self.presenter.light_first(frozenset(buzzers))

    def open_menu(self) -> None:
        self.sound(Effect.CONFIRM)
        self.go(self.screens.menu())

    def open_lobby(self) -> None:
        self._end_step()  # while the game is still open, since this runs its code
        self.game = self.sitting = None
        self.when_left()
        self.presenter.use_game("")
        self.go(self.screens.lobby())

    def show_victory(self) -> None:
        self.go(self.screens.victory())

    def is_on_screen(self, stage: Stage) -> bool:
        return self.presenter.is_on_screen(stage)

    def now_us(self) -> int:
        return self.loop.now_us()

    @property
    def step(self) -> Step:
        return self._step

    @property
    def entered_us(self) -> int:
        return self.guard.entered_us

    @property
    def lost_until_us(self) -> int:
        return self.cabinet.controls.lost_until_us

    @property
    def is_speaking(self) -> bool:
        return self.presenter.is_speaking

    @property
    def board_px(self) -> int:
        return self.presenter.board_px

    def _remind(self) -> None:
        if not self.presenter.view.countdown and (speech := checked_speech(self._step.reminder())):
            self.say(*speech)

    def _end_step(self) -> None:
        step, self._step = self._step, _Blank(self)
        try:
            step.leave()
        finally:
            for timer in self._timers:
                timer.cancel()

    def _show(self) -> None:
        view = self._step.view()
        expect(view, View, "what a step's view() returns")
        lamps = checked_lamps(view.lamps)
        self.presenter.light(lamps)
        if self.sitting is not None:
            scores = view.scores or self.sitting.scoreboard()
            view = replace(view, scores=scores, stage=view.stage or self.sitting.stage())
            if view.music is None and not self.sitting.is_paused:
                view = replace(view, music=self.sitting.music)
        check_view(view)
        has_hold = any(hint.gesture == "hold" for hint in view.hints)
        self.presenter.show(
            replace(
                view,
                line=view.line or "",
                big=view.big or "",
                hints=tuple(view.hints),
                lamps=lamps,
                game=self.game.name if self.game else "",
                held=self.hold_meter.level if has_hold else 0,
                upcoming=self.upcoming() if self.upcoming and self.presenter.screen else None,
            ),
            self._menu_word(),
        )
        self.cabinet.speaker.keep_awake(self._is_in_play())

    def _is_in_play(self) -> bool:
        """Whether a buzz could count before anyone has touched another control."""
        sitting = self.sitting
        if sitting is None or sitting.record.standing.over:
            return False
        return not sitting.is_paused or isinstance(self._step, AwaitingScreen)

    def _menu_word(self) -> str:
        """What the pause button does, unless the step has its own use for it."""
        if type(self._step).on_knob_hold is not Step.on_knob_hold:
            return ""
        return _PAUSE if self.sitting and not self.sitting.is_paused else _MENU
