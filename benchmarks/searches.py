"""Who wins Pictureka!'s cards on the screen: `python -m benchmarks.searches`.

Seeded players touch the screen of a simulated cabinet, through the real steps. Each plays the same
cards by the current rules and by the first release's, which had looser answers and no waits.

The blind clicker never misses a picture or tries one twice. The careful player is a model, not a
measured child: each try takes 1 to 5 s whatever the tiles, and one in five is a slip.
"""

import random
import statistics
from collections.abc import Callable, Iterator
from contextlib import closing
from typing import NamedTuple

import click

from pi_app.content.kit_code import EDITION, KitCode
from pi_app.games.pictureka.game import PICTUREKA
from pi_app.games.pictureka.rules.board import Colour, Find
from pi_app.games.pictureka.rules.dealer import deal_of
from pi_app.games.pictureka.rules.moves import DIE_FACES, RollNumber
from pi_app.games.pictureka.rules.setup import PicturekaSetup
from pi_app.games.pictureka.steps.claim import Claim
from pi_app.games.pictureka.steps.race import Race
from pi_app.games.pictureka.steps.sitting import PicturekaSitting
from pi_app.games.pictureka.tiles.density import DENSITIES
from pi_app.games.pictureka.tiles.picture_set import packaged_set
from pi_app.games.pictureka.tiles.tile_set import tile_set
from pi_app.testing import Table
from pi_app.views.pointer import OnTile
from wiring.config import Config, Oled, Servos, Sound

BLIND_SECONDS = 0.5
LOOKING_SECONDS = (1.0, 5.0)  # that a careful player takes over each try
SLIP_SHARE = 1 / 5
CARDS_A_KIT = 12

_BARE = Config(oled=Oled(chip="none"), sound=Sound(output="none"), servos=Servos(driver="none"))


class Rules(NamedTuple):
    edition: int
    waits: bool


CURRENT, RELEASED = Rules(EDITION, waits=True), Rules(1, waits=False)


class Card:
    """The first card of a new game, with Fox to play it."""

    def __init__(self, table: Table, setup: PicturekaSetup, colour: Colour) -> None:
        table.daemon.sittings.begin(PICTUREKA, setup)
        sitting = table.daemon.host.sitting
        assert isinstance(sitting, PicturekaSitting)
        assert sitting.dealer
        self.table, self.sitting, self._dealer = table, sitting, sitting.dealer
        sitting.play(self._dealer.draw(sitting.state, colour))
        if sitting.is_symbol_due:
            sitting.play(next(self._dealer.legal_moves(sitting.state)))

    @property
    def is_open(self) -> bool:
        return self.sitting.turn.number == 1 and 1 not in self.sitting.turn.out

    @property
    def is_won(self) -> bool:
        return self.table.standing.scores[0] == 1

    def pictures(self) -> list[Find]:
        """All that are in view."""
        tiles = tile_set(self.sitting.setup.kit, self.table.daemon.host.gallery)
        return tiles.in_view(deal_of(self.sitting.state).arrangement)

    def answers(self, *, arguable: bool = False) -> list[Find]:
        return list(self._dealer.answers(self.sitting.state, arguable=arguable))

    def touch(self, find: Find) -> None:
        assert self.table.screen
        self.table.screen.when_pointed(OnTile(*find))


Player = Callable[[Card, random.Random], None]


def blind_clicker(card: Card, dice: random.Random) -> None:
    """Never misses a picture, never tries one twice, and keeps on through the waits."""
    untried = card.pictures()
    dice.shuffle(untried)
    while card.is_open:
        is_heard = card.table.loop.now_us() >= card.table.daemon.host.step.touch_ready_us()
        card.touch(untried.pop() if is_heard else untried[-1])
        card.table.wait(BLIND_SECONDS)


def careful_player(card: Card, dice: random.Random, *, looks_on: bool = True) -> None:
    """Touches sure answers, but for the slips. With `looks_on`, a wait is spent looking."""
    table, answers, accepted = card.table, card.answers(), card.answers(arguable=True)
    wrong = [find for find in card.pictures() if find not in accepted]
    while card.is_open:
        looking, is_slip = dice.uniform(*LOOKING_SECONDS), dice.random() < SLIP_SHARE
        waiting = max(0, table.daemon.host.step.touch_ready_us() - table.loop.now_us()) / 1e6
        table.wait(max(looking, waiting + 0.01) if looks_on else looking + waiting)
        if card.is_open:
            card.touch(wrong.pop() if is_slip else answers.pop())
            table.wait(0.001)


def idle_waiter(card: Card, dice: random.Random) -> None:
    careful_player(card, dice, looks_on=False)


def _games(density: str, rules: Rules, count: int, seconds: int) -> Iterator[PicturekaSetup]:
    pictures = packaged_set(rules.edition).number
    for seed in range(count):
        yield PicturekaSetup(
            seed=seed,
            players=("Fox", "Owl"),
            buzzers=((1,), (2,)),
            seconds=seconds,
            deal=True,
            kit=str(KitCode(seed // CARDS_A_KIT, density, pictures, rules.edition)),
            waits=rules.waits,
        )


def searches_won(
    player: Player, density: str, rules: Rules, count: int, seconds: int = 30
) -> float:
    """The share of green cards won. Each face of the number die comes equally often."""
    wins = []
    with closing(Table(_BARE, big_screen=True)) as table:
        for index, setup in enumerate(_games(density, rules, count, seconds)):
            card = Card(table, setup, "green")
            card.sitting.play(RollNumber(index % DIE_FACES + 1))
            card.sitting.carry_on()
            table.wait(0.4)
            table.tap(1)
            player(card, random.Random(index))
            wins.append(card.is_won)
    return statistics.mean(wins)


def blue_cards_won(density: str, count: int) -> float:
    """The share won by one who clicks blindly through both clues, then buzzes and clicks again."""
    wins = []
    with closing(Table(_BARE, big_screen=True)) as table:
        for index, setup in enumerate(_games(density, CURRENT, count, 30)):
            card, dice = Card(table, setup, "blue"), random.Random(index)
            card.sitting.carry_on()
            pictures = card.pictures()
            while not (isinstance(table.daemon.host.step, Race) and card.sitting.clues_given == 2):
                card.touch(dice.choice(pictures))
                table.wait(BLIND_SECONDS)
            tile = card.answers()[0].place
            table.tap(1)
            while isinstance(table.daemon.host.step, Claim):
                card.touch(dice.choice([find for find in pictures if find.place == tile]))
                table.wait(BLIND_SECONDS)
            wins.append(card.is_won)
    return statistics.mean(wins)


@click.command()
@click.option("--cards", default=300, help="For each player, density and set of rules.")
@click.option("--seconds", default=30, help="The timer.")
@click.argument("densities", nargs=-1, type=click.Choice(list(DENSITIES)))
def main(cards: int, seconds: int, densities: tuple[str, ...]) -> None:
    players = {
        "blind clicker": blind_clicker,
        "careful player": careful_player,
        "careful player who idles through the waits": idle_waiter,
    }
    for density in densities or DENSITIES:
        for name, player in players.items():
            current, released = (
                searches_won(player, density, rules, cards, seconds)
                for rules in (CURRENT, RELEASED)
            )
            click.echo(f"{density}: a {name} wins {current:.1%}; as released, {released:.1%}")
        click.echo(f"{density}: a blind clicker wins {blue_cards_won(density, cards):.1%} of blue")


if __name__ == "__main__":
    main()
