"""Plays every seat of a game, touching nothing but the pins."""

from collections.abc import Callable

from hardware.loop import Loop
from pi_app.bots.fingers import Actions, Fingers, Pins
from pi_app.bots.lobby import Plan, set_up
from pi_app.daemon.daemon import Daemon
from pi_app.engine.chance import Chance
from pi_app.engine.notice import Notice
from pi_app.games.pictureka import bot as pictureka
from pi_app.games.pictureka.steps.race import GetSet
from pi_app.games.pictureka.steps.sitting import PicturekaSitting
from pi_app.games.small_world import bot as small_world
from pi_app.games.small_world.steps.boards import BoardsTurning
from pi_app.games.small_world.steps.sitting import SmallWorldSitting
from pi_app.shell.victory import Victory

LONGEST_BOUNCE_MS = 8
GLANCE_SECONDS = 0.1


class Bot:
    """The same seed gives the same play. `pace` is the pause before each act, in seconds."""

    def __init__(self, pins: Pins, daemon: Daemon, seed: int, *, pace: float = 0) -> None:
        self._fingers = Fingers(pins, daemon)
        self._host = daemon.host
        self._chance = Chance(seed, "bot")
        self._pace = pace

    def play(self, plan: Plan | None = None) -> Actions:
        """Set the game up, if there is a plan, and play until it is over."""
        if plan is not None:
            for seconds in set_up(self._fingers, plan):
                yield seconds + self._pace / 4
        while not isinstance(self._host.step, Victory):
            step = self._host.step
            yield from self._fingers.settle()
            yield self._pace
            if step is self._host.step:
                yield from self._act()
                yield GLANCE_SECONDS

    def start(self, loop: Loop, plan: Plan | None, when_done: Callable[[], object]) -> None:
        """Play as the loop runs."""
        actions = self.play(plan)

        def go_on() -> None:
            seconds = next(actions, None)
            loop.call_later(seconds or 0, when_done if seconds is None else go_on)

        loop.call_soon(go_on)

    def _act(self) -> Actions:
        step, sitting, fingers = self._host.step, self._host.sitting, self._fingers
        if isinstance(step, GetSet | BoardsTurning) or (isinstance(step, Notice) and step.seconds):
            while step is self._host.step:
                yield GLANCE_SECONDS
            return
        fingers.bounce_ms = self._chance.between(0, LONGEST_BOUNCE_MS)
        if isinstance(step, Notice):
            yield from fingers.tap(min(step.view().lamps))
        elif isinstance(sitting, PicturekaSitting):
            yield from pictureka.act(fingers, step, sitting, self._chance)
        elif isinstance(sitting, SmallWorldSitting):
            yield from small_world.act(fingers, step, sitting, self._chance)
