"""Steps in which the knob turns through a list."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pi_app.engine.step import Host, Step
from pi_app.views.pointer import OnChoice, Target
from pi_app.views.sounds import Effect
from pi_app.views.view import Choice, Figure, Hint, Picture, View
from pi_app.views.words import Speech, shown, spoken

_BACK = Picture("icon-back")


class Item(NamedTuple):
    """One entry of a menu."""

    label: str  #: Its name.
    figure: Figure | None  #: Its picture.
    action: Callable[[], object]  #: Called when it is chosen.
    note: str = ""  #: Shown in place of the menu's title.
    speech: Speech | None = None  #: Said as the knob reaches it. None says the label.


def back_item(action: Callable[[], object]) -> Item:
    """The usual last item of a menu, which calls `action`. Holding a lit buzzer chooses it."""
    # Translators: a menu item: return to the screen before.
    return Item(spoken("Back"), _BACK, action)


class Menu(Step):
    """A list that the knob turns through and a click confirms. Subclasses implement `items()`."""

    title = ""  #: The view's line, unless the item has a note.
    wraps = True  #: Whether the knob goes round from the last item to the first.
    buzzers: frozenset[int] = frozenset()  #: The buzzers that are lit, and confirm like a click.

    def __init__(self, host: Host, chosen: int = 0) -> None:
        super().__init__(host)
        self.chosen = chosen  #: The index of the item that the knob is on.

    @abstractmethod
    def items(self) -> Sequence[Item]:
        """At least one item. Each is said as the knob reaches it."""

    @property
    def item(self) -> Item:
        """The item that the knob is on."""
        items = self.items()
        return items[min(self.chosen, len(items) - 1)]

    def hints(self) -> tuple[Hint, ...]:
        """The hints for the menu's view."""
        # Translators: hints say what a control does, in one short word: choose; confirm.
        hints = (
            Hint("turn", shown("choose")),
            Hint("press" if self.buzzers else "click", shown("OK")),
        )
        # Translators: a hint: return to the screen before.
        return (
            (*hints, Hint("hold", shown("back"))) if self.buzzers and self._back_item() else hints
        )

    def view(self) -> View:
        items = self.items()
        chosen = min(self.chosen, len(items) - 1)
        item = items[chosen]
        return View(
            item.note or self.title,
            figure=item.figure,
            big=item.label,
            hints=self.hints(),
            lamps=self.buzzers,
            choices=tuple(Choice(item.label, item.figure) for item in items),
            chosen=chosen,
        )

    def speech(self) -> Speech:
        return self.item_speech()

    def reminder(self) -> Speech:
        if self.buzzers:
            return *self.speech(), spoken("Turn the knob to choose. Then press your buzzer.")
        return *self.speech(), spoken("Turn the knob to choose. Then click it.")

    def item_speech(self) -> Speech:
        """What is said for the item that the knob is on."""
        item = self.item
        return (item.label,) if item.speech is None else item.speech

    def after_pause(self) -> Step | None:
        return self

    def on_turn(self, clicks: int) -> None:
        count = len(self.items())
        chosen = min(self.chosen, count - 1) + clicks
        if self.wraps or 0 <= chosen < count:
            self.chosen = chosen % count
            self.host.sound(Effect.TICK)
            self.host.say(*self.item_speech())

    def on_click(self) -> None:
        self.host.sound(Effect.CONFIRM)
        self.item.action()

    def on_tap(self, buzzer: int) -> None:
        if buzzer in self.buzzers:
            self.on_click()

    def on_hold(self, buzzer: int) -> None:
        """With no way back, a hold is only a slow tap."""
        if buzzer in self.buzzers and (back := self._back_item()):
            self.host.sound(Effect.BACK)
            back.action()
        else:
            self.on_tap(buzzer)

    def on_point(self, target: Target) -> None:
        if not isinstance(target, OnChoice):
            super().on_point(target)
        elif 0 <= target.index < len(self.items()):
            self.chosen = target.index
            self.on_click()

    def _back_item(self) -> Item | None:
        return next((item for item in self.items() if item.figure == _BACK), None)


class FixedMenu(Menu):
    """A menu whose items never change. With `back`, holding the knob goes there."""

    def __init__(
        self,
        host: Host,
        title: str,
        items: Sequence[Item],
        *,
        chosen: int = 0,
        back: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(host, chosen)
        self.title = title
        self._items = items
        self._back = back

    def items(self) -> Sequence[Item]:
        return self._items

    def on_knob_hold(self) -> None:
        (self._back or super().on_knob_hold)()


class Question(FixedMenu):
    """Asks a question aloud, then calls `yes` or `no`. The knob starts on No."""

    wraps = False

    def __init__(
        self, host: Host, question: str, yes: Callable[[], object], no: Callable[[], object]
    ) -> None:
        items = (
            Item(spoken("No"), Picture("icon-no"), no),
            Item(spoken("Yes"), Picture("icon-yes"), yes),
        )
        super().__init__(host, question, items, back=no)

    def speech(self) -> Speech:
        return (self.title,)
