"""The kinds of option that a game can offer in the lobby."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from pi_app.cabinet.host import Host
from pi_app.engine.menu import FixedMenu, Item, Menu, back_item
from pi_app.engine.step import Step
from pi_app.views.view import Figure, Picture
from pi_app.views.words import Speech, spoken

Done = Callable[[Any], None]


@dataclass(frozen=True)
class Option(ABC):
    key: str
    label: str
    figure: Figure

    # The cabinet offers the same value next time, even after a restart.
    is_remembered = True

    @abstractmethod
    def settle(self, answer: object) -> Any:
        """The earlier answer if it is still on offer, or else the default."""

    @abstractmethod
    def describe(self, value: Any) -> str: ...

    def speech(self, value: Any) -> Speech:
        return self.label, self.describe(value)

    @abstractmethod
    def editor(self, host: Host, value: Any, done: Done) -> Step: ...


@dataclass(frozen=True)
class OneOf(Option):
    """`values` maps each value to its label. The first is the default, unless one is given."""

    values: Mapping[Any, str]
    default: Any = None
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
    """Its value is the set of `values` that are ticked. None is, each time the lobby opens."""

    values: Mapping[str, str]

    is_remembered = False

    def settle(self, answer: object) -> frozenset[str]:
        return answer if isinstance(answer, frozenset) else frozenset()

    def describe(self, value: frozenset[str]) -> str:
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
    """Whose cards and boards are in play: the box's, or ours."""
    values = {"box": spoken("Your box"), "printed": spoken("Printed kit")}
    if host.presenter.board_px:
        values = {"screen": spoken("On screen"), **values}
    figures = {
        "screen": Picture("icon-screen"),
        "box": Picture("icon-box"),
        "printed": Picture("icon-printer"),
    }
    return OneOf("cards", spoken("Cards"), Picture("icon-box"), values, figures=figures)
