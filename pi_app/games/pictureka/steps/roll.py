"""The dice that open a turn of Pictureka!"""

from collections.abc import Sequence
from functools import partial

from pi_app.games.pictureka.rules.board import COLOURS, Colour
from pi_app.games.pictureka.rules.dice import colour_rolled, number_rolled
from pi_app.games.pictureka.rules.moves import DIE_FACES, RollColour, RollNumber
from pi_app.games.pictureka.stage.views import Deck
from pi_app.games.pictureka.steps.cards import COLOUR_NAMES, card_notice
from pi_app.games.pictureka.steps.race import count_down
from pi_app.games.pictureka.steps.sitting import PicturekaSitting
from pi_app.plugin import Die, Effect, Hint, Item, Menu, Notice, Speech, Step, View, spoken

COLOUR_SECONDS = 1.4


def colour_step(sitting: PicturekaSitting) -> Step:
    if sitting.setup.blue_only and not sitting.dealer:
        return card_notice(sitting, "blue", partial(_open_turn, sitting, "blue"))
    if sitting.setup.blue_only:
        colour: Colour = "blue"
        line, meaning, speech = "Press for a card", "card", spoken("press for a card.")
    elif sitting.setup.real_dice:
        return _RealColourDie(sitting)
    else:
        colour = colour_rolled(sitting.setup.seed or 0, sitting.turn.number)
        line, meaning, speech = "Press to roll", "roll", spoken("press to roll.")
    figure = sitting.portrait_of(sitting.turn.seat)
    line += f". {sitting.state.scores[sitting.turn.seat - 1]} of {sitting.setup.wins} wins"
    view = View(line, figure, sitting.name, (Hint("press", meaning),), sitting.lamps)
    return Notice(sitting.host, view, (sitting.name, speech), partial(_open_turn, sitting, colour))


def number_step(sitting: PicturekaSitting) -> Step:
    if sitting.setup.real_dice:
        return _RealNumberDie(sitting)
    number = number_rolled(sitting.setup.seed or 0, sitting.turn.number)
    roll = partial(_set_number, sitting, number)
    if not sitting.dealer:
        return card_notice(sitting, "green", roll)
    view = View(
        sitting.task, Deck("green"), "Find", (Hint("press", "roll how many"),), sitting.lamps
    )
    speech = spoken("Look for"), sitting.task, spoken("Press to roll how many.")
    return Notice(sitting.host, view, speech, roll)


def _open_turn(sitting: PicturekaSitting, colour: Colour) -> None:
    host = sitting.host
    sitting.play(
        sitting.dealer.draw(sitting.state, colour) if sitting.dealer else RollColour(colour)
    )
    if sitting.setup.blue_only:
        count_down(sitting)
        return
    host.sound(Effect.ROLL)
    if sitting.dealer:
        name, line = COLOUR_NAMES[colour]
        view = View(line, Deck(colour), name, lamps=sitting.lamps)
        host.go(Notice(host, view, (name,), sitting.carry_on, seconds=COLOUR_SECONDS))
    elif colour == "red":
        host.go(card_notice(sitting, colour, sitting.carry_on))
    else:
        sitting.carry_on()


def _set_number(sitting: PicturekaSitting, number: int) -> None:
    sitting.play(RollNumber(number))
    sitting.host.sound(Effect.ROLL)
    sitting.carry_on()


class _RealColourDie(Menu):
    def __init__(self, sitting: PicturekaSitting) -> None:
        super().__init__(sitting.host)
        self._sitting = sitting
        self.title = f"{sitting.name}, roll the colour die"
        self.buzzers = sitting.lamps

    def items(self) -> Sequence[Item]:
        return [
            Item(COLOUR_NAMES[colour][0], Deck(colour), partial(_open_turn, self._sitting, colour))
            for colour in COLOURS
        ]

    def speech(self) -> Speech:
        return self._sitting.name, spoken("roll the colour die, and turn the knob to match.")


class _RealNumberDie(Menu):
    def __init__(self, sitting: PicturekaSitting) -> None:
        super().__init__(sitting.host)
        self._sitting = sitting
        self.title = sitting.task or "Take a card, obey its symbol, roll"
        self.buzzers = sitting.lamps

    def items(self) -> Sequence[Item]:
        return [
            Item(str(number), Die(number), partial(_set_number, self._sitting, number))
            for number in range(1, DIE_FACES + 1)
        ]

    def speech(self) -> Speech:
        task = self._sitting.task
        card = (spoken("Look for"), task) if task else (spoken("Take a card and obey its symbol."),)
        return *card, spoken("Roll the number die, and turn the knob to match.")
