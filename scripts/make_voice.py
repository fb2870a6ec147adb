"""Renders the cabinet's phrases with Piper, into pi_app/assets/voice.

Piper is large and GPL-licensed, so it lives in a venv of its own:

    python -m venv .piper && .piper/bin/pip install 'piper-tts[alignment]' huggingface_hub
    .venv/bin/python scripts/make_voice.py .piper/bin/python

It needs `opusenc` (opus-tools). Only missing clips are rendered; delete one to render it again.
"""

import argparse
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from pi_app.content.voice import VOICE, name_of

RENDERER = Path(__file__).with_name("piper_renderer.py")


def plan(phrases: Iterable[str], folder: Path) -> tuple[dict[Path, str], list[Path]]:
    """The clips that are missing, each with its phrase, and those that no phrase needs."""
    wanted = {folder / f"{name_of(phrase)}.opus": phrase for phrase in sorted(phrases)}
    present = set(folder.glob("*.opus"))
    missing = {clip: phrase for clip, phrase in wanted.items() if clip not in present}
    return missing, sorted(present - wanted.keys())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("piper_python", help="the Python of a venv that has piper-tts")
    piper_python = parser.parse_args().piper_python
    for program in (piper_python, "opusenc"):
        if not shutil.which(program):
            parser.error(f"{program} is not installed; the top of this script says how to get it")

    from pi_app.engine.phrases import all_phrases

    missing, orphans = plan(all_phrases(), VOICE)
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
