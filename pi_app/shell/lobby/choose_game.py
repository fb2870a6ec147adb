"""The cabinet's first screen."""

from collections.abc import Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from hardware.inputs.events import Press
from pi_app.cabinet.host import Host
from pi_app.engine.game import AnyGame
from pi_app.engine.menu import Item, Menu
from pi_app.engine.replay import Replay, replay_lines
from pi_app.shell.lobby.join import Join
from pi_app.views.cast import score_line
from pi_app.views.view import Hint, Picture, View
from pi_app.views.words import spoken
from wiring.errors import Refusal


class ChooseGame(Menu):
    """A press chooses like a click, and joins the game too."""

    title = "Choose a game"

    def __init__(self, host: Host, games: Mapping[str, AnyGame]) -> None:
        super().__init__(host)
        self._items = [
            Item(game.title, Picture(game.picture), partial(self._choose, game))
            for game in games.values()
        ]
        if saved := self._unfinished(games):
            scores = score_line(saved.record.standing.scores)
            resume = partial(self._resume, saved)
            note = f"{saved.game.title} {scores}"
            self._items.insert(0, Item(spoken("Resume"), Picture("icon-play"), resume, note))

    def items(self) -> Sequence[Item]:
        return self._items

    def hints(self) -> tuple[Hint, ...]:
        return Hint("turn", "choose"), Hint("press", "play")

    def view(self) -> View:
        buzzers = frozenset(range(1, self.host.cabinet.config.buzzers.count + 1))
        return replace(super().view(), lamps=buzzers, warning=self.host.presenter.warning)

    def on_press(self, buzzer: int, press: Press) -> None:
        self.item.action()
        if isinstance(self.host.step, Join):
            self.host.step.join(buzzer)
            self.host.say(*self.host.step.speech())

    def _choose(self, game: AnyGame) -> None:
        self.host.go(Join(self.host, game))

    def _unfinished(self, games: Mapping[str, AnyGame]) -> Replay | None:
        host = self.host
        if host.store.unfinished is None:
            host.cabinet.faults.clear("saved game")
            return None
        try:
            return replay_lines(host.store.unfinished.lines, "The saved game", games, host.gallery)
        except Refusal as refusal:
            detail = f"{refusal} It can't be resumed, but `buzztower history` still has it."
            host.cabinet.faults.report("saved game", "Can't resume the game", detail)
            return None

    def _resume(self, saved: Replay) -> None:
        host, unfinished = self.host, self.host.store.unfinished
        host.store.resume()
        host.sitting = saved.game.sitting_type(host, saved.game, saved.setup, saved.record)
        host.sitting.seconds_left = unfinished.seconds_left if unfinished else None
        host.sitting.carry_on()
