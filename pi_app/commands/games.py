"""Finds the installed games for a command."""

from collections.abc import Mapping

import click

from pi_app.engine.discovery import installed_games
from pi_app.engine.game import AnyGame
from wiring.errors import Refusal
from wiring.user_text import nearest, printable


def usable_games() -> dict[str, AnyGame]:
    """Those that load. Each other is named on standard error."""
    return installed_games(lambda name, why: click.echo(why, err=True))


def game_named(name: str, games: Mapping[str, AnyGame]) -> AnyGame:
    """In any letter case. Raises `Refusal` if there is none."""
    by_name = {game.name.casefold(): game for game in games.values()}
    if game := by_name.get(name.casefold()):
        return game
    near = nearest(name.casefold(), by_name)
    advice = f"Did you mean {near}?" if near else f"Installed: {', '.join(by_name) or 'none'}."
    raise Refusal(printable(f"There is no game called {name[:40]!r}. {advice}"))
