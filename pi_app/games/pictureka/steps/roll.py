"""The dice that open a turn of Pictureka!"""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from pi_app.games.pictureka.rules.board import Colour
from pi_app.games.pictureka.rules.dice import colour_rolled, number_rolled
from pi_app.games.pictureka.rules.moves import DIE_FACES, RollColour, RollNumber
from pi_app.games.pictureka.rules.referee import colours_in_play
from pi_app.games.pictureka.stage.views import Deck
from pi_app.games.pictureka.steps import lessons
from pi_app.games.pictureka.steps.cards import COLOUR_NAMES, CardNotice, look_for
from pi_app.games.pictureka.steps.race import count_down
from pi_app.games.pictureka.steps.sitting import PicturekaSitting
from pi_app.plugin import Die, Effect, Hint, Item, Menu, Notice, Speech, Step, View, shown, spoken

COLOUR_SECONDS = 1.4


def colour_step(sitting: PicturekaSitting) -> Step:
    if sitting.setup.blue_only and not sitting.dealer:
        return CardNotice(sitting, "blue", partial(_open_turn, sitting, "blue"))
    if sitting.setup.real_dice and not sitting.setup.blue_only:
        return _RealColourDie(sitting)
    return _YourGo(sitting)


class _YourGo(Notice):
    """Once everyone has had a turn, a name and a lit buzzer are prompt enough."""

    def __init__(self, sitting: PicturekaSitting) -> None:
        setup, turn = sitting.setup, sitting.turn
        score, name = sitting.state.scores[turn.seat - 1], sitting.name
        line, meaning, order = (_card_prompt if setup.blue_only else _roll_prompt)(sitting, score)
        view = View(
            line,
            sitting.portrait_of(turn.seat),
            # Translators: counts the cards of a game played alone.
            shown("Card {number}", number=turn.number) if sitting.is_solo else name,
            (Hint("press", meaning),),
            sitting.lamps,
        )
        colours = colours_in_play(setup, sitting.state)
        roll = partial(_open_turn, sitting, colour_rolled(setup.seed or 0, turn.number, colours))
        # Translators: {count} is the player's wins so far.
        tally = spoken("{name} has {count}.", "{name} has {count}.", name=name, count=score)
        reminder = tally if score else name, spoken("It's your go. Press your buzzer.")
        super().__init__(
            sitting.host, view, (*_best_to_beat(sitting), order), roll, reminder=reminder
        )
        self._sitting = sitting
        self._is_brief = turn.number > len(sitting.roster.seats) and not sitting.is_solo

    def speech(self) -> Speech:
        return (self._sitting.name,) if self._is_brief else super().speech()

    def lesson(self) -> Speech:
        sitting = self._sitting
        blue = lessons.colour(sitting, "blue") if sitting.setup.blue_only else ()
        return *lessons.turn(sitting), *blue

    def after_pause(self) -> Step:
        self._is_brief = False
        return self


def _roll_prompt(sitting: PicturekaSitting, score: int) -> tuple[str, str, str]:
    """The line, the hint and the order that open a turn."""
    # Translators: the player has {score} of the {count} wins that end the game.
    line = shown(
        "Press to roll. {score} of {count} win",
        "Press to roll. {score} of {count} wins",
        score=score,
        count=sitting.setup.wins,
    )
    order = spoken("{name}, press to roll.", name=sitting.name)
    # Translators: to roll the colour die.
    return line, shown("roll"), spoken("Press to roll.") if sitting.is_solo else order


def _card_prompt(sitting: PicturekaSitting, score: int) -> tuple[str, str, str]:
    """The same, when every card is blue."""
    # Translators: the player has {score} of the {count} wins that end the game.
    line = shown(
        "Press for a card. {score} of {count} win",
        "Press for a card. {score} of {count} wins",
        score=score,
        count=sitting.setup.wins,
    )
    order = spoken("{name}, press for a card.", name=sitting.name)
    # Translators: to draw a card.
    return line, shown("card"), spoken("Press for a card.") if sitting.is_solo else order


def _best_to_beat(sitting: PicturekaSitting) -> Speech:
    """One who plays alone hears it once."""
    is_due = sitting.is_solo and sitting.turn.number == 1
    best = sitting.host.best(sitting.kind_of_best) if is_due else None
    if best is None:
        return ()
    # Translators: the fewest cards in which this player has finished a game.
    return (spoken("Your best is {count} card.", "Your best is {count} cards.", count=best),)


def number_step(sitting: PicturekaSitting) -> Step:
    if sitting.setup.real_dice:
        return _RealNumberDie(sitting)
    number = number_rolled(sitting.setup.seed or 0, sitting.turn.number)
    roll = partial(_set_number, sitting, number)
    if not sitting.dealer:
        return CardNotice(sitting, "green", roll)
    view = View(
        sitting.task,
        sitting.sign,
        # Translators: "Find" is an order, above a task such as "things with wheels".
        shown("Find"),
        (Hint("press", shown("roll how many")),),
        sitting.lamps,
    )
    # Translators: the die says how many things to find.
    reminder = look_for(sitting.task), spoken("Press to roll how many.")
    # Translators: roll the die.
    speech = (spoken("Roll!"),)  # the task is said with the number
    return Notice(sitting.host, view, speech, roll, lesson=lessons.NUMBER, reminder=reminder)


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
        speech = name, *host.teach(*lessons.colour(sitting, colour))
        host.go(Notice(host, view, speech, sitting.carry_on, seconds=COLOUR_SECONDS, reminder=()))
    elif colour == "red":
        host.go(CardNotice(sitting, colour, sitting.carry_on))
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
        self.title = shown("{name}, roll the colour die", name=sitting.name)
        self.buzzers = sitting.lamps

    def items(self) -> Sequence[Item]:
        return [
            Item(COLOUR_NAMES[colour][0], Deck(colour), partial(_open_turn, self._sitting, colour))
            for colour in colours_in_play(self._sitting.setup, self._sitting.state)
        ]

    def speech(self) -> Speech:
        if self._sitting.is_solo:
            return *_best_to_beat(self._sitting), spoken("Roll the colour die.")
        return (spoken("{name}, roll the colour die.", name=self._sitting.name),)

    def lesson(self) -> Speech:
        no_red = (spoken("If you roll red, roll again."),) if self._sitting.state.is_alone else ()
        return *lessons.turn(self._sitting), *lessons.REAL_DIE, *no_red

    def reminder(self) -> Speech:
        name = self._sitting.name
        return (spoken("{name}, roll the colour die, and turn the knob to match.", name=name),)


class _RealNumberDie(Menu):
    def __init__(self, sitting: PicturekaSitting) -> None:
        super().__init__(sitting.host)
        self._sitting = sitting
        self.title = sitting.task or shown("Take a card, obey its symbol, roll")
        self.buzzers = sitting.lamps

    def items(self) -> Sequence[Item]:
        return [
            Item(str(number), Die(number), partial(_set_number, self._sitting, number))
            for number in range(1, DIE_FACES + 1)
        ]

    def view(self) -> View:
        view, sign = super().view(), self._sitting.sign
        return replace(view, figure=sign) if sign else view

    def speech(self) -> Speech:
        return self._sitting.task or spoken("Take a card."), spoken("Roll the number die.")

    def lesson(self) -> Speech:
        sitting = self._sitting
        return () if sitting.dealer else (*lessons.colour(sitting, "green"), *lessons.BOX_CARD)

    def reminder(self) -> Speech:
        task = self._sitting.task
        card = look_for(task) if task else spoken("Take a card and obey its symbol.")
        return card, spoken("Roll the number die, and turn the knob to match.")
