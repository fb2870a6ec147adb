"""The short code that names a printed kit for good: five base-29 digits, then a check."""

import unicodedata
from typing import NamedTuple

from wiring.errors import Refusal

# A prime number of characters, so the check catches any one slip and any two that trade places.
ALPHABET = "0123456789ACDEFGHJKMNPRTVWXYZ"
CODE_LENGTH = 6
SEED_COUNT = 10_000
DENSITY_NAMES = ("roomy", "busy", "crowded")
# Picture set 0 is the packaged one, and 1 to this a family's. Higher numbers are for later sets.
FINGERPRINTS = 640

_LOOK_ALIKES = str.maketrans("OQILSBU", "001158V")
_BASE = len(ALPHABET)


class KitCode(NamedTuple):
    """A kit's seed, density and picture set. `str` gives the six characters that are printed."""

    seed: int
    density: str
    pictures: int  # the picture set's number

    def __str__(self) -> str:
        kind = self.pictures * len(DENSITY_NAMES) + DENSITY_NAMES.index(self.density)
        number = kind * SEED_COUNT + self.seed
        digits = [number // _BASE**place % _BASE for place in reversed(range(CODE_LENGTH - 1))]
        return "".join(ALPHABET[digit] for digit in (*digits, _check_digit(digits)))


def read_code(text: str) -> KitCode:
    """Parse a code, allowing for look-alike letters. Raises `Refusal` if it is mistyped."""
    typed = unicodedata.normalize("NFKC", text).upper().translate(_LOOK_ALIKES)
    characters = [character for character in typed if character.isalnum()]
    if len(characters) != CODE_LENGTH or not set(characters) <= set(ALPHABET):
        raise Refusal(
            f"{text[:40]!r} is not a kit code. "
            f"Copy the {CODE_LENGTH} letters and digits that are printed on the kit."
        )
    *digits, check = map(ALPHABET.index, characters)
    if check != _check_digit(digits):
        raise Refusal(f"Kit code {''.join(characters)} has a slip in it. Check it against the kit.")
    number = sum(digit * _BASE**place for place, digit in enumerate(reversed(digits)))
    kind, seed = divmod(number, SEED_COUNT)
    pictures, density = divmod(kind, len(DENSITY_NAMES))
    if pictures > FINGERPRINTS:
        raise Refusal(
            f"Kit {''.join(characters)} comes from a newer Buzztower. Upgrade to play with it."
        )
    return KitCode(seed, DENSITY_NAMES[density], pictures)


def _check_digit(digits: list[int]) -> int:
    # The 1 keeps a row of zeros, which clicking straight through would enter, from being a code.
    return (1 + sum(weight * digit for weight, digit in enumerate(digits, start=2))) % _BASE
