"""Music on the real mixer, judged by the samples that SDL's disk driver writes."""

import threading
import time
from unittest.mock import Mock

import numpy as np
import pytest

from hardware.sound import BadClip, cards, opus
from hardware.sound.mixer import Music
from hardware.sound.opus import RATE_HZ, OpusLoop
from hardware.sound.pygame_mixer import PygameMixer, pygame
from pi_app.views.sounds import Effect
from scripts.make_music import FOLDER
from tests.hardware.sound.test_pygame_mixer import steady
from tests.speech import clip_of

TUNE = FOLDER / "day.opus"
BUFFER = 512


def samples_of(data):
    return np.frombuffer(data[: len(data) // 4 * 4], np.int16)[::2].astype(float)


def wait_until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def music_channel():
    return pygame.mixer.Channel(pygame.mixer.get_num_channels() - 1)


@pytest.fixture
def heard(tmp_path):
    return tmp_path / "heard.raw"


@pytest.fixture
def mixer(heard, tmp_path, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(heard))
    assert not cards.is_pi(tmp_path)
    mixer = PygameMixer(tmp_path)
    mixer.open("usb")
    yield mixer
    mixer.close()


def fade_to(mixer, gain):
    mixer.set_music(Music(TUNE, gain, 0.3))
    wait_until(lambda: music_channel().get_busy() and music_channel().get_volume() == gain)


def test_music_has_no_gap_and_is_ducked_smoothly_beside_speech(mixer, heard, tmp_path):
    def listen(seconds):
        size = heard.stat().st_size + seconds * RATE_HZ * 4
        wait_until(lambda: heard.stat().st_size > size)

    for gain in (0.5, 0.125, 0.5):
        fade_to(mixer, gain)
        mixer.speak(steady(tmp_path / f"{gain}.wav", 0, 0.05))
        listen(0.2)
    played = samples_of(heard.read_bytes())
    tune = samples_of(OpusLoop(TUNE).read(len(played) / RATE_HZ))
    size = 2 * len(played)
    start = np.fft.irfft(np.fft.rfft(played, size) * np.fft.rfft(tune, size).conj()).argmax()
    count = (len(played) - start) // BUFFER
    played, tune = (x[: count * BUFFER].reshape(count, -1)[4:] for x in (played[start:], tune))
    gains = (played * tune).sum(1) / (tune * tune).sum(1)
    assert np.abs(played - gains[:, None] * tune).max() < 3  # each buffer is the tune's next
    loud = np.flatnonzero(gains > 0.49)
    ducking = gains[loud[0] : loud[-1]]
    assert ducking.min() == pytest.approx(0.125, abs=0.005)
    assert len(set(ducking.round(2))) > 8
    assert gains[-1] == pytest.approx(0.5, abs=0.005)


def test_a_flood_of_effects_leaves_the_music_its_channel(mixer):
    fade_to(mixer, 0.5)
    for _ in range(20):
        mixer.play(Effect.FANFARE.path)
    assert music_channel().get_sound().get_length() == 0.5
    assert all(pygame.mixer.Channel(number).get_busy() for number in range(8))
    mixer.set_music(Music(None, 0, 0.05))
    wait_until(lambda: not music_channel().get_busy())


def test_one_tune_follows_another(mixer):
    fade_to(mixer, 0.5)
    wait_until(music_channel().get_queue)
    parade = FOLDER / "parade.opus"
    opening = OpusLoop(parade).read(0.5)
    mixer.set_music(Music(parade, 0.5, 0))
    wait_until(lambda: (sound := music_channel().get_sound()) and sound.get_raw() == opening)


def test_closing_ends_the_thread_and_music_plays_again_after_opening(mixer):
    fade_to(mixer, 0.5)
    mixer.close()
    assert "music" not in [thread.name for thread in threading.enumerate()]
    mixer.open("usb")
    fade_to(mixer, 0.25)


def test_a_bad_file_is_logged_once_and_the_next_is_played(mixer, caplog):
    bad = Music(Effect.CAT.path, 0.5, 0)
    mixer.set_music(bad)
    wait_until(lambda: caplog.records)
    fade_to(mixer, 0.5)
    mixer.set_music(bad)
    wait_until(lambda: not music_channel().get_busy())
    (record,) = caplog.records
    assert "cat.ogg" in record.getMessage()


def test_a_file_goes_round_sample_for_sample(mixer):
    clip = clip_of("Fox")
    whole = samples_of(pygame.mixer.Sound(clip).get_raw())
    looped = samples_of(OpusLoop(clip).read(3 * len(whole) / RATE_HZ))
    assert np.abs(looped - np.tile(whole, 3)).max() < 20  # the decoder's dither


@pytest.mark.parametrize("length", [0, 30, 200])
def test_a_file_that_is_cut_short_is_a_bad_clip(tmp_path, length):
    path = tmp_path / "cut.opus"
    path.write_bytes(TUNE.read_bytes()[:length])
    with pytest.raises(BadClip):
        OpusLoop(path).read(1)


@pytest.mark.parametrize("frames", [0, -1], ids=["empty", "damaged"])
def test_a_file_that_gives_no_samples_is_not_read_for_ever(monkeypatch, frames):
    library = Mock(op_read_stereo=Mock(side_effect=[frames] * 2), op_raw_seek=lambda *_: 0)
    monkeypatch.setattr(opus, "_library", lambda: library)
    with pytest.raises(BadClip, match="damaged or empty"):
        OpusLoop(FOLDER / "any.opus").read(0.1)
