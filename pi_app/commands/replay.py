"""`buzztower replay`: referees a game record."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from pi_app.commands.options import PATH, config_option, json_option
from wiring.user_text import printable

if TYPE_CHECKING:
    from pi_app.engine.standing import Standing
    from wiring.config import Config


@click.command()
@click.argument("record", type=PATH)
@config_option
@json_option
def replay(record: Path, config: "Config", as_json: bool) -> None:
    """Referee a game record, and print where the game stands."""
    import json

    import msgspec

    from pi_app.content.gallery import Gallery
    from pi_app.engine.discovery import installed_games
    from pi_app.engine.replay import replay_file

    gallery = Gallery(config.pictures.folder)
    game, _, played = replay_file(record, installed_games(), gallery)
    if as_json:
        click.echo(json.dumps({"game": game.name, **msgspec.structs.asdict(played.standing)}))
        return
    click.echo(game.title)
    for line in _describe(played.standing):
        click.echo(printable(line))


def _describe(standing: "Standing") -> list[str]:
    from pi_app.games.small_world.rules.referee import SmallWorldStanding

    seats = zip(standing.players, standing.scores, strict=True)
    lines = [f"  {name}: {score}" for name, score in seats]
    if isinstance(standing, SmallWorldStanding):
        flipped = [str(board) for board, side in enumerate(standing.flipped, start=1) if side]
        lines.append(f"Clock: {standing.clock}. Flipped boards: {', '.join(flipped) or 'none'}.")
    if standing.over:
        winners = " and ".join(standing.players[seat - 1] for seat in standing.winners)
        lines.append(f"Game over. {winners or 'Nobody'} won.")
    elif standing.turn is not None:
        lines.append(f"It is {standing.players[standing.turn - 1]}'s turn.")
    return lines
