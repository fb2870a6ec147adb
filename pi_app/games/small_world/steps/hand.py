"""The menu of a team's cards in a dealt game."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from pi_app.games.small_world.rules.dealer import deal_of, flip_card, hand_of, room_of
from pi_app.games.small_world.rules.moves import Clock, EndTurn, Sail
from pi_app.games.small_world.rules.referee import EVERY_FLIP
from pi_app.games.small_world.rules.world import FLIPS, SCENE_OF
from pi_app.games.small_world.stage.views import FlipCard
from pi_app.games.small_world.steps.box_turn import end_turn
from pi_app.games.small_world.steps.clock import hour_name, strike
from pi_app.games.small_world.steps.flip import PickBoards
from pi_app.games.small_world.steps.matching import PickScene
from pi_app.games.small_world.steps.rooms import ROOM_NAMES, Peek
from pi_app.games.small_world.steps.sitting import SmallWorldSitting
from pi_app.plugin import (
    Choice,
    Effect,
    Hint,
    Item,
    Menu,
    Notice,
    OnScene,
    Picture,
    Speech,
    Step,
    Target,
    View,
    spoken,
)

CLOCK_SECONDS = 2.0

_FLIP_NAMES = {1: spoken("Flip one"), 2: spoken("Flip two"), 4: spoken("Flip four")}


def clock_card_step(sitting: SmallWorldSitting) -> Step:
    """Shows a drawn Clock card, then turns the wheel."""

    def turn_wheel() -> None:
        speech = strike(sitting)
        line = "Last turn!" if sitting.is_last_turn else "One card for your tray"
        view = View(line, sitting.tower, hour_name(sitting.state.clock), lamps=sitting.lamps)
        seconds = CLOCK_SECONDS + sitting.is_last_turn
        sitting.host.go(Notice(sitting.host, view, speech, sitting.carry_on, seconds=seconds))

    view = View("The wheel turns", sitting.tower, "Clock card!", lamps=sitting.lamps)
    speech = (spoken("A Clock card!"),)
    return Notice(sitting.host, view, speech, turn_wheel, seconds=CLOCK_SECONDS * 0.7)


class HandMenu(Menu):
    """The first item sails, or ends the turn once the boat has. Then the cards, newest first."""

    def __init__(self, sitting: SmallWorldSitting) -> None:
        self._has_sailed = deal_of(sitting.state).has_sailed
        self._cards = hand_of(sitting.state)[::-1]
        super().__init__(sitting.host, chosen=int(self._has_sailed and bool(self._cards)))
        self._sitting = sitting
        self.buzzers = sitting.lamps
        self.title = f"{sitting.name}: {'last turn!' if sitting.is_last_turn else self._room_name}"

    @property
    def _room_name(self) -> str:
        return ROOM_NAMES[room_of(self._sitting.state) - 1]

    @property
    def _picture(self) -> str:
        """The Picture card that the knob is on, if it is on one."""
        card = self._cards[self.chosen - 1] if 0 < self.chosen <= len(self._cards) else ""
        return card if card in SCENE_OF else ""

    def items(self) -> Sequence[Item]:
        if self._has_sailed:
            first = Item(
                spoken("End turn"), Picture("icon-finish"), partial(end_turn, self._sitting)
            )
        else:
            first = Item(spoken("Sail"), Picture("icon-boat"), self._sail)
        peek = Item(spoken("Peek"), Picture("icon-peek"), self._peek, "Look into the next rooms")
        return [first, *map(self._card_item, self._cards), peek]

    def hints(self) -> tuple[Hint, ...]:
        hints = Hint("turn", "choose"), Hint("press", "play")
        return (*hints, Hint("hold", "end turn")) if self._has_sailed else hints

    def view(self) -> View:
        view = super().view()
        first, *cards, peek = view.choices
        choices = (first, *(Choice("", card.figure) for card in cards), peek)
        return replace(view, choices=choices, stage=self._sitting.stage(card=self._picture))

    def speech(self) -> Speech:
        sitting = self._sitting
        if isinstance(sitting.record.latest, EndTurn | None):
            return sitting.name, spoken("press to sail.")
        if isinstance(sitting.record.latest, Sail | Clock):
            is_new = sitting.state.turn_number <= len(sitting.state.scores)
            advice = spoken("Pick a card that is in this room, or hold to end your turn.")
            return self._room_name, *self.item_speech(), *([advice] if is_new else [])
        return self.item_speech()

    def after_pause(self) -> None:
        """Start a new step, so that the knob is back on the first choice."""

    def on_hold(self, buzzer: int) -> None:
        if self._has_sailed and buzzer in self.buzzers:
            end_turn(self._sitting)
        else:
            super().on_hold(buzzer)

    def on_point(self, target: Target) -> None:
        if isinstance(target, OnScene) and self._picture:
            step = self._match(self._picture)
            step.on_point(target)
        else:
            super().on_point(target)

    def _card_item(self, card: str) -> Item:
        if card in FLIPS:
            size = FLIPS[card]
            return Item(_FLIP_NAMES[size], FlipCard(size), partial(self._flip, card))
        return Item(self.host.gallery.label(card), Picture(card), partial(self._match, card))

    def _sail(self) -> None:
        self._sitting.play(Sail())
        self.host.sound(Effect.SAIL)
        self._sitting.carry_on()

    def _match(self, card: str) -> Step:
        self.host.go(step := PickScene(self._sitting, card, back=self._return))
        return step

    def _flip(self, card: str) -> None:
        flips = [flip for flip in EVERY_FLIP if flip_card(flip) == card]
        self.host.go(PickBoards(self._sitting, flips, back=self._return))

    def _peek(self) -> None:
        self.host.go(Peek(self._sitting, back=self._return))

    def _return(self) -> None:
        self.host.go(self)
        self.host.say(*self.item_speech())
