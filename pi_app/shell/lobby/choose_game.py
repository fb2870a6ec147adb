"""The cabinet's first screen."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from hardware.inputs.events import Press
from pi_app.cabinet.host import CabinetHost
from pi_app.engine.errors import GAME_ERRORS, describe_error
from pi_app.engine.game import AnyGame
from pi_app.engine.menu import Item, Menu
from pi_app.engine.replay import Replay
from pi_app.shell.sittings import Sittings
from pi_app.shell.upcoming import upcoming_of
from pi_app.views.cast import name_of, score_line
from pi_app.views.view import Hint, Picture, View
from pi_app.views.words import Speech, shown, spoken


class ChooseGame(Menu):
    """A press chooses like a click, and joins the game too."""

    title = shown("Choose a game")
    host: CabinetHost

    def __init__(self, sittings: Sittings) -> None:
        super().__init__(sittings.host)
        self._sittings = sittings
        self._items = list(map(self._game_item, sittings.games.values()))
        self.host.upcoming = None
        if saved := sittings.unfinished():
            self._paint_ahead(saved)
            scores = score_line(saved.record.standing.scores)
            # Translators: under "Resume": a saved game's title, and its scores, like "3 – 1".
            note = shown("{game} {scores}", game=saved.game.title, scores=scores)
            resume = partial(sittings.resume, saved)
            # Last after a failure, so that a slap starts a game rather than failing again.
            has_failed = self.host.game_faults.has_stopped(saved.game.name)
            place = (
                len(self._items)
                if has_failed or "saved game" in self.host.cabinet.faults.open
                else 0
            )
            self._items.insert(place, Item(spoken("Resume"), Picture("icon-play"), resume, note))
        if not self._items:
            # Translators: no game is installed, and what to do about it.
            self._items = [
                Item(shown("No games"), Picture("icon-warning"), lambda: None, shown("Install one"))
            ]

    def items(self) -> Sequence[Item]:
        return self._items

    def hints(self) -> tuple[Hint, ...]:
        # Translators: hints, a short word each: turn the knob to choose; press to play.
        return Hint("turn", shown("choose")), Hint("press", shown("play"))

    def reminder(self) -> Speech:
        """None, so that a cabinet that is left on keeps quiet."""
        return ()

    def view(self) -> View:
        buzzers = frozenset(range(1, self.host.buzzer_count + 1))
        return replace(super().view(), lamps=buzzers, warning=self.host.presenter.warning)

    def on_press(self, buzzer: int, press: Press) -> None:
        from pi_app.shell.lobby.join import Join

        self.item.action()
        if isinstance(self.host.step, Join):
            self.host.step.join(buzzer, press)
            self.host.say(name_of(buzzer), *self.host.step.speech())

    def _paint_ahead(self, saved: Replay) -> None:
        try:
            upcoming = upcoming_of(saved.game, lambda: saved.setup, saved.record.state)
        except GAME_ERRORS as error:  # no game is open, so the host would take it for its own
            self.host.game_faults.undrawable(saved.game.name, describe_error(error))
        else:
            self.host.upcoming = lambda: upcoming

    def _game_item(self, game: AnyGame) -> Item:
        return Item(game.title, self._sittings.picture_of(game), partial(self._choose, game))

    def _choose(self, game: AnyGame) -> None:
        from pi_app.shell.lobby.join import Join  # late, so that the cabinet starts sooner

        self.host.go(Join(self._sittings, game))
