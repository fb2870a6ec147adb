"""A finished game's result, for a personal best."""

from typing import NamedTuple

from pi_app.views.words import Speech


class Result(NamedTuple):
    """What `Sitting.result` returns. The cabinet keeps the best `value` of each `kind`."""

    kind: str  #: Names the options that make two games comparable, such as "6 wins, blue only".
    value: int  #: The number to beat.
    words: Speech  #: The value as it is said, such as `("9", "cards")`.
    is_lower_better: bool = False  #: Whether a lower value wins, as a time does.

    def beats(self, best: int | None) -> bool:
        """Whether it is better than that value. Any result beats None."""
        return best is None or (self.value < best if self.is_lower_better else self.value > best)
