"""A mixer that makes no sound, but remembers what it was given."""

import errno
from collections import deque
from pathlib import Path

from hardware.loop import Loop, microseconds
from hardware.sound import BadClip
from hardware.sound.mixer import SILENCE, Music

_REMEMBERED = 1000  # so that a long soak stays flat in memory


class MockMixer:
    """A mixer that makes no sound but remembers what it was given, as `Table.mixer`."""

    def __init__(self, loop: Loop, *, failures: int = 0, clip_seconds: float = 1.0) -> None:
        self.failures = failures  #: How many more times opening it raises `OSError`.
        self.clip_seconds = clip_seconds  #: How long every clip of speech lasts.
        self.is_plugged = True  #: Clear it to take the sound card away.
        self.is_permitted = True  #: Clear it for a user outside the `audio` group.
        self.bad_clips: set[Path] = set()  #: The files that won't decode.
        #: The latest 1,000 effects' files, oldest first.
        self.played: deque[Path] = deque(maxlen=_REMEMBERED)
        #: The latest 1,000 clips of speech, oldest first.
        self.spoken: deque[Path] = deque(maxlen=_REMEMBERED)
        self.loaded: set[Path] = set()
        self.gain = 1.0  #: The volume, from 0 to 1.
        self.music: Path | None = None  #: The file that is looping now, or None.
        self.music_gain = 0.0  #: How loud the music is, from 0 to 1.
        self.is_open = False
        self.is_resting = False  #: True while the speaker has let go of the card.
        self._loop = loop
        self._quiet_at_us = 0

    def open(self, output: str) -> None:
        if not self.is_permitted:
            raise PermissionError(errno.EACCES, "Permission denied")
        self.is_resting = False
        self.is_open = self.is_plugged and not self.failures
        self.failures = max(0, self.failures - 1)
        self.check()

    def check(self) -> None:
        if not (self.is_open and self.is_plugged):
            raise OSError(errno.ENODEV, "no such audio device")

    def load(self, path: Path) -> None:
        self._decode(path)
        self.loaded.add(path)

    def play(self, path: Path) -> None:
        self.load(path)
        self.played.append(path)

    def speak(self, path: Path) -> None:
        self._decode(path)
        self.spoken.append(path)
        self._quiet_at_us = self._loop.now_us() + microseconds(self.clip_seconds)

    def hush(self) -> None:
        self._quiet_at_us = 0

    def is_speaking(self) -> bool:
        return self._loop.now_us() < self._quiet_at_us

    def set_gain(self, gain: float) -> None:
        self.gain = gain

    def set_music(self, music: Music) -> None:
        self.music, self.music_gain = music.path, music.gain

    def rest(self) -> bool:
        self.is_resting = not (self.is_speaking() or self.music)
        return self.is_resting

    def close(self) -> None:
        self.set_music(SILENCE)
        self.is_open = self.is_resting = False
        self.loaded.clear()
        self.hush()

    def _decode(self, path: Path) -> None:
        self.check()
        assert not self.is_resting, "a resting card must be opened first"
        if path in self.bad_clips:
            raise BadClip("unknown format")
