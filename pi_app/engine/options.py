"""The kinds of option that a game can offer in the lobby."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from pi_app.engine.menu import FixedMenu, Item, Menu, back_item
from pi_app.engine.step import Host, Step
from pi_app.views.view import Figure, Picture
from pi_app.views.words import Speech, spoken

Done = Callable[[Any], None]  #: What an option's editor calls with the new value.


@dataclass(frozen=True)
class Option(ABC):
    """A setting that a game offers in the lobby.

    `OneOf` and `AnyOf` are ready-made. Another subclass implements `settle`, `describe` and
    `editor`.
    """

    key: str  #: Its value is `entry.answers[key]`.
    label: str  #: Its name in the lobby.
    figure: Figure  #: Its picture in the lobby.

    #: Whether the same value is offered next time, even after a restart. It is stored as JSON.
    is_remembered = True
    #: Whether one remembered value serves every game that has an option with this key.
    is_shared = False

    @abstractmethod
    def settle(self, answer: object) -> Any:
        """The earlier answer if it is still on offer, or else the default."""

    @abstractmethod
    def describe(self, value: Any) -> str:
        """The value in a word or two."""

    def speech(self, value: Any) -> Speech:
        """What is said as the knob reaches the option."""
        return self.label, self.describe(value)

    @abstractmethod
    def editor(self, host: Host, value: Any, done: Done) -> Step:
        """The step that changes the value. It ends by calling `done(new_value)`."""


@dataclass(frozen=True)
class OneOf(Option):
    """An option that is a choice of one value."""

    values: Mapping[Any, str]  #: The label of each value.
    default: Any = None  #: The value that is offered at first. None means the first one.
    #: A figure for any value that should not have the option's.
    figures: Mapping[Any, Figure] | None = None

    def settle(self, answer: object) -> Any:
        default = next(iter(self.values)) if self.default is None else self.default
        return next((value for value in self.values if value == answer), default)

    def describe(self, value: Any) -> str:
        return self.values[value]

    def editor(self, host: Host, value: Any, done: Done) -> Step:
        figures = self.figures or {}
        items = [
            Item(label, figures.get(choice, self.figure), partial(done, choice))
            for choice, label in self.values.items()
        ]
        chosen = list(self.values).index(value)
        return FixedMenu(host, self.label, items, chosen=chosen, back=partial(done, value))


@dataclass(frozen=True)
class AnyOf(Option):
    """A list of ticks. Its value is the set of ticked keys, which starts empty in every lobby."""

    values: Mapping[str, str]  #: The label of each key that can be ticked.

    is_remembered = False

    def settle(self, answer: object) -> frozenset[str]:
        return answer if isinstance(answer, frozenset) else frozenset()

    def describe(self, value: frozenset[str]) -> str:
        # Translators: whether an option is switched on. It follows any option's name, so it must
        # not agree: "Yes" and "No" will do.
        return spoken("On") if value else spoken("Off")

    def editor(self, host: Host, value: frozenset[str], done: Done) -> Step:
        return _Ticks(host, self, value, done)


class _Ticks(Menu):
    def __init__(self, host: Host, option: AnyOf, ticked: frozenset[str], done: Done) -> None:
        super().__init__(host)
        self.title = option.label
        self._option = option
        self._ticked = ticked
        self._done = done

    def items(self) -> Sequence[Item]:
        return [*map(self._item, self._option.values), back_item(self.on_knob_hold)]

    def on_knob_hold(self) -> None:
        self._done(self._ticked)

    def _item(self, key: str) -> Item:
        label = self._option.values[key]
        state = self._option.describe(self._ticked & {key})
        figure = Picture("icon-tick") if key in self._ticked else self._option.figure
        return Item(label, figure, partial(self._toggle, key), state, (label, state))

    def _toggle(self, key: str) -> None:
        self._ticked ^= {key}
        self.host.say(*self.item_speech())


def cards_option(host: Host) -> OneOf:
    """The option "cards", whose value is "box", "printed" or, with a big screen, "screen"."""
    # Translators: where the cards come from: the shop-bought game, or a set printed at home.
    values = {"box": spoken("Your box"), "printed": spoken("Printed kit")}
    if host.board_px:
        # Translators: where the cards come from: the big screen shows them.
        values = {"screen": spoken("On screen"), **values}
    figures = {
        "screen": Picture("icon-screen"),
        "box": Picture("icon-box"),
        "printed": Picture("icon-printer"),
    }
    # Translators: an option: which playing cards are used.
    return OneOf("cards", spoken("Cards"), Picture("icon-box"), values, figures=figures)
