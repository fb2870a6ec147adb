"""The interface to an audio library."""

from pathlib import Path
from typing import NamedTuple, Protocol


class BadClip(Exception):
    """One file can't be played. The mixer still works."""


class NoSystemOutput(OSError):
    """A computer that is not a Pi plays through its own default output, and that won't open."""


class Music(NamedTuple):
    """An Opus file to play round and round, and how long it has to reach this gain."""

    path: Path | None
    gain: float
    fade_seconds: float


SILENCE = Music(None, 0.0, 0.3)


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

    def set_gain(self, gain: float) -> None:
        """Of effects and speech."""

    def set_music(self, music: Music) -> None:
        """Fade to this music, without waiting. The same file plays on from where it is."""

    def rest(self) -> bool:
        """Let go of the card if nothing is sounding, and say whether it did.

        Effects stay decoded and `check` still works. All else must wait for `open`.
        """

    def close(self) -> None: ...
