"""`buzztower kit`: writes the print-and-play PDFs."""

import importlib.util
import secrets
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pi_app.commands.options import PATH, config_option, gallery_in, language_option
from pi_app.content.kit_code import (
    DENSITY_NAMES,
    EDITION,
    FINGERPRINTS,
    SEED_COUNT,
    KitCode,
    read_code,
)
from wiring.config import ENGLISH
from wiring.errors import Failure, Refusal
from wiring.user_text import printable

if TYPE_CHECKING:
    from pi_app.content.gallery import Gallery
    from pi_app.engine.game import AnyGame
    from pi_app.printing.kit_part import KitOrder
    from pi_app.printing.sheets import PrintRun
    from wiring.config import Config

_PAPERS = ("a4", "letter")
_USUAL_DENSITY = "crowded"
_STARTER_DENSITY = "busy"  # its tiles are smaller
_MOST_SHIFT_MM = 5


@click.command()
@click.option("--out", type=PATH, required=True, metavar="DIR", help="The folder for the PDFs.")
@click.option(
    "--seed", type=int, metavar="N", help="Chooses the tiles and scenes. Left out: new ones."
)
@click.option(
    "--density",
    type=click.Choice(DENSITY_NAMES, case_sensitive=False),
    help=f"How crowded tiles are. Left out: {_USUAL_DENSITY}; {_STARTER_DENSITY} with --starter.",
)
@click.option("--code", metavar="CODE", help="Print an earlier kit again.")
@click.option(
    "--paper", type=click.Choice(_PAPERS, case_sensitive=False), help="Left out: both sizes."
)
@click.option(
    "--starter", is_flag=True, help="A few sheets: only what play with the cabinet needs."
)
@click.option("--low-ink", is_flag=True, help="Leave backgrounds white or pale.")
@click.option("--single-sided", is_flag=True, help="Put backs beside fronts, to fold and glue.")
@click.option(
    "--back-shift",
    type=(float, float),
    default=(0, 0),
    metavar="ACROSS DOWN",
    help="Move the backs by the millimetres that the printer test shows.",
)
@click.option("--pictures", type=PATH, metavar="DIR", help="Your family's pictures and tasks.")
@click.option(
    "--game", "names", multiple=True, metavar="NAME", help="Only this game. Left out: all."
)
@language_option
@config_option
def kit(
    out: Path,
    seed: int | None,
    density: str | None,
    code: str | None,
    paper: str | None,
    starter: bool,
    low_ink: bool,
    single_sided: bool,
    back_shift: tuple[float, float],
    pictures: Path | None,
    names: tuple[str, ...],
    language: str | None,
    config: "Config",
) -> None:
    """Write the print-and-play PDFs of every game that has any."""
    _check_extra()
    _check_shift(back_shift)
    from pi_app.commands.games import game_named, usable_games
    from pi_app.content.gallery import Gallery
    from pi_app.engine.discovery import assets_of
    from pi_app.engine.errors import GameFailure
    from pi_app.printing.kit_part import KitOrder
    from pi_app.printing.sheets import PrintRun

    installed = usable_games()
    gallery = Gallery(pictures or config.pictures.folder, assets_of(installed))
    gallery = gallery_in(gallery, language or config.language)
    games = {name: game for name, game in installed.items() if game.kit and not names}
    games |= {game.name: game for game in (game_named(name, installed) for name in names)}
    if without := [name for name, game in games.items() if not game.kit]:
        raise Refusal(f"The game {without[0]} has nothing to print. Leave out --game {without[0]}.")
    if code is not None and (seed is not None or density is not None):
        raise Refusal("A kit's code already holds its seed and density. Give --code without them.")
    density = density or (_STARTER_DENSITY if starter else _USUAL_DENSITY)
    wanted_count = len(games)
    while True:
        try:
            kit_code = _new_code(seed, density, games, gallery) if code is None else read_code(code)
            papers = [size for size in _PAPERS if paper in (size, None)]
            runs = [
                PrintRun(size, str(kit_code), gallery, back_shift, low_ink, set())
                for size in papers
            ]
            _write(out, games, KitOrder(kit_code, gallery, single_sided, starter, low_ink), runs)
            break
        except GameFailure as failure:
            click.echo(f"{failure} The kit is made without it.", err=True)
            del games[failure.game]
    if len(games) < wanted_count:
        raise SystemExit(1)


def _write(
    out: Path, games: Mapping[str, "AnyGame"], order: "KitOrder", runs: Sequence["PrintRun"]
) -> None:
    from rich.console import Console
    from rich.progress import Progress

    from pi_app.printing import contents
    from pi_app.printing.cuts import cut_count
    from pi_app.printing.game_parts import part_of
    from pi_app.printing.lettering import unprintable
    from pi_app.printing.writer import write_kit

    papers = [run.paper for run in runs]
    parts = {name: part_of(game, order, papers) for name, game in games.items()}
    box = contents.booklets(parts, order, runs[0].back_shift)
    with Progress(console=Console(stderr=True)) as progress:
        page_count = len(runs) * sum(len(booklet.pages) for booklet in box)
        bar = progress.add_task("Drawing pages", total=page_count)
        paths = write_kit(out, box, runs, lambda: progress.advance(bar))
    for warning in (warning for part in parts.values() for warning in part.warnings):
        click.echo(printable(warning), err=True)
    if (
        lacking := sorted(filter(unprintable, runs[0].letters or ()))
    ) and order.gallery.language != ENGLISH:
        click.echo(
            printable(f"The kit's font can't print {' '.join(lacking)}. ")
            + "Write them in, or make the kit with --language en.",
            err=True,
        )
    click.echo(f"Kit code: {order.code}")
    click.echo(f"Wrote {len(paths)} PDFs to {printable(str(out))}.")
    sheets = sum(booklet.sheet_count for booklet in box)
    cuts = sum(cut_count(page) for booklet in box for page in booklet.pages)
    click.echo(f"The kit takes {sheets} sheets, instructions included, and {cuts} cuts.")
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


def _new_code(
    seed: int | None, density: str, games: Mapping[str, "AnyGame"], gallery: "Gallery"
) -> KitCode:
    """A code has room for one fingerprint of the family's folder, so the first is used."""
    from pi_app.engine.errors import naming_failures
    from pi_app.engine.folder_readers import folder_reader_of

    picture_set = 0
    for game in games.values():
        with naming_failures(game.name):
            picture_set = picture_set or folder_reader_of(game, gallery).picture_set()
            if type(picture_set) is not int or not 0 <= picture_set <= FINGERPRINTS:
                raise TypeError(f"picture_set() must return an int from 0 to {FINGERPRINTS}")
    seed = secrets.randbelow(SEED_COUNT) if seed is None else seed % SEED_COUNT
    return KitCode(seed, density, picture_set, EDITION)
