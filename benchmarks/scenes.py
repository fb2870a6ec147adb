"""Soaks Small World's seeded scenes for their guarantees."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import combinations

import click
import pygame

from pi_app.content.gallery import Gallery
from pi_app.content.placed import Placed
from pi_app.content.sketch import SKETCH_HEIGHT, SKETCH_WIDTH
from pi_app.games.small_world.game import SMALL_WORLD
from pi_app.games.small_world.rules.subjects import SUBJECTS, homes
from pi_app.games.small_world.rules.world import SCENES
from pi_app.games.small_world.scenes import FEWEST_PICTURES, scene, waving
from pi_app.games.small_world.scenes.emblems import EMBLEMS
from pi_app.games.small_world.scenes.figures import SIZES

assert SMALL_WORLD.assets
GALLERY = Gallery(assets={SMALL_WORLD.name: SMALL_WORLD.assets}).for_game(SMALL_WORLD.name)

# The longer side of a figure's ink. A unit is a quarter of a printed millimetre, and about a pixel
# at 720p.
SMALLEST_CHILD, SMALLEST_ANIMAL = 48, 34

_INSIDE_THE_CUT = pygame.FRect(0, 0, SKETCH_WIDTH, SKETCH_HEIGHT).inflate(-8, -8)
_NUMBER_BADGE = pygame.FRect(SKETCH_WIDTH - 54, 0, 54, 54)
_EMBLEM_BADGE = pygame.FRect(0, 0, 51, 51)
_PROBE = 200  # pixels


@click.command(help=__doc__)
@click.option("--seeds", default=200, show_default=True, help="Worlds of sixteen scenes.")
def main(seeds: int) -> None:
    counts = []
    for seed in range(seeds):
        for fault in faults_of(seed):
            raise click.ClickException(f"seed {seed}: {fault}")
        counts += [len(scene(name, seed).placed) - 1 for name in SCENES]
    click.echo(
        f"{seeds} worlds keep every guarantee; a scene has {min(counts)} to {max(counts)} pictures"
    )


def faults_of(seed: int) -> Iterator[str]:
    """Judges a world by its pictures' own pixels, and not by the table that laid it out."""
    for name in SCENES:
        *placed, emblem = scene(name, seed).placed
        shown = Counter(each.picture for each in placed)
        if emblem.picture != EMBLEMS[name] or shown.keys() & EMBLEMS.values():
            yield f"{name} has an emblem out of place"
        if len(placed) < FEWEST_PICTURES:
            yield f"{name} has only {len(placed)} pictures"
        for card in SUBJECTS:
            if shown[card] != (homes(seed)[card] == name):
                yield f"{name} shows {card} {shown[card]} times"
        yield from (f"{name}: {fault}" for fault in _layout_faults(placed))


def _layout_faults(placed: list[Placed]) -> Iterator[str]:
    inked = [(each.picture, ink_of(each)) for each in placed]
    for picture, box in inked:
        smallest = SMALLEST_CHILD if waving(picture) else SMALLEST_ANIMAL
        if picture in SIZES and max(box.size) < smallest:
            yield f"{picture} is only {max(box.size):.0f} units long"
        if not _INSIDE_THE_CUT.contains(box) or box.collidelistall([_NUMBER_BADGE, _EMBLEM_BADGE]):
            yield f"{picture} is cut off or under a badge"
    for (one, box), (other, other_box) in combinations(inked, 2):
        if (one in SIZES or other in SIZES) and box.inflate(-2, -2).colliderect(other_box):
            yield f"{one} and {other} overlap"


def ink_of(placed: Placed) -> pygame.FRect:
    """The box round an upright picture's ink, in the scene's units."""
    ink, side = _probed(placed.picture), placed.size * SKETCH_WIDTH
    scale = side / _PROBE
    left, top = placed.x * SKETCH_WIDTH - side / 2, placed.y * SKETCH_HEIGHT - side / 2
    return pygame.FRect(left + ink.x * scale, top + ink.y * scale, ink.w * scale, ink.h * scale)


@cache
def _probed(picture: str) -> pygame.Rect:
    drawn = pygame.image.load_sized_svg(GALLERY.colour(picture), (_PROBE, _PROBE))
    return drawn.get_bounding_rect(min_alpha=64)


if __name__ == "__main__":
    main()
