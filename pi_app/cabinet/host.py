"""Runs one step at a time."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from hardware.loop import Job, Loop, Timer
from pi_app.content.gallery import Gallery
from pi_app.engine.step import Step
from pi_app.store import Store
from pi_app.views.sounds import Effect
from pi_app.views.view import View

if TYPE_CHECKING:
    from pi_app.cabinet.parts import Cabinet
    from pi_app.cabinet.presenter import Presenter
    from pi_app.engine.sitting import Sitting


class _Starting(Step):
    def view(self) -> View:
        return View("")


class Host:
    """What a step may use: the next step, timers, sounds and speech."""

    def __init__(
        self,
        loop: Loop,
        cabinet: "Cabinet",
        presenter: "Presenter",
        *,
        store: Store,
        gallery: Gallery,
        seeds: Iterator[int],
        lobby: Callable[["Host"], Step],
        menu: Callable[["Host"], Step],
        config_path: Path | None = None,
    ) -> None:
        self.loop = loop
        self.cabinet = cabinet
        self.presenter = presenter
        self.store = store
        self.gallery = gallery
        self.seeds = seeds
        self.config_path = config_path  # where a calibration is saved
        self.sitting: Sitting[Any, Any] | None = None
        self.step: Step = _Starting(self)
        self.entered_us = loop.now_us()
        self._lobby = lobby
        self._menu = menu
        self._timers: list[Timer] = []

    def go(self, step: Step) -> None:
        for timer in self._timers:
            timer.cancel()
        self.step.leave()
        self.step, self.entered_us = step, self.loop.now_us()
        self.say(*step.speech())
        step.enter()
        self.refresh()

    def open_lobby(self) -> None:
        self.sitting = None
        self.go(self._lobby(self))

    def open_menu(self) -> None:
        self.sound(Effect.CONFIRM)
        self.go(self._menu(self))

    def after(self, seconds: float, job: Job) -> Timer:
        """Do this later, unless the step has ended by then."""

        def run() -> None:
            job()
            self.refresh()

        timer = self.loop.call_later(seconds, run)
        self._timers = [*(other for other in self._timers if other.is_pending), timer]
        return timer

    def sound(self, effect: Effect) -> None:
        self.presenter.sound(effect)

    def say(self, *phrases: str) -> None:
        """Cut short what is being said, and say this."""
        self.presenter.say(phrases)

    def refresh(self) -> None:
        view = self.step.view()
        if self.sitting is not None:
            scores = view.scores or self.sitting.scoreboard()
            view = replace(view, scores=scores, stage=view.stage or self.sitting.stage())
        self.presenter.show(view)
