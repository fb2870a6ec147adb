"""`buzztower kit`: writes the print-and-play PDFs."""

import importlib.util
import secrets
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pi_app.commands.options import PATH, config_option
from pi_app.games.pictureka.tiles.density import DENSITIES
from wiring.errors import Failure, Refusal

if TYPE_CHECKING:
    from pi_app.content.gallery import Gallery
    from pi_app.games.pictureka.tiles.tile_set import TileSet
    from wiring.config import Config

_PAPERS = ("a4", "letter")
_USUAL_DENSITY = "crowded"
_MOST_SHIFT_MM = 5


@click.command()
@click.option("--out", type=PATH, required=True, metavar="DIR", help="The folder for the PDFs.")
@click.option("--seed", type=int, metavar="N", help="Chooses the tiles. Left out: new ones.")
@click.option(
    "--density",
    type=click.Choice(list(DENSITIES), case_sensitive=False),
    help=f"How crowded the tiles are. Left out: {_USUAL_DENSITY}.",
)
@click.option("--code", metavar="CODE", help="Print an earlier kit again.")
@click.option(
    "--paper", type=click.Choice(_PAPERS, case_sensitive=False), help="Left out: both sizes."
)
@click.option("--single-sided", is_flag=True, help="Put backs beside fronts, to fold and glue.")
@click.option(
    "--back-shift",
    type=(float, float),
    default=(0, 0),
    metavar="ACROSS DOWN",
    help="Move the backs by the millimetres that the printer test shows.",
)
@click.option("--pictures", type=PATH, metavar="DIR", help="Your family's pictures and tasks.")
@config_option
def kit(
    out: Path,
    seed: int | None,
    density: str | None,
    code: str | None,
    paper: str | None,
    single_sided: bool,
    back_shift: tuple[float, float],
    pictures: Path | None,
    config: "Config",
) -> None:
    """Write the print-and-play PDFs of both games."""
    _check_extra()
    _check_shift(back_shift)
    from rich.console import Console
    from rich.progress import Progress

    from pi_app.content.gallery import Gallery
    from pi_app.printing.contents import booklets
    from pi_app.printing.sheets import PrintRun
    from pi_app.printing.writer import write_kit

    gallery = Gallery(pictures or config.pictures.folder)
    tiles = _tiles(seed, density, code, gallery)
    _warn_of_missing_letters(tiles, gallery)
    box = booklets(tiles, gallery, single_sided=single_sided, back_shift=back_shift)
    runs = [
        PrintRun(size, tiles.code, gallery, back_shift) for size in _PAPERS if paper in (size, None)
    ]
    with Progress(console=Console(stderr=True)) as progress:
        page_count = len(runs) * sum(len(booklet.pages) for booklet in box)
        bar = progress.add_task("Drawing pages", total=page_count)
        paths = write_kit(out, box, runs, lambda: progress.advance(bar))
    click.echo(f"Kit code: {tiles.code}")
    click.echo(f"Wrote {len(paths)} PDFs to {click.format_filename(out)}.")
    first_files = (path.name for path in paths[:: len(box)])
    click.echo(f"Open {' or '.join(first_files)} first.")


def _check_extra() -> None:
    missing = [name for name in ("reportlab", "svglib") if not importlib.util.find_spec(name)]
    if missing:
        raise Failure(
            f"The print kit needs {' and '.join(missing)}. "
            "Run `pip install '.[kit]'` in Buzztower's checkout."
        )


def _check_shift(shift: tuple[float, float]) -> None:
    if not all(abs(length) <= _MOST_SHIFT_MM for length in shift):
        raise Refusal(
            f"--back-shift takes millimetres from -{_MOST_SHIFT_MM} to {_MOST_SHIFT_MM}. "
            "If your printer strays further, use --single-sided."
        )


def _tiles(
    seed: int | None, density: str | None, code: str | None, gallery: "Gallery"
) -> "TileSet":
    from pi_app.games.pictureka.tiles.code import SEED_COUNT, new_code
    from pi_app.games.pictureka.tiles.tile_set import tile_set

    if code is None:
        seed = secrets.randbelow(SEED_COUNT) if seed is None else seed
        code = new_code(seed, density or _USUAL_DENSITY, gallery)
    elif seed is not None or density is not None:
        raise Refusal("A kit's code already holds its seed and density. Give --code without them.")
    return tile_set(code, gallery)


def _warn_of_missing_letters(tiles: "TileSet", gallery: "Gallery") -> None:
    from pi_app.games.pictureka.print.task_cards import words_on
    from pi_app.printing.lettering import unprintable

    phrases = {
        words_on(colour, card.subject, tiles, gallery)
        for colour, deck in tiles.decks.items()
        for card in deck
    }
    for words in sorted(filter(unprintable, phrases)):
        click.echo(f"The kit's font can't print {words!r}. Write it on its card.", err=True)
