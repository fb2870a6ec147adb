"""Checks the values that a game hands over, so that a wrong one is refused where it is made."""

import reprlib
from collections.abc import Iterable
from types import UnionType
from typing import TypeVar

import msgspec

from pi_app.engine.standing import Standing
from pi_app.views.words import Speech, plain
from wiring.config import BOARD_COUNT

T = TypeVar("T")

_STANDING = msgspec.json.Decoder(Standing)


def expect(value: object, kind: type | UnionType, what: str) -> None:
    """Raise `TypeError` unless the value is of this kind. `what` names the value."""
    if not isinstance(value, kind):
        names = (getattr(each, "__name__", "") for each in getattr(kind, "__args__", (kind,)))
        wanted = " or ".join(names).replace("NoneType", "None")
        raise TypeError(f"{what} must be {wanted}, not {reprlib.repr(value)}")


def expect_each(values: object, kind: type | UnionType, what: str) -> None:
    """Raise `TypeError` unless this is a tuple, list or set of values of this kind."""
    expect(values, tuple | list | frozenset | set, what)
    assert isinstance(values, Iterable)
    for value in values:
        expect(value, kind, f"each of {what}")


def check_standing(standing: Standing) -> None:
    """Raise `TypeError` or `ValueError` unless the history can store it and read it back."""
    expect(standing, Standing, "what a referee's standing() returns")
    try:
        stored = _STANDING.decode(msgspec.json.encode(standing, enc_hook=plain))
    except msgspec.ValidationError as error:
        reason = str(error).replace("`$.", "`")
        scores = reprlib.repr(standing.scores)
        raise TypeError(f"the standing, with the scores {scores}, is wrong: {reason}") from None
    seats = len(stored.players)
    if len(stored.scores) != seats:
        raise ValueError(f"the standing has {seats} players, but the scores {stored.scores}")
    if not all(1 <= seat <= seats for seat in (*stored.winners, stored.turn or 1)):
        raise ValueError(f"the standing's winners and turn must be seats from 1 to {seats}")


def checked_speech(speech: Speech) -> Speech:
    """The phrases, with a lone string taken as one phrase."""
    phrases = (speech,) if isinstance(speech, str) else _tuple_of(speech, "speech")
    expect_each(phrases, str, "the phrases to say")
    return phrases


def checked_lamps(buzzers: Iterable[int]) -> frozenset[int]:
    # Quick, as a race's winner is waiting.
    if type(buzzers) is frozenset and all(type(buzzer) is int for buzzer in buzzers):
        return buzzers
    lamps = _tuple_of(buzzers, "the lamps")
    expect_each(lamps, int, "the lamps")
    return frozenset(lamps)


def checked_sides(sides: Iterable[bool]) -> tuple[bool, ...]:
    found = _tuple_of(sides, "the boards' sides")
    if len(found) != BOARD_COUNT or not all(side in (False, True) for side in found):
        raise TypeError(f"the boards' sides must be {BOARD_COUNT} bools, not {reprlib.repr(found)}")
    return tuple(map(bool, found))


def _tuple_of(values: Iterable[T], what: str) -> tuple[T, ...]:
    expect(values, Iterable, what)
    return tuple(values)
