"""The mixer of pygame-ce. Importing this module imports pygame, which is slow."""

import ctypes
import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from hardware.sound import cards, levels
from hardware.sound.mixer import BadClip, Music, NoSystemOutput

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")  # or SDL would swallow SIGTERM

import pygame

from hardware.sound.music_stream import MusicStream
from hardware.sound.opus import RATE_HZ

_EFFECT_CHANNELS = 8  # music has the one after them
_BUFFER_SAMPLES = 512  # 11 ms


class PygameMixer:
    """Effects are kept decoded. Speech is streamed, so no effect waits for a clip to decode."""

    def __init__(self, root: Path = Path("/")) -> None:
        _quieten_alsa()
        self._root = root
        self._gain = 1.0
        self._cards_changed: int | None = None
        self._effects: dict[Path, pygame.mixer.Sound] = {}
        self._channels = list(range(_EFFECT_CHANNELS))  # the longest unused first
        self._music: MusicStream | None = None
        self._is_resting = False

    def open(self, output: str) -> None:
        """On a Pi, open the card behind this output; anywhere else, the system's default."""
        is_new = not self._is_resting or self._have_cards_changed()
        self._is_resting, self._cards_changed = False, cards.last_change(self._root)
        device = self._start_first(output)
        # Only once it is open, since a card may gain its volume control then. Only the service has
        # this folder: run by hand, we leave the user's mixer alone.
        if is_new and device and (state := os.getenv("STATE_DIRECTORY")):
            card = device.partition("=")[2]
            levels.set_first_level(card, output, Path(state, "sound-cards"), self._root)

    def check(self) -> None:
        # SDL reports no error when its card is unplugged, and stays silent once it is back.
        if self._have_cards_changed() or not (self._is_resting or pygame.mixer.get_init()):
            raise OSError(errno.ENODEV, "a sound card came or went")

    def load(self, path: Path) -> None:
        if path not in self._effects:
            with _reading():
                self._effects[path] = pygame.mixer.Sound(path)

    def play(self, path: Path) -> None:
        self.load(path)
        with _reading():
            self._effects[path].set_volume(self._gain)
            self._take_channel().play(self._effects[path])

    def speak(self, path: Path) -> None:
        with _reading():
            # An unknown hint makes SDL go by the content: phones save Opus as .ogg.
            # As bytes, an accented name opens in an ASCII locale too.
            pygame.mixer.music.load(os.fsencode(path), namehint="any")
            pygame.mixer.music.set_volume(self._gain)
            pygame.mixer.music.play()

    def hush(self) -> None:
        with _device():
            pygame.mixer.music.stop()

    def is_speaking(self) -> bool:
        with _device():
            return pygame.mixer.music.get_busy()

    def set_gain(self, gain: float) -> None:
        self._gain = gain
        with _device():
            pygame.mixer.music.set_volume(gain)

    def set_music(self, music: Music) -> None:
        if self._music is None and music.path:
            with _device():
                self._music = MusicStream(pygame.mixer.Channel(_EFFECT_CHANNELS))
        if self._music:
            self._music.set(music)

    def rest(self) -> bool:
        # Paused, SDL would still wake for each buffer of silence. The decoded effects outlast a
        # quit, since the format is always the same.
        if not (self.is_speaking() or pygame.mixer.get_busy()):
            self._stop()
            self._is_resting = True
        return self._is_resting

    def close(self) -> None:
        self._stop()
        self._is_resting = False
        self._effects.clear()

    def _take_channel(self) -> pygame.mixer.Channel:
        """A free one, or else the oldest effect's. pygame's own search would take the music's."""
        free = (number for number in self._channels if not pygame.mixer.Channel(number).get_busy())
        number = next(free, self._channels[0])
        self._channels.remove(number)
        self._channels.append(number)
        return pygame.mixer.Channel(number)

    def _have_cards_changed(self) -> bool:
        return cards.last_change(self._root) != self._cards_changed

    def _start_first(self, output: str) -> str:
        """Of two HDMI sockets, only the one with a screen opens. Returns the device that did."""
        if not cards.is_pi(self._root):
            try:
                _start("")
            except OSError as error:
                raise NoSystemOutput(*error.args) from error
            return ""
        *others, last = cards.devices_for(output, self._root)
        for device in others:
            with suppress(OSError):
                _start(device)
                return device
        _start(last)
        return last

    def _stop(self) -> None:
        if self._music:
            self._music.close()
        pygame.mixer.quit()  # first, so that no channel holds the last reference to a sound
        self._music = None


def _quieten_alsa() -> None:
    """ALSA prints eight lines at each failed try. The fault gives its reason once."""
    with suppress(OSError, AttributeError):  # there is no ALSA here
        alsa = ctypes.CDLL("libasound.so.2")
        # Any harmless C function will do, and one written in Python would need the GIL.
        alsa.snd_lib_error_set_handler(alsa.snd_asoundlib_version)


def _start(alsa_device: str) -> None:
    # pygame can list devices by name only after it has opened the default one, which may fail.
    if alsa_device:
        os.environ["AUDIODEV"] = alsa_device
    with _device():
        # Music comes as raw samples, so SDL must convert for a card that wants another format.
        pygame.mixer.init(frequency=RATE_HZ, buffer=_BUFFER_SAMPLES, allowedchanges=0)
        pygame.mixer.set_num_channels(_EFFECT_CHANNELS + 1)


@contextmanager
def _device() -> Iterator[None]:
    try:
        yield
    except pygame.error as error:
        raise OSError(errno.EIO, str(error)) from error


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (pygame.error, OSError) as error:
        if pygame.mixer.get_init():
            raise BadClip(str(error)) from error
        raise OSError(errno.EIO, str(error)) from error
