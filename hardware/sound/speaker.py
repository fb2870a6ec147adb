"""Plays effects, speech and music without blocking the loop."""

from collections import deque
from collections.abc import Iterable
from pathlib import Path

from hardware.faults import Faults
from hardware.loop import Loop, Timer
from hardware.sound.mixer import SILENCE, Mixer
from hardware.sound.player import Player, Speech
from hardware.supervisor import Supervisor
from wiring import config as settings

LOUDEST = 10
DEFAULT_VOLUME = 7
SLOWEST_RETRY_SECONDS = 8.0  # each try has ALSA read its whole configuration
REST_SECONDS = 30.0
# A television drops the first second after a gap, and an I2S amplifier pops as its clock starts.
_OUTPUTS_THAT_REST = ("usb", "jack")
_POLL_SECONDS = 0.05  # SDL tells of a clip's end only through a window's event queue


class Speaker:
    """Plays effects, speech and music. With no sound card, it is silent until one appears.

    An open card costs CPU even in silence. Left alone, the speaker rests: it opens the card only
    while there is something to play, which makes that sound a little later.
    """

    def __init__(
        self, loop: Loop, config: settings.Sound, faults: Faults, mixer: Mixer | None = None
    ) -> None:
        self._loop = loop
        self._player = Player(config.output, mixer, self._report_said)
        self._next_poll = Timer()
        self._can_rest = config.output in _OUTPUTS_THAT_REST
        self._is_kept_awake = False
        self._rest = Timer()
        self._supervisor: Supervisor | None = None
        self.volume = DEFAULT_VOLUME
        if config.output != "none":
            self._supervisor = Supervisor(
                loop, faults, "sound", self._player, SLOWEST_RETRY_SECONDS
            )
            self._supervisor.when_lost = self.hush
        self.wake()

    @property
    def volume(self) -> int:
        """From 0, which is silent, to 10."""
        return self._volume

    @volume.setter
    def volume(self, volume: int) -> None:
        self._volume = min(max(volume, 0), LOUDEST)
        self._player.gain = (self._volume / LOUDEST) ** 2  # roughly even steps to the ear
        self._refresh()
        if not self._volume:
            self.hush()

    @property
    def is_audible(self) -> bool:
        return self._supervisor is not None and self._supervisor.is_present and self._volume > 0

    @property
    def is_speaking(self) -> bool:
        return self._player.speech is not None

    def preload(self, paths: Iterable[Path]) -> None:
        """Decode these effects ahead, so that each starts at once."""
        self._player.preloads += tuple(paths)
        self._refresh()

    def play(self, path: Path) -> None:
        if not self.is_audible:
            return
        self._player.effects.append(path)
        if self._player.may_rest:
            # pygame holds the GIL while a card opens, so the caller's lamps go first.
            self._loop.call_later(0, self._refresh)
        else:
            self._refresh()

    def say(self, paths: Iterable[Path]) -> None:
        """Speak these clips in a row, in place of any earlier speech."""
        speech = deque(paths)
        if speech and self.is_audible:
            self._player.speech = speech
            self._poll()
        else:
            self.hush()

    def hush(self) -> None:
        """Cut speech short. Effects play on."""
        if self.is_speaking:
            self._player.speech = None
            self._next_poll.cancel()
            self._refresh()

    def play_music(self, path: Path) -> None:
        """Loop this Opus file in place of any other. It gives way to speech."""
        self._set_music(path, SILENCE.fade_seconds)

    def stop_music(self, fade_seconds: float = SILENCE.fade_seconds) -> None:
        self._set_music(None, fade_seconds)

    def wake(self) -> None:
        """Note an input, which opens the card and puts off the rest."""
        self._rest.cancel()
        self._allow_rest(False)
        if self._supervisor and self._can_rest and not self._is_kept_awake:
            self._rest = self._loop.call_later(REST_SECONDS, lambda: self._allow_rest(True))

    def keep_awake(self, is_kept_awake: bool) -> None:
        """Whether the card must stay open, so that no sound is late."""
        if is_kept_awake != self._is_kept_awake:
            self._is_kept_awake = is_kept_awake
            self.wake()

    def close(self) -> None:
        self._next_poll.cancel()
        self._rest.cancel()
        self._player.speech = None
        supervisor, self._supervisor = self._supervisor, None
        if supervisor:
            supervisor.close()

    def _set_music(self, path: Path | None, stop_seconds: float) -> None:
        player = self._player
        if (path, stop_seconds) != (player.music, player.music_stop_seconds):
            player.music_stop_seconds, player.music = stop_seconds, path
            if not self.is_speaking:  # or the next poll brings it, and speech keeps its pace
                self._refresh()

    def _allow_rest(self, may_rest: bool) -> None:
        if may_rest != self._player.may_rest:
            self._player.may_rest = may_rest
            self._refresh()

    def _refresh(self) -> None:
        if self._supervisor:
            self._supervisor.refresh()

    def _poll(self) -> None:
        self._refresh()
        self._next_poll.cancel()
        self._next_poll = self._loop.call_later(_POLL_SECONDS, self._poll)

    def _report_said(self, speech: Speech) -> None:
        self._loop.call_soon(lambda: self.hush() if speech is self._player.speech else None)
