"""The option that says which printed tiles are on the table."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pi_app.games.pictureka.tiles.tile_set import tile_set
from pi_app.plugin import (
    Done,
    Effect,
    Gallery,
    Host,
    Item,
    Menu,
    Option,
    Picture,
    Speech,
    Step,
    back_item,
    spoken,
)
from pi_app.plugin.content import ALPHABET, CODE_LENGTH, Refusal


def _usable(text: object, gallery: Gallery) -> str:
    """The code as it is printed, or nothing if it names no tiles that can be made here."""
    try:
        return tile_set(text, gallery).code if isinstance(text, str) and text else ""
    except Refusal:
        return ""


@dataclass(frozen=True)
class KitCodeOption(Option):
    gallery: Gallery
    configured: str

    @classmethod
    def for_cabinet(cls, host: Host) -> "KitCodeOption":
        configured = host.kit_code
        # Keyed by the config's code, so that a new code there prevails over one set by knob.
        return cls(
            f"kit{configured}", spoken("Kit code"), Picture("icon-code"), host.gallery, configured
        )

    def settle(self, answer: object) -> str:
        return _usable(answer, self.gallery) or _usable(self.configured, self.gallery)

    def describe(self, value: str) -> str:
        return value or spoken("Not set")

    def speech(self, value: str) -> Speech:
        return (self.label,) if value else super().speech(value)

    def editor(self, host: Host, value: str, done: Done) -> Step:
        return _CodeEntry(host, value, done)


class _CodeEntry(Menu):
    """One character at a time. Back rubs one out."""

    def __init__(self, host: Host, old_code: str, done: Done) -> None:
        super().__init__(host)
        self._old_code = old_code
        self._done = done
        self._typed = ""
        self._is_wrong = False

    def items(self) -> Sequence[Item]:
        shown = " ".join(self._typed.ljust(CODE_LENGTH, "·"))
        note = "No such kit. Try again" if self._is_wrong else shown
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
        if len(self._typed) < CODE_LENGTH:
            return
        if code := _usable(self._typed, self.host.gallery):
            self._done(code)
        else:
            self._typed, self._is_wrong = "", True
            self.host.sound(Effect.BACK)

    def _rub_out(self) -> None:
        if not self._typed:
            self._done(self._old_code)
        self._typed = self._typed[:-1]
