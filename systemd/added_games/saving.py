"""Copies a venv's added games into the store, and forgets those that the owner removed."""

import shutil
from collections.abc import Mapping
from pathlib import Path

from .packages import OURS, Package, added_games, installed, plain
from .packing import pack
from .store import WANTED, note_games, seen_games, stored_games, wheels_of, write_lines

IN_EVERY_VENV = {OURS, "pip", "setuptools"}


def save(venv: Path, store: Path) -> None:
    packages, games = installed(venv), added_games(venv)
    for name in seen_games(venv) - set(games):
        _forget(name, store)
    note_games(venv)
    for name, game in games.items():
        folder = store / name
        folder.mkdir(parents=True, exist_ok=True)
        libraries = _libraries(game, packages)
        # The wheel of a library that is not installed stays: it may be one that pip refused.
        for each in [name, *libraries]:
            wheel = pack(packages[each], venv, folder)
            for older in set(wheels_of(each, folder)) - {wheel}:
                older.unlink()
        write_lines(folder / WANTED, [f"{name}=={game.version}", *libraries])


def _forget(name: str, store: Path) -> None:
    if (store / name).exists():
        shutil.rmtree(store / name)
    # Or a game that needs it would bring it back.
    for folder in stored_games(store):
        for wheel in wheels_of(name, folder):
            wheel.unlink()
    if store.exists() and not any(store.iterdir()):
        store.rmdir()


def _libraries(game: Package, packages: Mapping[str, Package]) -> list[str]:
    """Every installed package that the game may use.

    pip does not record which extras were chosen, so all count. So does a library that was
    installed by hand, since a game may import one without declaring it.
    """
    waiting = [game.name] + [
        name
        for name, package in packages.items()
        if package.was_asked_for and not package.is_added_game and name not in IN_EVERY_VENV
    ]
    found = set()
    while waiting:
        name = waiting.pop()
        if name in packages and name not in found:
            found.add(name)
            needs = packages[name].distribution.requires or []
            # The new Buzztower brings what it needs itself, though not its extras.
            waiting += [plain(need) for need in needs if name != OURS or "extra ==" in need]
    return sorted(found - {game.name, OURS, "pip"})
