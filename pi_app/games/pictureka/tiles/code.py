"""Makes the kit code of new tiles, and finds the pictures that a code's tiles were made from."""

from pi_app.games.pictureka.tiles.density import DENSITIES
from pi_app.games.pictureka.tiles.picture_set import PictureSet, packaged_set, picture_set
from pi_app.plugin import Gallery
from pi_app.plugin.content import SEED_COUNT, KitCode, Refusal


def new_code(seed: int, density: str, gallery: Gallery) -> str:
    """The code of new tiles, with the family's pictures if any. Seeds wrap at `SEED_COUNT`."""
    if density not in DENSITIES:
        raise Refusal(f"There is no density {density!r}. Choose from {', '.join(DENSITIES)}.")
    return str(KitCode(seed % SEED_COUNT, density, picture_set(gallery).number))


def picture_set_of(code: KitCode, gallery: Gallery) -> PictureSet:
    """The set that the tiles were made from, or a `Refusal` if it is not to hand."""
    for candidate in (picture_set(gallery), packaged_set()):
        if candidate.number == code.pictures:
            return candidate
    if gallery.folder is None:
        raise Refusal(
            f"Kit {code} has a family's own pictures or tasks. "
            "Name their folder in the config, as `folder` under [pictures]."
        )
    raise Refusal(
        f"Kit {code} was made with other pictures or tasks than those in {gallery.folder}. "
        "Put the folder back as it was, or print a new kit."
    )
