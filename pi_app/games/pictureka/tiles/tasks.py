"""The search tasks: the packaged ones, joined by a family's own."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from pi_app.games.pictureka import ASSETS
from pi_app.games.pictureka.tiles.task_file import MAX_BYTES, Lookup, Task, read_tasks
from pi_app.plugin import Gallery
from pi_app.plugin.content import Refusal, key_of, objects

FEWEST_ANSWERS = 3  # They recur on several tiles, to make up the six that a task needs.

_NO_PICTURES: frozenset[str] = frozenset()
_PICTURE_ENDS = ("-png", "-jpg", "-jpeg", "-jfif", "-jif", "-jpe")


@cache
def packaged_tasks() -> Mapping[str, Task]:
    path = ASSETS / "tasks.txt"
    lines = read_tasks(path, path.read_text(encoding="utf-8"), lambda name: (name,))
    return {key_of(task.words): task for _, task in lines}


def load_tasks(gallery: Gallery, photos: Sequence[str] | None = None) -> Mapping[str, Task]:
    """Every task by its name, or a `Refusal` that names the line at fault in the family's file.

    With `photos`, it is as if the family had no others.
    """
    photos = list(gallery.photos) if photos is None else photos
    ours = packaged_tasks()
    theirs = _family_tasks(gallery, photos)
    listed = [task.yes | task.arguable for name, task in theirs.items() if name in ours]
    # Nobody has said what these show, and a wrong "no" is worse than a wrong "yes".
    unknown = frozenset(photos).difference(*listed)
    tasks = {name: task._replace(arguable=task.arguable | unknown) for name, task in ours.items()}
    for name, task in theirs.items():
        tasks[name] = _joined(tasks.get(name), task)
    return tasks


def spoken_phrases() -> Sequence[str]:
    """Every packaged task's words."""
    return [task.words for task in packaged_tasks().values()]


def _family_tasks(gallery: Gallery, photos: Sequence[str]) -> dict[str, Task]:
    tasks: dict[str, Task] = {}
    first_lines: dict[str, str] = {}
    for path in _task_files(gallery.files):
        content = gallery.read_text(path, max_bytes=MAX_BYTES)
        for number, task in read_tasks(path, content, _lookup_in(gallery, photos)):
            name = key_of(task.words)
            tasks[name] = _joined(tasks.get(name), task)
            first_lines.setdefault(name, f"{path}, line {number}")
    for name, task in tasks.items():
        if name not in packaged_tasks() and len(task.yes) < FEWEST_ANSWERS:
            raise Refusal(
                f"{first_lines[name]}: a new task needs {FEWEST_ANSWERS} sure answers, and "
                f"{task.words!r} has {len(task.yes)}. Add pictures without a question mark."
            )
    return tasks


def _task_files(paths: Sequence[Path]) -> list[Path]:
    for path in paths:
        if path.name.lower() in {f"tasks.{kind}" for kind in ("csv", "docx", "rtf", "xlsx")}:
            raise Refusal(f"{path}: tasks are read from plain text. Save it as tasks.txt.")
    # Windows hides the extension, so people type it a second time.
    return [path for path in paths if path.name.lower() in ("tasks", "tasks.txt", "tasks.txt.txt")]


def _joined(known: Task | None, more: Task) -> Task:
    known = known or Task(more.words, _NO_PICTURES, _NO_PICTURES)
    yes = known.yes | more.yes
    return Task(known.words, yes, (known.arguable | more.arguable) - yes)


def _lookup_in(gallery: Gallery, photos: Sequence[str]) -> Lookup:
    """Knows a picture by its label; one of ours, failing that, by its name."""
    labelled: defaultdict[str, list[str]] = defaultdict(list)
    for name in (*objects(), *photos):
        labelled[key_of(gallery.label(name))].append(name)
    pictures = {name: [name] for name in objects()} | labelled

    def lookup(typed: str) -> Sequence[str]:
        key = key_of(typed)
        for spelling in (key, *(key.removesuffix(end) for end in _PICTURE_ENDS)):
            if spelling in pictures:
                return pictures[spelling]
        from difflib import get_close_matches

        near = [gallery.label(pictures[match][0]) for match in get_close_matches(key, pictures, 1)]
        remedy = f"Did you mean {near[0]!r}?" if near else "Put a comma between pictures."
        raise Refusal(
            f"there is no picture called {typed[:40]!r}. {remedy} "
            "`buzztower pictures` lists them all."
        )

    return lookup
