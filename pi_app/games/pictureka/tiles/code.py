"""The short code that names a set of tiles for good: five base-29 digits, then a check."""

import unicodedata
from typing import NamedTuple

from pi_app.content.gallery import Gallery
from pi_app.games.pictureka.tiles.density import DENSITIES, density_for
from pi_app.games.pictureka.tiles.picture_set import (
    FINGERPRINTS,
    PictureSet,
    packaged_set,
    picture_set,
)
from wiring.errors import Refusal

__all__ = [
    "ALPHABET",
    "CODE_LENGTH",
    "DENSITIES",
    "SEED_COUNT",
    "Code",
    "density_for",
    "new_code",
    "read_code",
]

# A prime number of characters, so the check catches any one slip and any two that trade places.
ALPHABET = "0123456789ACDEFGHJKMNPRTVWXYZ"
CODE_LENGTH = 6
SEED_COUNT = 10_000

_LOOK_ALIKES = str.maketrans("OQILSBU", "001158V")
_BASE = len(ALPHABET)


class Code(NamedTuple):
    """What a code says. `str` spells it as it is printed."""

    seed: int
    density: str
    pictures: int  # the picture set's number

    def __str__(self) -> str:
        kind = self.pictures * len(DENSITIES) + list(DENSITIES).index(self.density)
        number = kind * SEED_COUNT + self.seed
        digits = [number // _BASE**place % _BASE for place in reversed(range(CODE_LENGTH - 1))]
        return "".join(ALPHABET[digit] for digit in (*digits, _check_digit(digits)))

    def picture_set(self, gallery: Gallery) -> PictureSet:
        """The set that the tiles were made from, or a `Refusal` if it is not to hand."""
        for candidate in (picture_set(gallery), packaged_set()):
            if candidate.number == self.pictures:
                return candidate
        if gallery.folder is None:
            raise Refusal(
                f"Kit {self} has a family's own pictures or tasks. "
                "Name their folder in the config, as `folder` under [pictures]."
            )
        raise Refusal(
            f"Kit {self} was made with other pictures or tasks than those in {gallery.folder}. "
            "Put the folder back as it was, or print a new kit."
        )


def new_code(seed: int, density: str, gallery: Gallery) -> str:
    """The code of new tiles, with the family's pictures if any. Seeds wrap at `SEED_COUNT`."""
    if density not in DENSITIES:
        raise Refusal(f"There is no density {density!r}. Choose from {', '.join(DENSITIES)}.")
    return str(Code(seed % SEED_COUNT, density, picture_set(gallery).number))


def read_code(text: str) -> Code:
    """Reads a code as a person would copy it, or raises a `Refusal`."""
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
    pictures, density = divmod(kind, len(DENSITIES))
    if pictures > FINGERPRINTS:
        raise Refusal(
            f"Kit {''.join(characters)} comes from a newer Buzztower. Upgrade to play with it."
        )
    return Code(seed, list(DENSITIES)[density], pictures)


def _check_digit(digits: list[int]) -> int:
    # The 1 keeps a row of zeros, which clicking straight through would enter, from being a code.
    return (1 + sum(weight * digit for weight, digit in enumerate(digits, start=2))) % _BASE
