"""Names the buttons of USB devices, as the config writes them: `red1`, `button3`, `key-a`, `x+`.

Each end of an axis or a hat is a button too. The codes are those of linux/input-event-codes.h.
"""

import re
from collections.abc import Mapping
from functools import cache

HANDSETS = (1, 2, 3, 4)
COLOURS = ("red", "yellow", "green", "orange", "blue")  # in the order of a Buzz! report's bits
BUZZ_BUTTONS = tuple(f"{colour}{handset}" for handset in HANDSETS for colour in COLOURS)

AXES = {0: "x", 1: "y", 3: "rx", 4: "ry", 16: "hat-x", 17: "hat-y"}

_JOYSTICK, _GAMEPAD, _DPAD, _TRIGGER_HAPPY, _KEY_COUNT = 0x120, 0x130, 0x220, 0x2C0, 0x300
_KEY_ROWS = {
    1: "esc 1 2 3 4 5 6 7 8 9 0 minus equal backspace tab q w e r t y u i o p",
    28: "enter ctrl a s d f g h j k l",
    42: "shift backslash z x c v b n m comma dot slash rightshift",
    56: "alt space",
    103: "up pageup left right end down pagedown",
}
_PAD_ROWS = {
    _GAMEPAD: "a b c x y z l1 r1 l2 r2 select start mode l3 r3",
    _DPAD: "up down left right",
}
_NAMES = {
    **{
        first + place: f"{kind}-{name}"
        for kind, rows in (("key", _KEY_ROWS), ("pad", _PAD_ROWS))
        for first, row in rows.items()
        for place, name in enumerate(row.split())
    },
    **{_JOYSTICK + place: f"button{place + 1}" for place in range(16)},
    **{_TRIGGER_HAPPY + place: f"button{place + 17}" for place in range(40)},
}
_BUZZ_NAMES = dict(enumerate(BUZZ_BUTTONS, start=_TRIGGER_HAPPY))
_DIRECTIONS = {"x-": "Left", "x+": "Right", "y-": "Up", "y+": "Down"}


def key_name(code: int, *, is_buzz: bool) -> str:
    return (_BUZZ_NAMES if is_buzz else _NAMES).get(code, f"code{code}")


@cache
def key_codes(*, is_buzz: bool) -> Mapping[str, int]:
    """Every key that such a device could have, by name."""
    codes = _BUZZ_NAMES if is_buzz else range(1, _KEY_COUNT)
    return {key_name(code, is_buzz=is_buzz): code for code in codes}


def is_button(name: str, *, is_buzz: bool) -> bool:
    is_axis = not is_buzz and name[:-1] in AXES.values() and name[-1] in "+-"
    return is_axis or name in key_codes(is_buzz=is_buzz)


def handset_of(button: str) -> int | None:
    """The handset that a Buzz! set's button is on. None for any other device's."""
    return int(button[-1]) if button in BUZZ_BUTTONS else None


def label(button: str) -> str:
    """A word or two for a hint: "Blue", "3", "Start", "Left"."""
    if button in BUZZ_BUTTONS:
        return button[:-1].capitalize()
    return _DIRECTIONS.get(button[-2:]) or re.sub("^(button|key-|pad-|code)", "", button).title()
