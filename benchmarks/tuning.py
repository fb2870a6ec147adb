"""How our Small World deck plays, with careful bots: `python -m benchmarks.tuning`."""

import statistics
from typing import NamedTuple

import click

from pi_app.games.small_world.rules.dealer import SmallWorldDealer
from pi_app.games.small_world.rules.setup import SmallWorldSetup
from pi_app.games.small_world.rules.tactics import careful_move


class Balance(NamedTuple):
    turns: list[int]  # of each two-team game
    first_team_share: float  # of the games that one team won
    gentle_share: float


def _play(setup: SmallWorldSetup) -> tuple[int, tuple[int, ...]]:
    dealer = SmallWorldDealer(setup)
    state = dealer.start()
    while not state.over:
        state = dealer.apply(state, careful_move(state, setup.ends_at))
    return state.turn_number, dealer.standing(state).winners


def measure(games: int, ends_at: int = 6) -> Balance:
    teams = [_play(SmallWorldSetup(seed=seed, ends_at=ends_at)) for seed in range(games)]
    gentle = [_play(SmallWorldSetup(seed=s, ends_at=ends_at, mode="gentle")) for s in range(games)]
    return Balance(
        [turns for turns, _ in teams],
        statistics.mean(winners == (1,) for _, winners in teams if len(winners) == 1),
        statistics.mean(bool(winners) for _, winners in gentle),
    )


@click.command()
@click.option("--games", default=10_000)
def main(games: int) -> None:
    for name, ends_at in (("Short", 5), ("Normal", 6), ("Long", 7)):
        turns, first_team, gentle = measure(games, ends_at)
        within = statistics.mean(16 <= count <= 28 for count in turns)
        click.echo(
            f"{name}: {statistics.mean(turns):.1f} turns on average, median "
            f"{statistics.median(turns):.0f}, {within:.0%} of games within 16 to 28. "
            f"The first team wins {first_team:.1%}. The gentle game is won {gentle:.1%}."
        )


if __name__ == "__main__":
    main()
