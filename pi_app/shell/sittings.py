"""Starts and resumes games, and stores their moves."""

from collections.abc import Callable, Iterator, Mapping

import msgspec

from pi_app.cabinet.host import CabinetHost
from pi_app.engine.checks import expect
from pi_app.engine.game import AnyGame
from pi_app.engine.record import Retract, Undo
from pi_app.engine.referee import Move, Setup
from pi_app.engine.replay import Replay, new_record, replay_lines
from pi_app.engine.sitting import Sitting
from pi_app.engine.standing import Standing
from pi_app.store import Store
from wiring.errors import Failure, Refusal
from wiring.user_text import printable


class Sittings:
    """Every game's way in. The `when_...` callbacks are for the daemon's events."""

    def __init__(
        self, host: CabinetHost, store: Store, games: Mapping[str, AnyGame], seeds: Iterator[int]
    ) -> None:
        self.host = host
        self.store = store
        self.games = games
        self.seeds = seeds
        self.when_started: Callable[[Replay, bool], None] = lambda replay, is_resumed: None
        self.when_moved: Callable[[Standing], None] = lambda standing: None

    def begin(self, game: AnyGame, setup: Setup) -> None:
        """Start a new game. Raises `TypeError` for a header that could not be read back."""
        self.host.open_game(game)
        expect(setup, game.setup_type, "a game's setup")
        if setup.game.lower() != game.name.lower():
            raise TypeError(f"the setup's game must be {game.name!r}, not {setup.game!r}")
        record = new_record(game, setup, self.host.gallery)
        self.store.begin(_line_of(setup), record.standing)
        self._sit(Replay(game, setup, record), is_resumed=False)

    def unfinished(self) -> Replay | None:
        """The game to offer for resuming. One that can't be replayed is a fault, and is kept."""
        host, saved = self.host, self.store.unfinished
        if saved is None:
            host.cabinet.faults.clear("saved game")
            return None
        try:
            return replay_lines(saved.lines, "The saved game", self.games, host.gallery)
        except (Refusal, Failure) as error:
            if error.__cause__ and host.game_faults.is_strict:
                raise error.__cause__ from None
            name = self.games[saved.game].title if saved.game in self.games else saved.game
            name = printable(name) or "the game"
            detail = f"Can't resume {name}. {error} `buzztower history` still has it."
            host.cabinet.faults.report("saved game", f"Can't resume {name}", detail)
            return None

    def resume(self, replay: Replay) -> None:
        self.store.resume()
        self._sit(replay, is_resumed=True)

    def _sit(self, replay: Replay, *, is_resumed: bool) -> None:
        host, (game, setup, record), saved = self.host, replay, self.store.unfinished
        game_host = host.open_game(game)
        host.game_faults.clear(game.name)
        record.journal = _Journal(self, game)
        sitting = game.sitting_type(game_host, game, setup, record)
        expect(sitting, Sitting, "what a game's sitting_type makes")
        host.sitting = sitting
        host.sitting.seconds_left = saved.seconds_left if saved else None
        self.when_started(replay, is_resumed)
        host.sitting.carry_on()


class _Journal:
    def __init__(self, sittings: Sittings, game: AnyGame) -> None:
        self._sittings = sittings
        self._moves = (*game.moves, Undo, Retract)

    def append(self, move: Move, standing: Standing) -> None:
        if type(move) not in self._moves:
            raise TypeError(f"{type(move).__name__} must be listed among the game's moves")
        self._sittings.store.append(_line_of(move), standing)
        self._sittings.when_moved(standing)

    def bookmark(self, seconds_left: float) -> None:
        self._sittings.store.bookmark(seconds_left)


def _line_of(value: Setup | Move) -> str:
    line = msgspec.json.encode(value)
    try:
        msgspec.json.decode(line, type=type(value), strict=False)
    except msgspec.ValidationError as error:
        raise TypeError(f"{value!r:.120} could not be read back: {error}") from None
    return line.decode()
