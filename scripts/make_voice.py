"""Renders the cabinet's phrases with Piper, each into the voice folder of its owner.

Piper is large and GPL-licensed, so it lives in a venv of its own:

    python -m venv .piper && .piper/bin/pip install 'piper-tts[alignment]' huggingface_hub
    .venv/bin/python scripts/make_voice.py .piper/bin/python

With `--game NAME` it renders one installed game's own phrases, into its assets/voice.
It needs `opusenc` (opus-tools). Only missing clips are rendered; delete one to render it again.
"""

import argparse
import shutil
import subprocess
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from pi_app.content.voice import VOICE, clip_name
from pi_app.engine.discovery import installed_games
from pi_app.engine.game import AnyGame
from pi_app.engine.phrases import phrases_of, shared_phrases

RENDERER = Path(__file__).with_name("piper_renderer.py")
OURS = VOICE.parents[1]


def plan(phrases: Iterable[str], folder: Path) -> tuple[dict[Path, str], list[Path]]:
    """The clips that are missing, each with its phrase, and those that no phrase needs."""
    wanted = {folder / f"{clip_name(phrase)}.opus": phrase for phrase in sorted(phrases)}
    present = set(folder.glob("*.opus"))
    missing = {clip: phrase for clip, phrase in wanted.items() if clip not in present}
    return missing, sorted(present - wanted.keys())


def phrases_by_folder(games: Mapping[str, AnyGame], only: str | None) -> dict[Path, set[str]]:
    """The shared phrases and those of our games, or those of one game. None is kept twice."""
    shared = shared_phrases()
    taken = set(map(clip_name, shared))
    folders = {} if only else {VOICE: shared}
    for game in games.values():
        if game.assets and (game.name == only if only else game.assets.is_relative_to(OURS)):
            own = {phrase for phrase in phrases_of(game) if clip_name(phrase) not in taken}
            folders[game.assets / "voice"] = own
    return folders


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("piper_python", help="the Python of a venv that has piper-tts")
    parser.add_argument("--game", help="an installed game, whose assets folder can be written")
    arguments = parser.parse_args()
    piper_python = arguments.piper_python
    for program in (piper_python, "opusenc"):
        if not shutil.which(program):
            parser.error(f"{program} is not installed; the top of this script says how to get it")

    folders = phrases_by_folder(installed_games(), arguments.game)
    if not folders:
        parser.error(f"{arguments.game} is not an installed game with an assets folder")
    missing: dict[Path, str] = {}
    orphans: list[Path] = []
    for folder, phrases in folders.items():
        folder.mkdir(parents=True, exist_ok=True)
        lacking, spare = plan(phrases, folder)
        missing |= lacking
        orphans += spare
    print(f"{len(missing)} clips to render, {len(orphans)} to remove.", flush=True)
    if missing:
        jobs = "".join(f"{clip}\t{' '.join(phrase.split())}\n" for clip, phrase in missing.items())
        if subprocess.run([piper_python, RENDERER], input=jobs.encode()).returncode:
            return 1
    for orphan in orphans:
        orphan.unlink()
    return 0


if __name__ == "__main__":
    sys.exit(main())
