"""Decides whether the lines under a `[filter]` apply to a model of Pi."""

import re

from wiring.boot_file.text import number_in

# The filters and board types that a config's model is sure to match, and those of its relatives.
_SURE: dict[str, set[str | int]] = {
    "zero2": {"pi0", "pi0w", "pi02", 0x12},
    "3": {"pi3"},
    "4": {"pi4", 0x11},
    "5": {"pi5", 0x17},
}
_POSSIBLE: dict[str, set[str | int]] = {
    "3": {"pi3+", 0x08, 0x0D, 0x0E},
    "4": {"pi400", 0x13},
    "5": {"pi500", 0x19},
}


class Filters:
    """The filters in force. One replaces another of its kind, and different kinds all apply."""

    def __init__(self, pi: str) -> None:
        self._pi = pi
        self._verdicts: dict[str, bool | None] = {}

    @property
    def may_apply(self) -> bool:
        return False not in self._verdicts.values()

    @property
    def is_sure(self) -> bool:
        """False if only the Pi can tell: it depends on a monitor, a serial number or a pin."""
        return None not in self._verdicts.values()

    def enter(self, name: str) -> None:
        if name == "all":
            self._verdicts.clear()
        elif name == "none":
            self._verdicts[name] = False
        elif re.fullmatch(r"(pi|cm)\d\S*", name):
            self._verdicts["model"] = self._matches(name)
        elif name.startswith("board-type="):
            self._verdicts["model"] = self._matches(number_in(name.partition("=")[2]))
        else:
            self._verdicts["other"] = None

    def _matches(self, model: str | int | None) -> bool | None:
        return None if model in _POSSIBLE.get(self._pi, ()) else model in _SURE.get(self._pi, ())
