"""Everything that tiles are made from, under the number that a kit's code carries."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from pi_app.games.pictureka import ASSETS
from pi_app.games.pictureka.tiles.task_file import Task
from pi_app.games.pictureka.tiles.tasks import is_packaged, load_tasks, packaged_tasks
from pi_app.plugin import Gallery
from pi_app.plugin.content import FINGERPRINTS, Refusal, key_of, names_in, objects


@dataclass(frozen=True, eq=False)
class PictureSet:
    number: int
    blue: tuple[str, ...]
    tasks: Mapping[str, Task]
    own_pictures: tuple[str, ...] = ()
    own_tasks: tuple[str, ...] = ()

    @property
    def objects(self) -> tuple[str, ...]:
        return (*objects(), *self.own_pictures)


@cache
def blue_objects() -> tuple[str, ...]:
    """The objects that are unmistakable even in outline."""
    return names_in(ASSETS / "blue.txt")


@cache
def packaged_set(edition: int) -> PictureSet:
    return PictureSet(0, blue_objects(), packaged_tasks(edition))


@lru_cache(maxsize=4)
def picture_set(gallery: Gallery, edition: int) -> PictureSet:
    """The packaged set with whatever the family has added, or a `Refusal` for a bad task."""
    whole = _set_with(gallery, edition, list(gallery.photos))
    earlier = _earlier_set(gallery, edition)
    if earlier and earlier.number == whole.number:  # that number is on kits already
        return replace(whole, number=1 + whole.number % FINGERPRINTS)
    return whole


@lru_cache(maxsize=4)
def sets_to_hand(gallery: Gallery, edition: int) -> Sequence[PictureSet]:
    """Every set that a code of this edition may name. The first is for new tiles."""
    sets = []
    with suppress(Refusal):  # the cabinet reports it as it starts
        sets.append(picture_set(gallery, edition))
    if earlier := _earlier_set(gallery, edition):
        sets.append(earlier)
    # What is left of a bad folder may fit an old code. A game begun with it would be stranded
    # as soon as the folder was mended.
    packaged = packaged_set(edition)
    return [packaged, *sets] if gallery.problems else [*sets, packaged]


def _earlier_set(gallery: Gallery, edition: int) -> PictureSet | None:
    """What version 0.1.0 made of a folder with pictures that it passed over, such as `.jfif`."""
    photos = gallery.family.usual_photos
    if edition == 1 and len(photos) < len(gallery.photos):
        with suppress(Refusal):  # the tasks need those pictures, so it printed no kit
            return _set_with(gallery, edition, photos)
    return None


def _set_with(gallery: Gallery, edition: int, names: Sequence[str]) -> PictureSet:
    photos = {name: gallery.photos[name] for name in names}
    ours, tasks = packaged_tasks(edition), load_tasks(gallery, edition, names)
    # Arguable answers move nothing on the tiles, so they may be put right after printing.
    sure = _sure_answers(tasks)
    if not photos and sure == _sure_answers(ours):
        return packaged_set(edition) if tasks == ours else PictureSet(0, blue_objects(), tasks)
    # With a photo of their own teddy bear on the board, ours would not be the only one.
    taken = {key_of(photo.label) for photo in photos.values()}
    blue = tuple(name for name in blue_objects() if not {name, key_of(gallery.label(name))} & taken)
    own_tasks = tuple(sorted(name for name in tasks if not is_packaged(name, edition)))
    import hashlib  # OpenSSL takes 4 MiB, and most cabinets never get this far

    facts = [blue, sure, {name: photo.digest for name, photo in photos.items()}]
    digest = hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).digest()
    number = 1 + int.from_bytes(digest) % FINGERPRINTS
    return PictureSet(number, blue, tasks, tuple(photos), own_tasks)


def _sure_answers(tasks: Mapping[str, Task]) -> dict[str, list[str]]:
    return {name: sorted(task.yes) for name, task in tasks.items()}
