"""The options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from pi_app.content.gallery import Gallery
    from wiring.config import Config

PATH = click.Path(path_type=Path, readable=False)
_CONFIG_HELP = "The cabinet's config. Left out: the default cabinet."


def config_in(path: Path | None) -> "Config":
    """The config in this file, or with None the default one. Raises `Refusal`."""
    from wiring.config import Config

    if path is None:
        return Config()
    from wiring.load import load_config

    return load_config(path)


def _data_folder(ctx: click.Context, param: click.Parameter, path: Path | None) -> Path:
    if path is not None:
        return path
    import platformdirs

    return platformdirs.user_data_path("buzztower", appauthor=False)


def _language(ctx: click.Context, param: click.Parameter, written: str | None) -> str | None:
    if written is None:
        return None
    from wiring.reading import values

    try:
        return values.language(written)
    except values.BadValue as bad:
        raise click.BadParameter(" ".join(bad.args)) from None


def gallery_in(gallery: "Gallery", code: str) -> "Gallery":
    """The gallery in a language, or a `Refusal`. Damaged entries are named on standard error."""
    gallery.languages.require(code)
    gallery = gallery.in_language(code)
    for problem in gallery.language_problems:
        click.echo(f"Warning: {problem}", err=True)
    return gallery


config_option = click.option(
    "--config",
    type=PATH,
    metavar="FILE",
    callback=lambda ctx, param, path: config_in(path),
    help=_CONFIG_HELP,
)
config_path_option = click.option(
    "--config", "config_path", type=PATH, metavar="FILE", help=_CONFIG_HELP
)
workshop_config_option = click.option(
    "--config",
    type=PATH,
    metavar="FILE",
    help="The cabinet's config. Left out: the installed one, or else ./cabinet.toml.",
)
data_option = click.option(
    "--data",
    type=PATH,
    metavar="DIR",
    callback=_data_folder,
    help="Where games are kept. Left out: your user's data folder.",
)
language_option = click.option(
    "--language",
    metavar="CODE",
    callback=_language,
    help="The players' language, such as en, es or fr.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")
