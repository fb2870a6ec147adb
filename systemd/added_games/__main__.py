"""The two commands that install.sh runs."""

import argparse
import sys
from pathlib import Path

from .packages import Unreadable
from .restoring import restore
from .saving import save


def main() -> None:
    parser = argparse.ArgumentParser(prog="added_games")
    parser.add_argument("action", choices=["save", "restore"])
    parser.add_argument("venv", type=Path)
    parser.add_argument("store", type=Path, help="the folder that holds the games' copies")
    parser.add_argument("--user", help="who tries loading each restored game")
    given = parser.parse_args()
    try:
        if given.action == "save":
            save(given.venv.resolve(), given.store)
        else:
            restore(given.venv.resolve(), given.store, given.user)
    except (OSError, Unreadable) as error:
        sys.exit(f"Could not {given.action} the added games: {error}")


main()
