"""`buzztower pictures`: what are the tiles made from?"""

import json
import textwrap
from collections.abc import Iterable
from pathlib import Path

import click

from pi_app.commands.options import PATH, json_option


@click.command(short_help="List the pictures and tasks, or check your own.")
@click.argument("folder", type=PATH, required=False)
@json_option
def pictures(folder: Path | None, as_json: bool) -> None:
    """List the pictures and tasks, and check a family's FOLDER of its own.

    With --json, prints every task's answers too.
    """
    from pi_app.content.catalogue import objects
    from pi_app.content.gallery import Gallery
    from pi_app.content.voice import name_of
    from pi_app.games.pictureka.tiles.picture_set import picture_set
    from pi_app.games.pictureka.tiles.tasks import packaged_tasks

    gallery = Gallery(folder)
    chosen = picture_set(gallery)

    def labels(names: Iterable[str]) -> list[str]:
        return sorted(map(gallery.label, names), key=str.casefold)

    if as_json:
        tasks = {
            task.words: {"yes": labels(task.yes), "arguable": labels(task.arguable)}
            for task in chosen.tasks.values()
        }
        click.echo(json.dumps({"pictures": labels(chosen.objects), "tasks": tasks}))
        return
    _show("Pictures", labels(objects()))
    _show("Tasks", [task.words for task in packaged_tasks().values()])
    if folder is not None:
        own_tasks = [chosen.tasks[name].words for name in chosen.own_tasks]
        silent = [f"clips/{name_of(words)}.wav" for words in own_tasks if not gallery.clip(words)]
        _show("Your pictures", labels(chosen.own_pictures))
        _show("Your tasks", own_tasks)
        if silent:
            _show("To have them spoken, record", silent)
        click.echo(f"{click.format_filename(folder)} is good.")


def _show(heading: str, names: list[str]) -> None:
    # Joining a name's words with no-break spaces keeps each name on one line.
    text = "; ".join(name.replace(" ", "\xa0") for name in names) or "none"
    lines = textwrap.wrap(text, 76, break_on_hyphens=False, break_long_words=False)
    click.echo(f"{heading} ({len(names)}):")
    click.echo(textwrap.indent("\n".join(lines), "  ").replace("\xa0", " ") + "\n")
