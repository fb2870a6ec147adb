"""Random inputs on every screen: `python -m benchmarks.monkey`."""

import logging
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import click
from msgspec.structs import replace

from hardware.inputs.events import Input
from pi_app.content.gallery import Gallery
from pi_app.engine.discovery import installed_games
from pi_app.engine.replay import replay_lines
from pi_app.games.pictureka.stage.views import TileStage
from pi_app.games.pictureka.tiles.code import new_code
from pi_app.games.pictureka.tiles.tile_set import tile_set
from pi_app.games.small_world.rules.world import SCENES
from pi_app.shell.cabinet_menu import CabinetMenu
from pi_app.shell.lobby.join import Join
from pi_app.testing import Table
from pi_app.views.pointer import OnBoard, OnChoice, OnPrompt, OnScene, OnTile, Target
from wiring.claims import i2c_devices
from wiring.config import Config, Knob, Oled, Pictures, Servos, Sound

INPUTS_A_CABINET = 2000
INPUTS_BETWEEN_CHECKS = 400
HOLDS_TO_REACH_A_MENU = 6


@dataclass
class Tally:
    screens: Counter[str] = field(default_factory=Counter)  # inputs, by the step that took them
    phrases: set[str] = field(default_factory=set)
    ways_out: int = 0


def rampage(inputs: int, seed: int) -> Tally:
    """Any exception is the daemon's, or an assertion that the table is at a dead end."""
    dice, tally = random.Random(seed), Tally()
    for done in range(0, inputs, INPUTS_A_CABINET):
        table = _new_table(dice, tally)
        for count in range(1, min(INPUTS_A_CABINET, inputs - done) + 1):
            tally.screens[type(table.daemon.host.step).__name__] += 1
            _random_input(table, dice)
            if count % INPUTS_BETWEEN_CHECKS == 0:
                _find_the_way_out(table, plays_on=count == INPUTS_A_CABINET)
                tally.ways_out += 1
        table.close()
    return tally


def _new_table(dice: random.Random, tally: Tally) -> Table:
    kit = new_code(dice.randrange(50), "roomy", Gallery()) if dice.random() < 0.8 else ""
    servos = Servos(driver=dice.choice(["pca9685", "pca9685", "none"]))
    config = Config(pictures=Pictures(kit=kit), servos=servos)
    if dice.randrange(4):  # their buses take most of the time
        config = replace(config, oled=Oled(chip="none"), sound=Sound(output="none"))
    table = Table(config, seed=dice.randrange(1000), big_screen=dice.random() < 0.5)
    presenter = table.daemon.host.presenter
    say = presenter.say

    def note_and_say(phrases: Sequence[str]) -> None:
        tally.phrases.update(phrases)
        say(phrases)

    presenter.say = note_and_say
    return table


def _random_input(table: Table, dice: random.Random) -> None:
    luck = dice.random()
    if luck < 0.40:
        hold_ms = dice.choice([10, 60, 60, 60, 700])
        buzzer = dice.choice([*table.lit_lamps, dice.randint(1, 6)])
        table.press(buzzer, hold_ms=hold_ms, bounce_ms=dice.choice([0, 4]))
    elif luck < 0.63:
        table.press(Input.KNOB_PUSH, hold_ms=900 if luck < 0.425 else 60)
    elif luck < 0.86 or (table.screen is None and luck < 0.997):
        table.pins.turn(dice.choice([-3, -1, -1, 1, 1, 1, 2, 4]))
    elif luck < 0.997 and table.screen:
        table.screen.when_pointed(_random_target(table, dice))
    elif addresses := [chip.address for chip in i2c_devices(table.cabinet.config)]:
        dice.choice([table.i2c.unplug, table.i2c.plug, table.i2c.plug])(dice.choice(addresses))
    table.wait(dice.choice([0.001, 0.1, 0.4, 0.4, 0.4, 0.4, 1, 1, 4]))


def _random_target(table: Table, dice: random.Random) -> Target:
    place, stage = dice.randint(1, 9), table.view.stage
    picture = "fox"
    if (
        isinstance(stage, TileStage)
        and stage.colour
        and (subject := table.daemon.host.sitting.subject)
    ):
        answers = tile_set(stage.kit, Gallery()).answers(stage.colour, subject, stage.arrangement)
        place, picture = dice.choice([*answers, (place, picture)])
    return dice.choice(
        [
            OnTile(place, picture),
            OnTile(place, dice.choice([picture, None])),
            OnScene(dice.choice(list(SCENES))),
            OnBoard(dice.randint(1, 4)),
            OnChoice(dice.randrange(8)),
            OnPrompt(),
        ]
    )


def _find_the_way_out(table: Table, *, plays_on: bool) -> None:
    """From wherever the table is, a calm player must be able to finish a game or leave."""
    host = table.daemon.host
    table.wait(1.5)
    for _ in range(HOLDS_TO_REACH_A_MENU):
        if not isinstance(host.step, CabinetMenu):
            table.pause()
    assert isinstance(host.step, CabinetMenu), f"no menu opens from {table.view}"
    host.cabinet.controls.use_knob(Knob())  # the monkey may have calibrated it backwards
    if host.sitting is not None and not (plays_on or table.standing.over):
        table.choose("End game")
        table.choose("Yes")
        return
    table.pause()
    if host.sitting is not None:
        table.finish_game()
        stored = replay_lines(table.record, "The record", installed_games(), host.gallery)
        assert stored.record.state == host.sitting.state
        table.click()
    elif isinstance(host.step, Join):
        table.choose("Back")
    view = host.step.view()  # in English, whatever language the monkey has chosen
    assert view.line == "Choose a game" or view.big == "Resume", view


@click.command()
@click.option("--inputs", default=1_000_000)
@click.option("--seed", default=1)
def main(inputs: int, seed: int) -> None:
    logging.disable(logging.WARNING)
    tally = rampage(inputs, seed)
    for screen, count in tally.screens.most_common():
        click.echo(f"{count:>9,}  {screen}")
    click.echo(
        f"{tally.screens.total():,} inputs on {len(tally.screens)} kinds of screen: no exception, "
        f"and a way out all {tally.ways_out:,} times that one was sought."
    )


if __name__ == "__main__":
    main()
