"""Checks the values that a game hands over, so that a wrong one is refused where it is made."""

import reprlib
from types import UnionType


def expect(value: object, kind: type | UnionType, what: str) -> None:
    """Raise `TypeError` unless the value is of this kind. `what` names the value."""
    if not isinstance(value, kind):
        names = (getattr(each, "__name__", "") for each in getattr(kind, "__args__", (kind,)))
        wanted = " or ".join(names).replace("NoneType", "None")
        raise TypeError(f"{what} must be {wanted}, not {reprlib.repr(value)}")
