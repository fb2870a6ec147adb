"""Starts and resumes games."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from pi_app.cabinet.host import CabinetHost
from pi_app.engine.checks import expect
from pi_app.engine.game import AnyGame
from pi_app.engine.referee import Setup
from pi_app.engine.replay import Replay, new_record, replay_lines
from pi_app.engine.sitting import Sitting
from pi_app.engine.standing import Standing
from pi_app.shell.journal import StoreJournal, line_of
from pi_app.shell.lacks import lack_notice, what_is_lacking
from pi_app.shell.party import Party
from pi_app.store import Store
from pi_app.store.store import RecentGame, SavedGame
from pi_app.views.view import Picture
from pi_app.views.words import shown
from wiring.errors import Failure, Refusal
from wiring.user_text import printable


class Sittings:
    """Every game's way in. The `when_...` callbacks are for the daemon's events, and tests."""

    def __init__(
        self, host: CabinetHost, store: Store, games: Mapping[str, AnyGame], seeds: Iterator[int]
    ) -> None:
        self.host = host
        self.store = store
        self.games = games
        self._seeds = seeds
        self.next_seed = next(seeds)  # known ahead, so that its board can be painted
        self.party = Party()  # those who have joined in the lobby, until a game begins
        self.when_started: Callable[[Sitting[Any, Any], bool], None] = lambda sitting, resumed: None
        self.when_gone_back: Callable[[Sequence[str]], None] = lambda lines: None
        self.when_moved: Callable[[Standing], None] = lambda standing: None

    def picture_of(self, game: AnyGame) -> Picture:
        """Its picture, for a menu that is shown while another game is open, or none."""
        return Picture(self.host.gallery.for_game(game.name).full_name(game.picture))

    def take_seed(self) -> int:
        seed, self.next_seed = self.next_seed, next(self._seeds)
        return seed

    def begin(self, game: AnyGame, setup: Setup) -> None:
        """Start a new game. Raises `TypeError` for a header that could not be read back."""
        self.host.open_game(game)
        expect(setup, game.setup_type, "a game's setup")
        if setup.game.lower() != game.name.lower():
            raise TypeError(f"the setup's game must be {game.name!r}, not {setup.game!r}")
        record = new_record(game, setup, self.host.gallery)
        self.store.begin(line_of(setup), record.standing)
        replay = Replay(game, setup, record)
        self._sit(replay, self._new_sitting(replay), is_resumed=False)

    def unfinished(self) -> Replay | None:
        """The game to offer for resuming. One that can't be replayed is a fault, and is kept."""
        if saved := self.store.unfinished:
            return self._replay(saved)
        self.host.cabinet.faults.clear("saved game")
        return None

    def go_back_to(self, game: RecentGame) -> None:
        """Take up a game that was left, finished or not. The one in progress is kept in turn."""
        self.host.open_lobby()
        if replay := self._replay(game.saved):
            self.store.go_back_to(game)
            self.when_gone_back(game.saved.lines)
            self.resume(replay)

    def _replay(self, saved: SavedGame) -> Replay | None:
        host = self.host
        try:
            return replay_lines(saved.lines, "The saved game", self.games, host.gallery)
        except (Refusal, Failure) as error:
            if error.__cause__ and host.game_faults.is_strict:
                raise error.__cause__ from None
            name = self.games[saved.game].title if saved.game in self.games else saved.game
            name = printable(name)
            # Translators: a warning about a saved game. {game} is its title.
            brief = shown("Can't resume {game}", game=name)
            if not name:
                brief = shown("Can't resume the game")
            detail = f"{brief}. {error} `buzztower history` still has it."
            host.cabinet.faults.report("saved game", brief, detail)
            return None

    def resume(self, replay: Replay) -> None:
        """Carry on with the saved game, or say what this cabinet lacks for it."""
        sitting = self._new_sitting(replay)
        if lack := what_is_lacking(self.host, sitting):
            detail = f"Can't resume {printable(replay.game.title)}. {lack.detail}"
            self.host.cabinet.faults.report("saved game", lack.brief, detail)
            self.host.go(lack_notice(self.host, lack))
        else:
            self.store.resume()
            self._sit(replay, sitting, is_resumed=True)

    def _new_sitting(self, replay: Replay) -> Sitting[Any, Any]:
        game, setup, record = replay
        record.journal = StoreJournal(self.store, game, lambda standing: self.when_moved(standing))
        sitting = game.sitting_type(self.host.open_game(game), game, setup, record)
        expect(sitting, Sitting, "what a game's sitting_type makes")
        return sitting

    def _sit(self, replay: Replay, sitting: Sitting[Any, Any], *, is_resumed: bool) -> None:
        host, saved = self.host, self.store.unfinished
        host.game_faults.clear(replay.game.name)
        host.cabinet.faults.clear("saved game")
        host.sitting, host.upcoming = sitting, None
        self.party = Party()
        sitting.seconds_left = saved.seconds_left if saved else None
        self.when_started(sitting, is_resumed)
        sitting.carry_on()
