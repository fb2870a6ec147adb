"""Everything that tiles are made from, under the number that a kit's code carries."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from pi_app.games.pictureka import ASSETS
from pi_app.games.pictureka.tiles.task_file import Task
from pi_app.games.pictureka.tiles.tasks import load_tasks, packaged_tasks
from pi_app.plugin import Gallery
from pi_app.plugin.content import FINGERPRINTS, key_of, names_in, objects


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
def packaged_set() -> PictureSet:
    return PictureSet(0, blue_objects(), packaged_tasks())


@lru_cache(maxsize=4)
def picture_set(gallery: Gallery) -> PictureSet:
    """The packaged set with whatever the family has added."""
    ours, tasks = packaged_tasks(), load_tasks(gallery)
    # Arguable answers move nothing on the tiles, so they may be put right after printing.
    sure = _sure_answers(tasks)
    if not gallery.photos and sure == _sure_answers(ours):
        return packaged_set() if tasks == ours else PictureSet(0, blue_objects(), tasks)
    # With a photo of their own teddy bear on the board, ours would not be the only one.
    taken = {key_of(photo.label) for photo in gallery.photos.values()}
    blue = tuple(name for name in blue_objects() if not {name, key_of(gallery.label(name))} & taken)
    own_tasks = tuple(sorted(set(tasks) - set(ours)))
    facts = [blue, sure, {name: photo.digest for name, photo in gallery.photos.items()}]
    digest = hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).digest()
    number = 1 + int.from_bytes(digest) % FINGERPRINTS
    return PictureSet(number, blue, tasks, tuple(gallery.photos), own_tasks)


def _sure_answers(tasks: Mapping[str, Task]) -> dict[str, list[str]]:
    return {name: sorted(task.yes) for name, task in tasks.items()}
