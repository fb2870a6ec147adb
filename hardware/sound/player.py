"""The speaker's blocking calls to the mixer, which run on a worker thread."""

import errno
import logging
from collections import deque
from collections.abc import Callable
from pathlib import Path

from hardware.faults import Fault, brief, join_group
from hardware.sound.mixer import SILENCE, BadClip, Mixer, Music, NoSystemOutput

log = logging.getLogger(__name__)

Speech = deque[Path]  # the clips still to start; each `say` makes a new one

# Music's share of the gain, and the seconds that it takes to get there. It returns slowly, so
# that it stays low between one prompt and the next.
_ALONE = 0.5, 1.5
_UNDER_SPEECH = 0.15, 0.12

_REMEDIES = {
    "usb": "Plug in the USB speaker",
    "hdmi": "Switch on the HDMI screen",
    "jack": "Put dtparam=audio=on in /boot/firmware/config.txt",
    "i2s": "Give the amplifier its dtoverlay line in /boot/firmware/config.txt",
}


class Player:
    """The speaker's `Device`. The loop sets the public attributes; the worker applies them."""

    def __init__(
        self, output: str, mixer: Mixer | None, when_said: Callable[[Speech], None]
    ) -> None:
        self.gain = 1.0
        self.effects: deque[Path] = deque()
        self.preloads: tuple[Path, ...] = ()
        self.speech: Speech | None = None
        self.music: Path | None = None
        self.music_stop_seconds = SILENCE.fade_seconds
        self.may_rest = False  # let go of the card whenever there is nothing to play
        self._output = output
        self._mixer = mixer
        self._when_said = when_said
        self._saying: Speech | None = None
        self._is_resting = False
        self._loaded = 0
        self._bad_clips: set[Path] = set()

    def open(self) -> None:
        self._get_mixer().open(self._output)
        self._is_resting = False
        self._loaded = 0

    def update(self) -> None:
        mixer = self._get_mixer()
        if self._is_resting and self._is_needed():
            self.open()
        mixer.check()
        if not self._is_resting:
            self._play(mixer)
            self._is_resting = not self._is_needed() and mixer.rest()

    def close(self) -> None:
        self.effects.clear()
        if self._mixer:
            self._mixer.close()

    def explain(self, error: OSError) -> Fault:
        if isinstance(error, PermissionError):
            return Fault(
                brief("No access to sound"),
                f"This user may not open the sound card. {join_group('audio')}",
            )
        if isinstance(error, NoSystemOutput):
            return Fault(
                brief("No sound"),
                f"Play is silent: this computer's sound won't open ({error.strerror}). "
                "Choose a speaker or headphones in its sound settings.",
            )
        return Fault(
            brief("No sound"),
            f"Play is silent: the {self._output} output won't open ({error.strerror}). "
            f"{_REMEDIES[self._output]}, or change sound.output in the config.",
        )

    def _get_mixer(self) -> Mixer:
        if self._mixer is None:
            try:
                from hardware.sound.pygame_mixer import PygameMixer
            except ImportError as error:
                raise OSError(errno.ENOENT, f"pygame-ce won't load: {error}") from error
            self._mixer = PygameMixer()
        return self._mixer

    def _is_needed(self) -> bool:
        return bool(
            not self.may_rest
            or self.effects
            or self.speech is not None
            or self._wanted_music().path
        )

    def _play(self, mixer: Mixer) -> None:
        mixer.set_gain(self.gain)
        self._play_effects(mixer)
        mixer.set_music(self._wanted_music())
        self._speak(mixer)
        while self._loaded < len(self.preloads):
            self._try(mixer.load, self.preloads[self._loaded])
            self._loaded += 1
            self._play_effects(mixer)

    def _play_effects(self, mixer: Mixer) -> None:
        while self.effects:
            self._try(mixer.play, self.effects.popleft())

    def _wanted_music(self) -> Music:
        path, gain = self.music, self.gain
        if path is None or not gain:
            return Music(None, 0.0, self.music_stop_seconds)
        share, seconds = _ALONE if self.speech is None else _UNDER_SPEECH
        return Music(path, share * gain, seconds)

    def _speak(self, mixer: Mixer) -> None:
        speech = self.speech
        if speech is not self._saying:
            self._saying = speech
            mixer.hush()
        if speech is not None and not mixer.is_speaking():
            while speech:
                if self._try(mixer.speak, speech.popleft()):
                    return
            self._when_said(speech)

    def _try(self, action: Callable[[Path], None], path: Path) -> bool:
        try:
            action(path)
        except BadClip as error:
            if path not in self._bad_clips:
                self._bad_clips.add(path)
                log.warning("%r is skipped (%s). Save it again as Ogg or WAV.", str(path), error)
            return False
        return True
