"""Soaks the tile maker: every code's guarantees, then a sample of boards' layouts."""

import statistics
import time
from collections.abc import Iterator

import click

from pi_app.content.gallery import Gallery
from pi_app.content.kit_code import SEED_COUNT
from pi_app.games.pictureka.rules.board import COLOURS, START, Colour
from pi_app.games.pictureka.tiles.code import new_code
from pi_app.games.pictureka.tiles.contents import BLUE_CARDS, SURE_ANSWERS
from pi_app.games.pictureka.tiles.density import DENSITIES
from pi_app.games.pictureka.tiles.shapes import STEPS, UNIT, shape_of
from pi_app.games.pictureka.tiles.tile_set import TileSet, tile_set

BACKS = tuple(lying._replace(flipped=True) for lying in START)


@click.command(help=__doc__)
@click.option("--seeds", default=SEED_COUNT, show_default=True, help="Of each density.")
@click.option("--boards", default=20, show_default=True, help="Laid out, of each density.")
def main(seeds: int, boards: int) -> None:
    gallery = Gallery()
    for density in DENSITIES:
        choosing, laying, widths = [], [], []
        for seed in range(seeds):
            started = time.process_time()
            tiles = tile_set(new_code(seed, density, gallery), gallery)
            choosing.append(time.process_time() - started)
            for fault in faults_of(tiles, DENSITIES[density].task_cards):
                raise click.ClickException(f"{tiles.code}: {fault}")
            if seed < boards:
                started = time.process_time()
                board = [placed for lying in START for placed in tiles.face(lying.tile, False)]
                laying.append(time.process_time() - started)
                widths += [p.size * 2 * sum(shape_of(p.picture)) / STEPS / UNIT for p in board]
        click.echo(
            f"{density}: {seeds} codes keep every guarantee; "
            f"choosing takes {statistics.median(choosing) * 1000:.1f} ms of CPU; "
            f"laying out nine faces {statistics.median(laying):.2f} s, at worst {max(laying):.2f}; "
            f"objects are {min(widths):.3f} to {max(widths):.3f} of a face wide"
        )


def faults_of(tiles: TileSet, task_cards: int) -> Iterator[str]:
    for colour in COLOURS:
        if len(tiles.decks[colour]) != (BLUE_CARDS if colour == "blue" else task_cards):
            yield f"the {colour} deck has {len(tiles.decks[colour])} cards"
        for card in tiles.decks[colour]:
            fewest, most = answer_range(tiles, colour, card.subject)
            if (fewest, most) != (1, 1) if colour == "blue" else fewest < SURE_ANSWERS[colour]:
                yield f"{card.subject} has {fewest} to {most} answers"


def answer_range(tiles: TileSet, colour: Colour, subject: str) -> tuple[int, int]:
    """Over all 512 flip states. Tiles flip independently, so each adds its own least and most."""
    fronts, backs = (
        [find.place for find in tiles.answers(colour, subject, side)] for side in (START, BACKS)
    )
    counts = [(fronts.count(place), backs.count(place)) for place in {*fronts, *backs}]
    return sum(map(min, counts)), sum(map(max, counts))


if __name__ == "__main__":
    main()
