"""`buzztower language`: lists the languages, writes their catalogues, and finds what they lack."""

import importlib.util
import json
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pi_app.commands.options import PATH, config_option, json_option
from wiring.errors import Failure, Refusal
from wiring.user_text import printable

if TYPE_CHECKING:
    from pi_app.engine.game import AnyGame
    from pi_app.translating.review import Review
    from wiring.config import Config

_pictures_option = click.option(
    "--pictures", type=PATH, metavar="DIR", help="Your family's folder, or your package's."
)
_game_option = click.option("--game", "name", metavar="NAME", help="Only this game's words.")


def _code(ctx: click.Context, param: click.Parameter, typed: str) -> str:
    from wiring.config import language_code

    if code := language_code(typed):
        return code
    raise Refusal(printable(f"{typed[:40]!r} is not a language's code, such as de or pt_BR."))


@click.group(invoke_without_command=True)
@click.pass_context
def language(ctx: click.Context) -> None:
    """List, add and check the languages that players see and hear."""
    if ctx.invoked_subcommand is None:
        with list_.make_context("list", [], parent=ctx) as list_context:
            list_.invoke(list_context)


@language.command("list")
@_pictures_option
@config_option
@json_option
def list_(pictures: Path | None, config: "Config", as_json: bool) -> None:
    """List the installed languages."""
    from pi_app.commands.games import usable_games
    from pi_app.content.gallery import Gallery
    from pi_app.engine.discovery import assets_of

    languages = Gallery(pictures or config.pictures.folder, assets_of(usable_games())).languages
    installed = languages.installed()
    for problem in dict.fromkeys(languages.problems):
        click.echo(problem, err=True)
    if as_json:
        click.echo(json.dumps([each._asdict() for each in installed]))
        return
    for each in installed:
        click.echo(printable(f"{each.code:6} {each.name}"))


@language.command()
@click.argument("code", callback=_code)
@_pictures_option
@_game_option
@config_option
def write(code: str, pictures: Path | None, name: str | None, config: "Config") -> None:
    """Write or update a language's catalogues, keeping their translations.

    With a folder, there is one file for everything, in that folder. Without, Buzztower's own
    are written, or those of the game that is named.
    """
    if not importlib.util.find_spec("babel"):
        raise Failure("This needs Babel. Run `pip install '.[translate]'` in Buzztower's checkout.")
    from pi_app.commands.games import game_named, usable_games
    from pi_app.translating.updates import folder_update, game_update, our_updates
    from wiring.config import ENGLISH

    if code == ENGLISH:
        raise Refusal("English needs no catalogue. Give another language's code, such as de.")
    games, folder = usable_games(), pictures or config.pictures.folder
    if name and folder:
        raise Refusal("A folder's catalogue holds every game's words. Leave out --game.")
    if folder:
        updates = [folder_update(code, Path(folder), games)]
    elif name:
        updates = [game_update(code, game_named(name, games))]
    else:
        updates = our_updates(code, games.values())
    for update in updates:
        update.save()
        click.echo(
            f"{printable(str(update.path))}: {update.entries} entries, "
            f"{update.untranslated} to translate, {update.obsolete} obsolete."
        )


@language.command()
@click.argument("code", callback=_code)
@_pictures_option
@_game_option
@config_option
@json_option
def missing(
    code: str, pictures: Path | None, name: str | None, config: "Config", as_json: bool
) -> None:
    """List the words and clips that a language lacks, and its mistakes.

    The status is 1 if there are mistakes. What is only missing falls back to English.
    """
    import msgspec

    from pi_app.commands.games import game_named, usable_games

    games = usable_games()
    only = game_named(name, games) if name else None
    found = _review(code, pictures or config.pictures.folder, games, only)
    if as_json:
        click.echo(json.dumps({"language": code, **msgspec.to_builtins(found)}))
    else:
        _print(found)
    if found.problems:
        raise SystemExit(1)


def _review(
    code: str, folder: Path | str | None, games: Mapping[str, "AnyGame"], only: "AnyGame | None"
) -> "Review":
    from pi_app.content.gallery import Gallery
    from pi_app.content.language import Language
    from pi_app.engine.discovery import assets_of
    from pi_app.translating.inventory import family_messages, messages_by_game, mistakes_in_wording
    from pi_app.translating.review import review, unused_clips
    from wiring.config import ENGLISH

    gallery = Gallery(folder, assets_of(games))
    gallery.languages.require(code)
    messages = messages_by_game([only] if only else games.values())
    # These are for a game's author to mend, not its translator.
    in_wording = list(mistakes_in_wording(games, messages)) if code == ENGLISH else []
    if only:
        del messages[""]
    chosen = None if code == ENGLISH else Language(code, gallery.languages)
    found = review(messages, gallery, chosen)
    found.problems += in_wording
    if chosen and not only:
        shared = [*messages[""], *family_messages(games.values(), gallery, ours=())]
        found.unused = unused_clips({**messages, "": shared}, gallery, chosen)
    return found


def _print(found: "Review") -> None:
    words = [w.message + f" ({w.context})" * bool(w.context) for w in found.words]
    sections = {
        "Words to translate": words,
        "Clips to record": [f"{clip.file}: {clip.words}" for clip in found.clips],
        "Mistakes": found.problems,
    }
    unused = [f"{path}: {reason}" for path, reason in found.unused.items()]
    for heading, lines in {**sections, "Files that are not used": unused}.items():
        if lines:
            click.echo("\n  ".join([f"{heading}:", *map(printable, lines)]) + "\n")
    counts = (f"{heading}: {len(lines)}." for heading, lines in sections.items())
    click.echo(" ".join(counts))
