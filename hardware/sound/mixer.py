"""The interface to an audio library."""

from pathlib import Path
from typing import Protocol


class BadClip(Exception):
    """One file can't be played. The mixer still works."""


class Mixer(Protocol):
    """Used on one worker. Any method raises `OSError` when the device is missing."""

    def open(self, output: str) -> None: ...

    def check(self) -> None:
        """Raise `OSError` if the device has gone."""

    def load(self, path: Path) -> None:
        """Decode an effect now, and keep it."""

    def play(self, path: Path) -> None:
        """Start an effect, over whatever is playing."""

    def speak(self, path: Path) -> None:
        """Start a clip of speech, in place of the last."""

    def hush(self) -> None: ...

    def is_speaking(self) -> bool: ...

    def set_gain(self, gain: float) -> None: ...

    def close(self) -> None: ...
