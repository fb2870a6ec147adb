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
    from hardware.enclosure.casework import materials_below, write_casework
    from wiring.guide.outline import DEFAULT_CONFIG_FILE
    from wiring.guide.writing import write_guide

    return write_guide(
        out,
        config,
        write_casework(out, config),
        markdown=markdown,
        config_file=printable(path.name) if path else DEFAULT_CONFIG_FILE,
        below_materials=materials_below(config),
    )
