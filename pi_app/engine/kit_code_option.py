"""The option that says which printed kit is on the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pi_app.content.kit_code import ALPHABET, code_length, read_code
from pi_app.engine.menu import Item, Menu, back_item
from pi_app.engine.options import Done, Option
from pi_app.engine.step import Host, Step
from pi_app.views.sounds import Effect
from pi_app.views.view import Picture
from pi_app.views.words import Speech, shown, spoken
from wiring.errors import Refusal

Check = Callable[[str], object]


@dataclass(frozen=True)
class KitCodeOption(Option):
    """The option that says which printed kit is on the table. Make it with `for_cabinet`.

    Its value is the code as it is printed, or "". It is entered once, for every game.
    """

    configured: str
    check: Check

    is_shared = True

    @classmethod
    def for_cabinet(cls, host: Host, check: Check = read_code) -> "KitCodeOption":
        """Make the option. `check` raises `Refusal` for a code that the game can't play with."""
        # Keyed by the config's code, so that a new code there prevails over one set by knob.
        key = f"kit{host.kit_code}"
        # Translators: an option: the few letters that are printed on a home-printed set of cards.
        return cls(key, spoken("Kit code"), Picture("icon-code"), host.kit_code, check)

    def settle(self, answer: object) -> str:
        return self._usable(answer) or self._usable(self.configured)

    def describe(self, value: str) -> str:
        # Translators: no kit code has been entered.
        return value or spoken("Not set")

    def speech(self, value: str) -> Speech:
        return (self.label,) if value else super().speech(value)

    def editor(self, host: Host, value: str, done: Done) -> Step:
        return _CodeEntry(host, value, self._usable, done)

    def _usable(self, text: object) -> str:
        if not isinstance(text, str):
            return ""
        try:
            code = str(read_code(text))
            self.check(code)
        except Refusal:
            return ""
        return code


class _CodeEntry(Menu):
    """One character at a time. Back rubs one out."""

    def __init__(self, host: Host, old_code: str, usable: Callable[[str], str], done: Done) -> None:
        super().__init__(host)
        self._old_code = old_code
        self._usable = usable
        self._done = done
        self._typed = ""
        self._is_wrong = False

    def items(self) -> Sequence[Item]:
        typed = " ".join(self._typed.ljust(code_length(self._typed), "·"))
        note = shown("No such kit. Try again") if self._is_wrong else typed
        label = Picture("icon-code")
        keys = [Item(key, label, partial(self._type, key), note, ()) for key in ALPHABET]
        return [*keys, back_item(self._rub_out)._replace(note=note)]

    def speech(self) -> Speech:
        return (spoken("Enter the code that is printed on your kit."),)

    def on_knob_hold(self) -> None:
        self._done(self._old_code)

    def _type(self, key: str) -> None:
        self._typed += key
        self._is_wrong = False
        if len(self._typed) < code_length(self._typed):
            return
        if code := self._usable(self._typed):
            self._done(code)
        else:
            self._typed, self._is_wrong = "", True
            self.host.sound(Effect.BACK)

    def _rub_out(self) -> None:
        if not self._typed:
            self._done(self._old_code)
        self._typed = self._typed[:-1]
