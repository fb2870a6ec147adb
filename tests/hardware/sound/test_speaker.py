import subprocess
import sys
from pathlib import Path

import pytest

from hardware.mock.mixer import MockMixer
from hardware.sound import Speaker
from hardware.sound.speaker import REST_SECONDS
from tests.hardware.bench import Bench
from wiring import config

DING, ONE, TWO, THREE, TUNE = map(Path, ["ding", "one", "two", "three", "tune"])


class Room(Bench):
    def __init__(self, output="usb", **mixer_options):
        super().__init__()
        self.mixer = MockMixer(self.loop, **mixer_options)
        self.speaker = Speaker(self.loop, config.Sound(output=output), self.faults, self.mixer)

    def wait_for_quiet(self):
        """The time at which speech ends."""
        while self.speaker.is_speaking:
            assert self.loop.now_us() < 10_000_000
            self.wait(0.01)
        return self.loop.now_us() / 1e6


@pytest.fixture
def room():
    return Room()


def test_an_effect_plays_at_once_and_over_speech(room):
    room.speaker.say([ONE])
    room.wait(0.5)
    room.speaker.play(DING)
    room.wait(0)
    assert list(room.mixer.played) == [DING]
    assert room.mixer.is_speaking()


def test_clips_are_spoken_in_a_row(room):
    room.speaker.say([ONE, TWO])
    assert room.speaker.is_speaking
    room.wait(0.9)
    assert list(room.mixer.spoken) == [ONE]
    assert room.wait_for_quiet() == pytest.approx(2.05, abs=0.06)
    assert list(room.mixer.spoken) == [ONE, TWO]


def test_new_speech_replaces_the_old(room):
    room.speaker.say([ONE, TWO])
    room.wait(0.5)
    room.speaker.hush()
    room.speaker.say([THREE])
    assert room.wait_for_quiet() == pytest.approx(1.5, abs=0.06)
    room.wait(5)
    assert list(room.mixer.spoken) == [ONE, THREE]


def test_a_hush_cuts_speech_short(room):
    room.speaker.say([ONE, TWO])
    room.wait(0.5)
    room.speaker.hush()
    room.wait(0)
    assert not room.mixer.is_speaking()
    assert not room.speaker.is_speaking
    room.wait(5)
    assert list(room.mixer.spoken) == [ONE]


def test_the_volume_runs_from_silence_to_ten(room):
    room.speaker.volume = 99
    room.speaker.say([ONE])
    room.wait(0.1)
    assert (room.speaker.volume, room.mixer.gain) == (10, 1)
    room.speaker.volume = -1
    room.speaker.play(DING)
    room.wait(0.1)
    assert (room.speaker.volume, room.speaker.is_speaking, list(room.mixer.played)) == (
        0,
        False,
        [],
    )


def test_a_mixer_that_fails_twice_gives_silent_play_and_then_sound(caplog):
    room = Room(failures=2)
    room.speaker.preload([DING])
    for _ in range(2):
        room.speaker.play(ONE)
        room.speaker.say([ONE])
        room.wait(1)
        assert not room.speaker.is_speaking
    assert "USB speaker" in room.fault.detail
    room.wait(5)
    room.speaker.play(TWO)
    room.wait(0)
    assert (list(room.mixer.played), list(room.mixer.spoken)) == ([TWO], [])
    assert DING in room.mixer.loaded
    assert (room.faults.open, len(caplog.records)) == ({}, 1)


def test_a_speaker_lost_in_mid_sentence_falls_quiet_and_comes_back(room, caplog):
    room.speaker.preload([DING])
    room.speaker.say([ONE, TWO])
    room.wait(0.5)
    room.mixer.is_plugged = False
    assert room.wait_for_quiet() == pytest.approx(0.55, abs=0.06)
    room.wait(30)
    room.mixer.is_plugged = True
    room.wait(8)
    room.speaker.say([THREE])
    room.wait(0)
    assert (list(room.mixer.spoken), room.mixer.loaded) == ([ONE, THREE], {DING})
    assert len(caplog.records) == 1


def test_music_gives_way_to_speech_and_follows_the_volume(room):
    room.speaker.volume = 10
    room.speaker.play_music(TUNE)
    room.wait(0)
    assert (room.mixer.music, room.mixer.music_gain) == (TUNE, 0.5)
    room.speaker.say([ONE, TWO])
    for _ in range(39):
        room.wait(0.05)
        assert room.mixer.music_gain == 0.15
    room.speaker.volume = 5
    room.wait(1)
    assert room.mixer.music_gain == 0.125
    room.speaker.volume = 0
    room.wait(0)
    assert room.mixer.music is None


def test_a_change_of_music_leaves_speech_its_pace():
    room = Room(clip_seconds=1.01)
    room.speaker.say([ONE, TWO])
    room.wait(1.02)
    room.speaker.play_music(TUNE)
    room.wait(0.02)
    assert list(room.mixer.spoken) == [ONE]
    room.wait(0.02)
    assert (list(room.mixer.spoken), room.mixer.music) == ([ONE, TWO], TUNE)
    assert not room.mixer.played


def test_music_comes_back_with_the_speaker(room):
    room.speaker.play_music(TUNE)
    room.wait(1)
    room.mixer.is_plugged = False
    room.wait(30)
    assert room.mixer.music is None
    room.mixer.is_plugged = True
    room.wait(8)
    assert room.mixer.music == TUNE


def test_no_permission_names_the_group(room):
    room.mixer.is_permitted = False
    room.wait(1)
    assert "group audio" in room.fault.detail


def test_a_clip_that_will_not_play_is_skipped_and_logged_once(room, caplog):
    room.mixer.bad_clips.add(ONE)
    for _ in range(3):
        room.speaker.say([ONE, TWO])
        room.wait(2)
    assert list(room.mixer.spoken) == [TWO] * 3
    assert (room.faults.open, len(caplog.records)) == ({}, 1)


def test_with_sound_off_the_mixer_is_left_alone():
    room = Room("none")
    room.speaker.play(DING)
    room.speaker.say([ONE])
    room.loop.run()
    assert (room.mixer.is_open, room.speaker.is_speaking) == (False, False)


def test_closing_leaves_nothing_running(room):
    room.speaker.say([ONE])
    room.wait(0.1)
    room.speaker.close()
    room.loop.run()
    assert (room.mixer.is_open, room.speaker.is_speaking) == (False, False)


def test_importing_the_drivers_loads_no_heavy_library():
    probe = "import sys, hardware.oled, hardware.servos, hardware.sound; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", probe], text=True).split()
    assert not {"pygame", "PIL", "luma.oled", "smbus2"} & set(modules)


@pytest.fixture
def resting(room):
    room.wait(REST_SECONDS - 1)
    assert not room.mixer.is_resting
    room.wait(1)
    assert room.mixer.is_resting
    return room


def test_a_touch_opens_the_card_until_it_is_left_alone_again(resting):
    resting.speaker.wake()
    resting.wait(REST_SECONDS - 1)
    assert not resting.mixer.is_resting
    resting.wait(1)
    assert resting.mixer.is_resting


def test_a_resting_speaker_plays_everything_and_then_rests_again(resting):
    speaker, mixer = resting.speaker, resting.mixer
    speaker.play(DING)
    resting.wait(0)
    speaker.say([ONE, TWO])
    resting.wait(1.9)
    assert (list(mixer.played), list(mixer.spoken), mixer.is_resting) == ([DING], [ONE, TWO], False)
    resting.wait(0.3)
    assert mixer.is_resting
    speaker.play_music(TUNE)
    resting.wait(60)
    assert (mixer.music, mixer.is_resting) == (TUNE, False)
    speaker.stop_music()
    resting.wait(0)
    assert (mixer.is_resting, resting.faults.open) == (True, {})


def test_an_effect_opens_a_resting_card_only_after_the_job_that_asked_for_it(resting):
    resting.speaker.play(DING)
    played_by_then = []
    resting.loop.call_soon(lambda: played_by_then.extend(resting.mixer.played))
    resting.wait(0)
    assert (played_by_then, list(resting.mixer.played)) == ([], [DING])


def test_a_card_that_is_kept_awake_stays_open(resting):
    resting.speaker.keep_awake(True)
    resting.speaker.wake()
    resting.wait(3 * REST_SECONDS)
    assert not resting.mixer.is_resting
    resting.speaker.keep_awake(False)
    resting.wait(REST_SECONDS)
    assert resting.mixer.is_resting


@pytest.mark.parametrize("output", ["hdmi", "i2s"])
def test_an_output_that_would_clip_or_pop_never_rests(output):
    room = Room(output)
    room.wait(3 * REST_SECONDS)
    assert (room.mixer.is_open, room.mixer.is_resting) == (True, False)


def test_a_resting_card_is_missed_and_found_again(resting):
    resting.mixer.is_plugged = False
    resting.wait(5)
    assert resting.fault.brief == "No sound"
    resting.mixer.is_plugged = True
    resting.wait(12)
    assert (resting.faults.open, resting.mixer.is_resting) == ({}, True)
    resting.speaker.play(DING)
    resting.wait(0)
    assert list(resting.mixer.played) == [DING]
