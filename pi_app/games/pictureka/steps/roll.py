"""The dice that open a turn of Pictureka!"""

from collections.abc import Sequence
from functools import partial

from pi_app.engine.menu import Item, Menu
from pi_app.engine.notice import Notice
from pi_app.engine.step import Step
from pi_app.games.pictureka.rules.board import COLOURS, Colour
from pi_app.games.pictureka.rules.dice import colour_rolled, number_rolled
from pi_app.games.pictureka.rules.moves import DIE_FACES, RollColour, RollNumber
from pi_app.games.pictureka.steps.cards import COLOUR_NAMES, card_notice
from pi_app.games.pictureka.steps.race import GetSet
from pi_app.games.pictureka.steps.table import PicturekaTable
from pi_app.views.cast import portrait
from pi_app.views.sounds import Effect
from pi_app.views.view import Deck, Die, Hint, View
from pi_app.views.words import Speech, spoken

COLOUR_SECONDS = 1.4


def colour_step(table: PicturekaTable) -> Step:
    if table.setup.blue_only and not table.dealer:
        return card_notice(table, "blue", partial(_open_turn, table, "blue"))
    if table.setup.blue_only:
        colour: Colour = "blue"
        line, meaning, speech = "Press for a card", "card", spoken("press for a card.")
    elif table.setup.real_dice:
        return _RealColourDie(table)
    else:
        colour = colour_rolled(table.setup.seed or 0, table.turn.number)
        line, meaning, speech = "Press to roll", "roll", spoken("press to roll.")
    figure = portrait(table.buzzers_of(table.turn.seat))
    line += f". {table.state.scores[table.turn.seat - 1]} of {table.setup.wins} wins"
    view = View(line, figure, table.name, (Hint("press", meaning),), table.lamps)
    return Notice(table.host, view, (table.name, speech), partial(_open_turn, table, colour))


def number_step(table: PicturekaTable) -> Step:
    if table.setup.real_dice:
        return _RealNumberDie(table)
    number = number_rolled(table.setup.seed or 0, table.turn.number)
    roll = partial(_set_number, table, number)
    if not table.dealer:
        return card_notice(table, "green", roll)
    view = View(table.task, Deck("green"), "Find", (Hint("press", "roll how many"),), table.lamps)
    speech = spoken("Look for"), table.task, spoken("Press to roll how many.")
    return Notice(table.host, view, speech, roll)


def _open_turn(table: PicturekaTable, colour: Colour) -> None:
    host = table.host
    table.play(table.dealer.draw(table.state, colour) if table.dealer else RollColour(colour))
    if table.setup.blue_only:
        host.go(table.step() if table.dealer else GetSet(table))
        return
    host.sound(Effect.ROLL)
    if table.dealer:
        name, line = COLOUR_NAMES[colour]
        view = View(line, Deck(colour), name, lamps=table.lamps)
        host.go(Notice(host, view, (name,), table.carry_on, seconds=COLOUR_SECONDS))
    elif colour == "red":
        host.go(card_notice(table, colour, table.carry_on))
    else:
        table.carry_on()


def _set_number(table: PicturekaTable, number: int) -> None:
    table.play(RollNumber(number))
    table.host.sound(Effect.ROLL)
    table.carry_on()


class _RealColourDie(Menu):
    def __init__(self, table: PicturekaTable) -> None:
        super().__init__(table.host)
        self._table = table
        self.title = f"{table.name}, roll the colour die"
        self.buzzers = table.lamps

    def items(self) -> Sequence[Item]:
        return [
            Item(COLOUR_NAMES[colour][0], Deck(colour), partial(_open_turn, self._table, colour))
            for colour in COLOURS
        ]

    def speech(self) -> Speech:
        return self._table.name, spoken("roll the colour die, and turn the knob to match.")


class _RealNumberDie(Menu):
    def __init__(self, table: PicturekaTable) -> None:
        super().__init__(table.host)
        self._table = table
        self.title = table.task or "Take a card, obey its symbol, roll"
        self.buzzers = table.lamps

    def items(self) -> Sequence[Item]:
        return [
            Item(str(number), Die(number), partial(_set_number, self._table, number))
            for number in range(1, DIE_FACES + 1)
        ]

    def speech(self) -> Speech:
        task = self._table.task
        card = (spoken("Look for"), task) if task else (spoken("Take a card and obey its symbol."),)
        return *card, spoken("Roll the number die, and turn the knob to match.")
