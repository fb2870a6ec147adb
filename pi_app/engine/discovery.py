"""The games on offer: our two, then any that other packages add."""

import logging
from collections.abc import Mapping

from pi_app.engine.game import AnyGame, Game
from pi_app.games.pictureka.game import PICTUREKA
from pi_app.games.small_world.game import SMALL_WORLD

log = logging.getLogger(__name__)

ENTRY_POINT_GROUP = "buzztower.games"


def installed_games() -> Mapping[str, AnyGame]:
    from importlib.metadata import entry_points

    games: dict[str, AnyGame] = {game.name: game for game in (PICTUREKA, SMALL_WORLD)}
    for entry_point in entry_points(group=ENTRY_POINT_GROUP):
        try:
            game = entry_point.load()
        except Exception:  # another package's slip must not stop the cabinet
            log.exception("The game %s could not be loaded.", entry_point.value)
            continue
        if isinstance(game, Game) and game.name not in games:
            games[game.name] = game
        else:
            log.error("%s is not a Game with a name of its own.", entry_point.value)
    return games
