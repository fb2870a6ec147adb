"""Where the copies are kept: a folder a game, with its wheel and those of its libraries."""

from pathlib import Path

from .packages import added_games, plain

WANTED = "wanted.txt"
"""In a game's folder: `game==version`, then the name of each library, a line each."""

SEEN = "added-games.seen"
"""In a venv: the games it has held. It tells one that was removed from one that never got in."""


def stored_games(store: Path) -> list[Path]:
    return sorted(path.parent for path in store.glob(f"*/{WANTED}"))


def wheels_of(name: str, folder: Path) -> list[Path]:
    return [wheel for wheel in folder.glob("*.whl") if plain(wheel.name.split("-")[0]) == name]


def seen_games(venv: Path) -> set[str]:
    return set((venv / SEEN).read_text().split()) if (venv / SEEN).exists() else set()


def note_games(venv: Path) -> None:
    if (games := set(added_games(venv))) != seen_games(venv):
        write_lines(venv / SEEN, sorted(games))


def write_lines(path: Path, lines: list[str]) -> None:
    draft = path.with_suffix(".draft")
    draft.write_text("".join(f"{line}\n" for line in lines))
    draft.replace(path)
