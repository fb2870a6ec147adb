"""How our Small World decks and waterways play: `python -m benchmarks.tuning`.

The careful bot sees every match. An empty turn has no match, and so no Flip that brought one. The
first team's share is of decided games.
"""

from collections.abc import Iterator
from statistics import mean
from typing import Literal, NamedTuple

import click

from benchmarks.guesser import Guesser
from benchmarks.percentiles import p99
from pi_app.games.small_world.rules.dealer import SmallWorldDealer, hand_of
from pi_app.games.small_world.rules.knowledge import would_sail_past_a_chance
from pi_app.games.small_world.rules.moves import EndTurn, Match, Sail
from pi_app.games.small_world.rules.setup import SmallWorldSetup, with_house_limits
from pi_app.games.small_world.rules.tactics import careful_move

_LENGTHS = {"Short": 5, "Normal": 6, "Long": 7}


class Turn(NamedTuple):
    hand: int  # the cards held after sailing
    is_empty: bool  # no match, and so no Flip that brought one
    waited_to_sail: bool  # so it took a press more


class Played(NamedTuple):
    turns: list[Turn]
    winners: tuple[int, ...]


class Balance(NamedTuple):
    """Of careful teams."""

    turns: list[int]  # of each two-team game
    first_team_share: float  # of the games that one team won
    gentle_share: float
    empty_share: float  # of turns
    one_press_share: float  # of the empty turns
    hands: list[int]


def play(setup: SmallWorldSetup, guessing_team: int | None = None) -> Played:
    dealer, guesser = SmallWorldDealer(setup), Guesser(setup)
    state, turns, hand, has_matched = dealer.start(), [], 0, False
    waited = True
    while not state.over:
        is_guessing = state.team == guessing_team
        move = guesser.move(state) if is_guessing else careful_move(state, setup.ends_at)
        guesser.watch(state, move)
        state = dealer.apply(state, move)
        match move:
            case Sail():
                hand = len(hand_of(state))
            case Match():
                has_matched = True
            case EndTurn():
                turns.append(Turn(hand, is_empty=not has_matched, waited_to_sail=waited))
                has_matched, waited = False, would_sail_past_a_chance(state)
    return Played(turns, dealer.standing(state).winners)


def setups(
    games: int, ends_at: int, edition: int, mode: Literal["teams", "gentle"] = "teams"
) -> Iterator[SmallWorldSetup]:
    for seed in range(games):
        yield with_house_limits(
            SmallWorldSetup(seed=seed, scene_seed=seed, edition=edition, ends_at=ends_at, mode=mode)
        )


def measure(games: int, ends_at: int = 6, edition: int = 2) -> Balance:
    teams = list(map(play, setups(games, ends_at, edition)))
    gentle = map(play, setups(games, ends_at, edition, "gentle"))
    turns = [turn for game in teams for turn in game.turns]
    return Balance(
        [len(game.turns) for game in teams],
        mean(game.winners == (1,) for game in teams if len(game.winners) == 1),
        mean(bool(game.winners) for game in gentle),
        mean(turn.is_empty for turn in turns),
        mean(not turn.waited_to_sail for turn in turns if turn.is_empty),
        [turn.hand for turn in turns],
    )


def guesser_loses(games: int, ends_at: int = 6, edition: int = 2) -> float:
    """The share of games that a careful team wins outright. Each starts half of them."""
    return mean(
        play(setup, guessing_team=1 + game % 2).winners == (2 - game % 2,)
        for game, setup in enumerate(setups(games, ends_at, edition))
    )


def guesser_wins_gentle(games: int, ends_at: int = 6, edition: int = 2) -> float:
    gentle = setups(games, ends_at, edition, "gentle")
    return mean(bool(play(setup, guessing_team=1).winners) for setup in gentle)


@click.command()
@click.option("--games", default=1000, type=click.IntRange(min=10), help="Of each kind.")
@click.option("--edition", "editions", default=(1, 2), multiple=True, type=click.IntRange(1, 2))
def main(games: int, editions: tuple[int, ...]) -> None:
    click.echo(
        "| Edition | Length | Mean turns | Empty turns | Of one press | Hand: mean, 99th centile "
        "| First team wins | Guesser loses | Gentle game won | By a guesser |"
    )
    click.echo("|---" * 10 + "|")
    for edition in editions:
        for name, ends_at in _LENGTHS.items():
            turns, first_team, gentle, empty, one_press, hands = measure(games, ends_at, edition)
            click.echo(
                f"| {edition} | {name} | {mean(turns):.1f} | {empty:.1%} | {one_press:.0%} "
                f"| {mean(hands):.1f}, {p99(hands):.0f} | {first_team:.1%} "
                f"| {guesser_loses(games, ends_at, edition):.1%} | {gentle:.1%} "
                f"| {guesser_wins_gentle(games, ends_at, edition):.1%} |"
            )


if __name__ == "__main__":
    main()
