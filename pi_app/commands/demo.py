"""`buzztower demo`: bots play one game."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from pi_app.commands.options import PATH

if TYPE_CHECKING:
    from hardware.loop import Loop
    from hardware.mock.cabinet import MockCabinet
    from pi_app.bots.lobby import Plan
    from pi_app.daemon.daemon import Daemon
    from wiring.config import Config

WATCHING_PACE_SECONDS = 0.9
VICTORY_SECONDS = 6


@click.command(short_help="Watch bots play one game.")
@click.argument("game", type=click.Choice(["pictureka", "small-world"], case_sensitive=False))
@click.option("--seed", type=click.IntRange(min=0), metavar="N", help="Fix every move.")
@click.option("--headless", is_flag=True, help="Play in simulated time, and print the record.")
@click.option("--deal", is_flag=True, help="Play with the cabinet's own cards.")
@click.option("--data", type=PATH, metavar="DIR", help="Keep the game in this folder.")
def demo(game: str, seed: int | None, headless: bool, deal: bool, data: Path | None) -> None:
    """Watch bots play one game on the mock cabinet, through its pins alone."""
    import random

    seed = random.randrange(1_000_000) if seed is None else seed
    if headless:
        _play_headless(_plan(game, "Printed kit" if deal else "Your box"), seed, data)
    else:
        _play_in_simulator(game, seed, deal, data)


def _plan(game: str, cards: str) -> "Plan":
    """Every option is set, since the folder may remember others."""
    from pi_app.bots.lobby import Plan

    if game == "small-world":
        return Plan("Small World", 2, {"Cards": cards, "Teams": "Two teams", "Length": "Normal"})
    options = {
        "Cards": cards,
        "Colours": "All three",
        "Wins": "6",
        "Teams": "No teams",
        "Timer": "30",
        "Auction": "Once round",
        "Dice": "Cabinet rolls",
    }
    return Plan("Pictureka!", 3, options)


def _config(seed: int, *, is_silent: bool) -> "Config":
    from pi_app.content.gallery import Gallery
    from pi_app.games.pictureka.tiles.code import new_code
    from wiring.config import Config, Pictures, Sound

    pictures = Pictures(kit=new_code(seed, "crowded", Gallery()))
    return Config(pictures=pictures, sound=Sound(output="none") if is_silent else Sound())


def _play_headless(plan: "Plan", seed: int, data: Path | None) -> None:
    from hardware.mock.cabinet import MockCabinet
    from hardware.mock.clock import SimulatedLoop
    from pi_app.bots.bot import Bot
    from pi_app.daemon.daemon import Daemon

    loop, config = SimulatedLoop(), _config(seed, is_silent=True)
    mock = MockCabinet(loop, config, seed=seed)
    daemon = Daemon(loop, config, data=data, mock=mock, seed=seed)
    daemon.when_stored = click.echo
    Bot(mock.pins, daemon, seed).start(loop, plan, loop.stop)
    daemon.run()


def _play_in_simulator(game: str, seed: int, deal: bool, data: Path | None) -> None:
    from pi_app.bots.bot import Bot
    from pi_app.simulator import simulate

    def start_bots(loop: "Loop", daemon: "Daemon", mock: "MockCabinet") -> None:
        our_cards = "On screen" if daemon.host.presenter.board_px else "Printed kit"
        plan = _plan(game, our_cards if deal else "Your box")
        bot = Bot(mock.pins, daemon, seed, pace=WATCHING_PACE_SECONDS)
        bot.start(loop, plan, lambda: loop.call_later(VICTORY_SECONDS, loop.stop))

    simulate(_config(seed, is_silent=False), data=data, seed=seed, when_started=start_bots)
