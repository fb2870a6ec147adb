"""Finds the installed games by their entry points. Buzztower's own are found the same way."""

import logging
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from pi_app.engine.checks import expect, expect_each
from pi_app.engine.errors import GAME_ERRORS, describe_error
from pi_app.engine.game import AnyGame, Game
from pi_app.engine.referee import Move, Setup

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

log = logging.getLogger(__name__)

ENTRY_POINT_GROUP = "buzztower.games"

LeftOut = Callable[[str, str], None]  # takes a game's name, and a sentence that says why


def _log(name: str, why: str) -> None:
    log.warning("%s", why)


def installed_games(when_left_out: LeftOut = _log) -> dict[str, AnyGame]:
    """Every game that loads and passes `check_game`, by name. Ours come first."""
    from importlib.metadata import entry_points

    games: dict[str, AnyGame] = {}
    for entry_point in sorted(entry_points(group=ENTRY_POINT_GROUP), key=_lobby_order):
        try:
            game = entry_point.load()
            check_game(game, entry_point.value)
            if game.name in games:
                raise ValueError(f"another game is already called {game.name!r}")
        except GAME_ERRORS as error:
            when_left_out(entry_point.name, why_left_out(entry_point.value, error))
        else:
            games[game.name] = game
    return games


def why_left_out(source: str, error: BaseException) -> str:
    return (
        f"The game {source} could not be loaded: {describe_error(error)}. "
        "Upgrade its package, or uninstall it."
    )


def check_game(game: object, source: str) -> None:
    """Raise `TypeError` unless this is a `Game` that the lobby and the commands can list."""
    if not isinstance(game, Game):
        raise TypeError(f"{source} is not a Game")
    names = ("name", "title", "picture", "bot", "kit", "board_art", "folder_reader", "phrases")
    for field in names:
        expect(getattr(game, field), str, f"a game's {field}")
    if not (game.name and game.title):
        raise TypeError("a game's name and title must not be empty")
    expect(game.asks_who_starts, bool, "a game's asks_who_starts")
    expect(game.assets, Path | None, "a game's assets")
    expect_each(game.moves, type, "a game's moves")
    for field in ("referee", "new_setup", "sitting_type", "options", "team_count", "plays_alone"):
        if not callable(getattr(game, field)):
            raise TypeError(f"a game's {field} must be callable")
    if not (game.first_stage is None or callable(game.first_stage)):
        raise TypeError("a game's first_stage must be callable, or None")
    for kind, base in ((game.setup_type, Setup), *((move, Move) for move in game.moves)):
        if not (isinstance(kind, type) and issubclass(kind, base)):
            raise TypeError(f"{kind!r:.60} must be a subclass of {base.__name__}")


def assets_of(games: Mapping[str, AnyGame]) -> dict[str, Path]:
    """Each game's own folder, for a `Gallery`."""
    return {game.name: game.assets for game in games.values() if game.assets}


def _lobby_order(entry_point: "EntryPoint") -> tuple[bool, str]:
    return not entry_point.value.startswith("pi_app."), entry_point.name
