"""One seeded game with a toddler at the table."""

import random
from collections import Counter

from msgspec.structs import replace

from benchmarks.toddler.adult import Adult
from benchmarks.toddler.child import Child, HandsetChild
from pi_app.content.gallery import Gallery
from pi_app.engine.discovery import installed_games
from pi_app.engine.replay import replay_lines
from pi_app.engine.step import Step
from pi_app.games.pictureka.tiles.code import new_code
from pi_app.shell.grown_ups import GrownUpsOnly
from pi_app.testing import Table
from wiring.config import Buzzers, Config, Knob, Oled, Pictures, Servos, Sound

MOST_SPELLS = 8
_FORBIDDEN_QUESTIONS = ("Power off?", "End this game?")


def play(seed: int, *, on_buzz: bool = False) -> Counter[str]:
    """Counts what happened. Raises `AssertionError` for what never should."""
    dice, tally = random.Random(seed), Counter({"games": 1})
    table = _start(dice, seed, on_buzz)
    _watch_steps(table, tally)
    adult, child = Adult(table), (HandsetChild if on_buzz else Child)(table, dice)
    for spell in range(MOST_SPELLS):
        adult.play(dice.uniform(3, 25), seed + spell)
        is_over = table.standing.over
        _interrupt(table, adult, child, tally)
        if is_over:
            break
    else:
        table.finish_game()
        _interrupt(table, adult, child, tally)
    sitting, host = table.daemon.host.sitting, table.daemon.host
    stored = replay_lines(table.record, "The record", installed_games(), host.gallery)
    assert sitting.record.standing.over
    assert stored.record.state == sitting.state
    table.close()
    return tally


def _start(dice: random.Random, seed: int, on_buzz: bool) -> Table:
    config = Config(
        pictures=Pictures(kit=new_code(seed % 20, "roomy", Gallery())),
        servos=Servos(driver=dice.choice(["pca9685", "none", "none"])),
        oled=Oled(chip="none"),  # its bus would take most of the time
        sound=Sound(output="none"),
    )
    if on_buzz:
        config = replace(config, buzzers=Buzzers("usb", lamp_driver="usb"), knob=Knob("usb"))
    cards = dice.choice(["Your box", "Printed kit", "On screen"])
    big_screen = cards == "On screen" or dice.random() < 0.3
    table = Table(config, seed=seed, big_screen=big_screen, teach=dice.random() < 0.3)
    if seed % 2:
        players = dice.randint(1 + (cards == "Your box"), 6)
        options = {"Cards": cards, "Wins": "3"}
        if players > 1:
            options["Teams"] = dice.choice(["No teams", "No teams", "Two teams"])
        table.start("Pictureka!", players=players, options=options)
    else:
        teams = dice.choice(["Two teams", "Two teams", "Gentle game"])
        options = {"Cards": cards, "Teams": teams, "Length": "Short"}
        table.start(
            "Small World", players=dice.randint(1 + (teams == "Two teams"), 6), options=options
        )
    return table


def _watch_steps(table: Table, tally: Counter[str]) -> None:
    host = table.daemon.host
    go = host.go

    def check_and_go(step: Step) -> None:
        kind = type(step)
        assert not kind.__module__.startswith("pi_app.workshop"), "it reached a maker's screen"
        assert getattr(step, "title", "") not in _FORBIDDEN_QUESTIONS, f"it reached {step.title}"
        tally["times asked for a grown-up"] += kind is GrownUpsOnly
        go(step)

    host.go = check_and_go


def _interrupt(table: Table, adult: Adult, child: Child, tally: Counter[str]) -> None:
    before, scores = adult.moment(), table.standing.scores
    for antic in child.choose_antics():
        antic()
        tally["antics"] += 1
    table.wait(1)
    after = adult.moment()
    has_left = after is None or after.setup != before.setup
    tally["spells"] += 1
    tally["spells that changed the language"] += table.daemon.host.presenter.language != "en"
    tally["spells that left the game"] += has_left
    tally["spells that changed a score"] += not has_left and table.standing.scores != scores
    tally["undos and redos"] += adult.put_right(before)
