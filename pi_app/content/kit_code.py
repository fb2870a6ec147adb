"""The short code that names a printed kit for good: five base-29 digits, then a check.

The digits hold the seed, the density and a set number. Sets 0 to 640 are the first edition's.
Set 641 is the second edition with the packaged pictures. Its 640 family sets don't fit beside
those, so their codes have a Z in front, which no shorter code starts with.
"""

import unicodedata
from typing import NamedTuple

from wiring.errors import Refusal

#: A code's characters. Their number is prime, so that the check catches any one slip and any two
#: that trade places.
ALPHABET = "0123456789ACDEFGHJKMNPRTVWXYZ"
CODE_LENGTH = 6  #: The characters in a code. One that starts with Z has one more.
SEED_COUNT = 10_000  #: A kit's seed is below this.
DENSITY_NAMES = ("roomy", "busy", "crowded")
FINGERPRINTS = 640  #: Picture set 0 is the packaged one, and 1 to this are a family's.
EDITION = 2  #: The edition of the answers, scenes and decks in new kits and new games.

_LOOK_ALIKES = str.maketrans("OQILSBU", "001158V")
_BASE = len(ALPHABET)
_LONG_MARK = "Z"
_SECOND_PACKAGED_SET = FINGERPRINTS + 1  # sets 642 to 659 are free for later editions


class KitCode(NamedTuple):
    """A kit's seed, density, picture set and edition. `str` gives the code that is printed."""

    seed: int  #: Fixes all that is random in the kit.
    density: str  #: How full its tiles are: "roomy", "busy" or "crowded".
    pictures: int  #: 0 for the packaged pictures, or else the fingerprint of a family's folder.
    edition: int = 1  #: Which frozen set of answers, scenes and decks it has.

    def __str__(self) -> str:
        is_long = self.edition > 1 and self.pictures > 0
        set_number = self.pictures if self.edition == 1 or is_long else _SECOND_PACKAGED_SET
        kind = set_number * len(DENSITY_NAMES) + DENSITY_NAMES.index(self.density)
        number = kind * SEED_COUNT + self.seed
        digits = [number // _BASE**place % _BASE for place in reversed(range(CODE_LENGTH - 1))]
        if is_long:
            digits.insert(0, ALPHABET.index(_LONG_MARK))
        return "".join(ALPHABET[digit] for digit in (*digits, _check_digit(digits)))


def code_length(start: str) -> int:
    """How many characters a code has, given its first few."""
    return CODE_LENGTH + start.startswith(_LONG_MARK)


def read_code(text: str) -> KitCode:
    """Parse a code, allowing for look-alike letters. Raises `Refusal` if it is mistyped."""
    normal = unicodedata.normalize("NFKC", text).upper().translate(_LOOK_ALIKES)
    typed = "".join(filter(str.isalnum, normal))
    if len(typed) not in (CODE_LENGTH, CODE_LENGTH + 1) or not set(typed) <= set(ALPHABET):
        raise Refusal(
            f"{text[:40]!r} is not a kit code. "
            f"Copy the {code_length(typed)} letters and digits that are printed on the kit."
        )
    *digits, check = map(ALPHABET.index, typed)
    if check != _check_digit(digits) or len(typed) != code_length(typed):
        raise Refusal(f"Kit code {typed} has a slip in it. Check it against the kit.")
    places = enumerate(reversed(digits[1 - CODE_LENGTH :]))
    kind, seed = divmod(sum(digit * _BASE**place for place, digit in places), SEED_COUNT)
    set_number, density_index = divmod(kind, len(DENSITY_NAMES))
    density = DENSITY_NAMES[density_index]
    if len(typed) > CODE_LENGTH:
        if 1 <= set_number <= FINGERPRINTS:
            return KitCode(seed, density, set_number, edition=2)
    elif set_number <= FINGERPRINTS:
        return KitCode(seed, density, set_number, edition=1)
    elif set_number == _SECOND_PACKAGED_SET:
        return KitCode(seed, density, 0, edition=2)
    raise Refusal(f"Kit {typed} comes from a newer Buzztower. Upgrade to play with it.")


def _check_digit(digits: list[int]) -> int:
    # The 1 keeps a row of zeros, which clicking straight through would enter, from being a code.
    return (1 + sum(weight * digit for weight, digit in enumerate(digits, start=2))) % _BASE
