"""Makes the kit code of new tiles, and finds the pictures that a code's tiles were made from."""

from pi_app.games.pictureka.tiles.density import DENSITIES
from pi_app.games.pictureka.tiles.picture_set import PictureSet, picture_set, sets_to_hand
from pi_app.plugin import Gallery
from pi_app.plugin.content import EDITION, SEED_COUNT, KitCode, Refusal


def new_code(seed: int, density: str, gallery: Gallery) -> str:
    """The code of new tiles, with the family's folder if it is good. Seeds wrap at `SEED_COUNT`."""
    if density not in DENSITIES:
        raise Refusal(f"There is no density {density!r}. Choose from {', '.join(DENSITIES)}.")
    # The lobby asks as players join, when there is no time to read the packaged tasks.
    number = sets_to_hand(gallery, EDITION)[0].number if gallery.folder else 0
    return str(KitCode(seed % SEED_COUNT, density, number, EDITION))


def picture_set_of(code: KitCode, gallery: Gallery) -> PictureSet:
    """The set that the tiles were made from, or a `Refusal` if it is not to hand."""
    for candidate in sets_to_hand(gallery, code.edition):
        if candidate.number == code.pictures:
            return candidate
    if gallery.folder is None:
        raise Refusal(
            f"Kit {code} has a family's own pictures or tasks. "
            "Name their folder in the config, as `folder` under [pictures]."
        )
    if problems := _problems_of(gallery, code.edition):
        raise Refusal(f"Kit {code} needs the family's own pictures or tasks. {problems}")
    raise Refusal(
        f"Kit {code} was made with other pictures or tasks than those in {gallery.folder}. "
        "Put the folder back as it was, or print a new kit."
    )


def _problems_of(gallery: Gallery, edition: int) -> str:
    if gallery.problems:
        return " ".join(gallery.problems)
    try:
        picture_set(gallery, edition)
    except Refusal as refusal:
        return str(refusal)
    return ""
