"""`buzztower guide`: writes the build guide for a config."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pi_app.commands.options import PATH, config_path_option
from wiring.config import Config
from wiring.errors import Failure, Refusal
from wiring.user_text import printable

if TYPE_CHECKING:
    from wiring.guide.casework import Casework
    from wiring.guide.writing import Written

# Every guide's page has one of these titles.
_TITLE = re.compile(rb"^(# |<title>)(Build your Buzztower|Buzztower: the \w+ build)", re.MULTILINE)


@click.command()
@click.option("--out", type=PATH, required=True, metavar="DIR", help="The folder to write into.")
@config_path_option
@click.option("--markdown", is_flag=True, help="Write README.md in place of index.html.")
def guide(out: Path, config_path: Path | None, markdown: bool) -> None:
    """Write the build guide: parts, diagrams, cut files and steps."""
    from wiring.load import load_config

    config = load_config(config_path, to_build=True) if config_path else Config()
    try:
        out.mkdir(parents=True, exist_ok=True)
        _refuse_another_page(out / ("README.md" if markdown else "index.html"))
        written = _write(out, config, config_path, markdown=markdown)
    except (FileExistsError, NotADirectoryError) as error:
        raise Refusal(f"{error.filename}: a file is in the way. Give --out a folder.") from None
    except OSError as error:
        raise Failure(
            f"{error.filename or out}: {error.strerror}. "
            "Give --out a folder that you can write to, on a disk with room."
        ) from None
    for why in written.left_out:
        click.echo(why, err=True)
    click.echo(f"Wrote {printable(str(written.page))}")


def _refuse_another_page(page: Path) -> None:
    """`--markdown --out .` would otherwise replace a project's own README."""
    if page.is_file() and (text := page.read_bytes()) and not _TITLE.search(text):
        raise Refusal(f"{page}: is not a guide, and is unchanged. Give --out another folder.")


def _write(out: Path, config: Config, path: Path | None, *, markdown: bool) -> "Written":
    from hardware.enclosure.paper.casework import paper_materials
    from wiring.builds import build_config
    from wiring.guide.ladder import rung_below
    from wiring.guide.outline import DEFAULT_CONFIG_FILE
    from wiring.guide.writing import write_guide

    is_above_shoebox = rung_below(config) == "shoebox"
    return write_guide(
        out,
        config,
        write_case(out, config),
        markdown=markdown,
        config_file=printable(path.name) if path else DEFAULT_CONFIG_FILE,
        below_materials=paper_materials(build_config("shoebox")) if is_above_shoebox else (),
    )


def write_case(out: Path, config: Config) -> "Casework":
    """Write the enclosure's files, and remove any that another config left."""
    from hardware.enclosure.files import remove_laser_files
    from hardware.enclosure.paper.casework import remove_paper_files, write_paper_casework
    from wiring.guide.casework import Casework

    remove_laser_files(out)
    remove_paper_files(out)
    try:
        if config.enclosure.kind == "paper":
            return write_paper_casework(out, config)
        if config.enclosure.kind == "laser":
            from hardware.enclosure.casework import write_casework
            from hardware.enclosure.plan import Plan

            return write_casework(out, Plan(config))
    except ImportError as error:
        why = (
            f"The enclosure was left out, as {error.name or 'a library'} could not be loaded, so "
            "the lists and estimates lack it too. For its files, materials and steps, run "
            "`pip install '.[guide]'` in Buzztower's folder, then write this guide again."
        )
        click.echo(why, err=True)
        return Casework(why_left_out=why)
    return Casework()
