"""Runs this machine's programs, to prepare a guest."""

import os
import subprocess
from pathlib import Path
from typing import Any

CHECKOUT = Path(__file__).parents[2]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "buzztower-tests"


class HostError(Exception):
    """This machine lacks something, or one of its programs failed."""


def run(*command: object, **options: Any) -> str:
    """The command's output. If it fails, the `HostError` has all that it printed."""
    words = [str(word) for word in command]
    done = subprocess.run(
        words, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=1800, **options
    )
    if done.returncode:
        raise HostError(f"`{' '.join(words)}` failed:\n{done.stdout}\n{done.stderr}")
    return str(done.stdout)


def shell(script: str, *arguments: object, **options: Any) -> str:
    return run("bash", "-euo", "pipefail", "-c", script, "bash", *arguments, **options)
