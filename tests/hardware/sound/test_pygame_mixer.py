import array
import os
import shutil
import signal
import subprocess
import sys
import time
import wave
from contextlib import closing
from pathlib import Path

import pytest

from hardware.sound import BadClip, Speaker, cards, levels
from hardware.sound.pygame_mixer import PygameMixer, pygame
from pi_app.views.sounds import Effect
from tests.hardware.bench import Bench
from tests.speech import clip_of
from wiring.config import Sound

# Plays an effect and then two clips through the real loop and SDL, and ends by SIGTERM.
RECITAL = """
import os, signal, sys
from pathlib import Path
from hardware.faults import Faults
from hardware.loop import Loop
from hardware.sound import Speaker
from wiring.config import Sound

loop = Loop()
speaker = Speaker(loop, Sound(), Faults())
speaker.volume = 10
effect, *speech = map(Path, sys.argv[1:])
speaker.play(effect)
speaker.say(speech)
listen = lambda: loop.call_later(0.01, listen) if speaker.is_speaking else loop.stop()
listen()
loop.call_later(20, loop.stop)
loop.run()
os.kill(os.getpid(), signal.SIGTERM)
loop.sleep(5)
"""


def steady(path, level, seconds):
    with wave.open(str(path), "wb") as clip:
        clip.setparams((1, 2, 48_000, 0, "NONE", ""))
        clip.writeframes(array.array("h", [level] * round(48_000 * seconds)).tobytes())
    return path


def add_card(root, number, name, bus="platform", stream="p"):
    card = root / f"sys/class/sound/card{number}"
    (card / f"pcmC{number}D0{stream}").mkdir(parents=True)
    (card / "device").mkdir()
    (card / "device/subsystem").symlink_to(root / "sys/bus" / bus)
    (card / "id").write_text(f"{name}\n")
    (root / f"dev/snd/controlC{number}").touch()
    return card


@pytest.fixture
def pi(tmp_path, monkeypatch):
    monkeypatch.setenv("AUDIODEV", "")
    (tmp_path / "dev/snd").mkdir(parents=True)
    (tmp_path / "sys/firmware/devicetree/base").mkdir(parents=True)
    (tmp_path / "sys/firmware/devicetree/base/model").write_text("Raspberry Pi 4 Model B\0")
    add_card(tmp_path, 0, "Headphones")
    add_card(tmp_path, 1, "vc4hdmi0")
    add_card(tmp_path, 2, "vc4hdmi1")
    add_card(tmp_path, 3, "Webcam", "usb", stream="c")
    add_card(tmp_path, 4, "MAX98357A")
    yield tmp_path
    pygame.mixer.quit()


def test_sdl_is_given_every_sample_and_lets_sigterm_through(tmp_path):
    clips = [steady(tmp_path / f"{n}.wav", 1000 * n, 0.1) for n in (1, 2, 4)]
    clips.append(steady(tmp_path / "silence.wav", 0, 0.5))  # pushes the rest out of SDL's buffer
    heard = tmp_path / "heard.raw"
    sdl = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(heard)}
    done = subprocess.run(
        [sys.executable, "-c", RECITAL, *clips], env=os.environ | sdl, stdout=subprocess.PIPE
    )
    assert (done.returncode, done.stdout) == (-signal.SIGTERM, b"")
    samples = array.array("h", heard.read_bytes())
    assert sum(samples) == pytest.approx(7000 * 4800 * 2, rel=0.02)


def test_alsa_keeps_its_complaints_out_of_the_log(tmp_path):
    clip = steady(tmp_path / "clip.wav", 0, 0.1)
    sdl = {"SDL_AUDIODRIVER": "alsa", "AUDIODEV": "no-such-device"}
    done = subprocess.run(
        [sys.executable, "-c", RECITAL, clip, clip], env=os.environ | sdl, capture_output=True
    )
    (line,) = done.stderr.splitlines()
    assert line.startswith(b"Play is silent")


@pytest.mark.parametrize(
    ("output", "names"),
    [
        ("usb", ["Speaker"]),
        ("hdmi", ["vc4hdmi0", "vc4hdmi1"]),
        ("jack", ["Headphones"]),
        ("i2s", ["MAX98357A"]),
    ],
)
def test_each_output_finds_its_own_card(pi, output, names):
    add_card(pi, 5, "Speaker", "usb")
    assert cards.devices_for(output, pi) == [f"sysdefault:CARD={name}" for name in names]


def test_the_firmwares_hdmi_card_is_not_taken_for_an_amplifier(pi):
    add_card(pi, 5, "b1")
    assert cards.devices_for("i2s", pi) == ["sysdefault:CARD=MAX98357A"]
    assert "sysdefault:CARD=b1" in cards.devices_for("hdmi", pi)


def test_a_pi_never_plays_through_another_output_than_the_configs(pi):
    with pytest.raises(OSError, match="no such sound card"):
        PygameMixer(pi).open("usb")


def test_a_laptop_with_no_sound_is_sent_to_its_own_settings(tmp_path, monkeypatch):
    def refuse(**options):
        raise pygame.error("no device")

    monkeypatch.setattr(pygame.mixer, "init", refuse)
    bench = Bench()
    Speaker(bench.loop, Sound(), bench.faults, PygameMixer(tmp_path))
    bench.wait(1)
    assert bench.faults.open["sound"].detail == (
        "Play is silent: this computer's sound won't open (no device). "
        "Choose a speaker or headphones in its sound settings."
    )


def test_a_card_that_this_user_may_not_open_is_a_matter_of_permission(pi, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(PermissionError):
        PygameMixer(pi).open("jack")


def test_an_unplugged_card_is_noticed(pi):
    card = add_card(pi, 5, "Speaker", "usb")
    mixer = PygameMixer(pi)
    mixer.open("usb")
    assert os.environ["AUDIODEV"] == "sysdefault:CARD=Speaker"
    mixer.check()
    shutil.rmtree(card)
    os.utime(pi / "dev/snd", (0, 0))
    with pytest.raises(OSError, match="came or went"):
        mixer.check()


def test_when_another_card_comes_the_effects_are_decoded_again_with_no_fault(pi, monkeypatch):
    decoded, sound = [], pygame.mixer.Sound
    monkeypatch.setattr(pygame.mixer, "Sound", lambda path: decoded.append(path) or sound(path))
    bench = Bench()
    Speaker(bench.loop, Sound(output="jack"), bench.faults, PygameMixer(pi)).preload(
        [Effect.CAT.path]
    )
    bench.wait(1)
    os.utime(pi / "dev/snd", (0, 0))
    bench.wait(5)
    assert (decoded, bench.faults.open) == ([Effect.CAT.path] * 2, {})


def test_a_device_that_will_not_open_is_an_os_error(pi, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(pi / "no such folder/heard.raw"))
    with pytest.raises(OSError, match="heard"):
        PygameMixer(pi).open("hdmi")


@pytest.mark.parametrize("suffix", [".wav", ".ogg", ".opus", ".mp3"])
def test_a_clip_is_spoken_whatever_its_name_claims(pi, suffix):
    mixer = PygameMixer(pi)
    mixer.open("jack")
    for real in (clip_of("Fox"), Effect.CAT.path, steady(pi / "real.wav", 1, 1)):
        mixer.speak(shutil.copy(real, pi / f"{real.stem}-copy{suffix}"))
        assert mixer.is_speaking()
        mixer.hush()
        assert not mixer.is_speaking()


@pytest.mark.parametrize("content", [None, b"", b"RIFF", b"not sound" * 100])
@pytest.mark.parametrize("suffix", [".wav", ".ogg", ".opus", ".mp3"])
def test_a_broken_file_is_a_bad_clip_not_a_lost_speaker(pi, content, suffix):
    clip = pi / f"clip{suffix}"
    if content is not None:
        clip.write_bytes(content)
    mixer = PygameMixer(pi)
    mixer.open("jack")
    for action in (mixer.play, mixer.speak):
        with pytest.raises(BadClip):
            action(clip)


def test_an_effect_that_was_decoded_before_a_rest_is_heard_whole_after_it(tmp_path, monkeypatch):
    heard, effect = tmp_path / "heard.raw", steady(tmp_path / "effect.wav", 1000, 0.05)
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(heard))
    pygame.mixer.quit()
    with closing(PygameMixer(tmp_path)) as mixer:
        mixer.open("usb")
        mixer.load(effect)
        effect.unlink()
        assert (mixer.rest(), pygame.mixer.get_init()) == (True, None)
        mixer.check()
        mixer.open("usb")
        mixer.play(effect)
        while not mixer.rest():
            time.sleep(0.005)
    assert sum(array.array("h", heard.read_bytes())) == pytest.approx(1000 * 2400 * 2, rel=0.02)


def test_a_resting_mixer_notices_a_change_of_cards(pi):
    with closing(PygameMixer(pi)) as mixer:
        mixer.open("jack")
        assert mixer.rest()
        os.utime(pi / "dev/snd", ns=(1, 1))
        with pytest.raises(OSError, match="came or went"):
            mixer.check()


def test_the_first_hdmi_socket_that_opens_is_used_and_only_the_service_sets_its_level(
    pi, monkeypatch
):
    levelled = []
    monkeypatch.setattr(levels, "set_first_level", lambda *facts: levelled.append(facts))
    for state in ("", "/state"):
        monkeypatch.setenv("STATE_DIRECTORY", state)
        with closing(PygameMixer(pi)) as mixer:
            mixer.open("hdmi")
            assert mixer.rest()
            mixer.open("hdmi")
    assert levelled == [("vc4hdmi0", "hdmi", Path("/state/sound-cards"), pi)]


def test_a_clip_is_not_blamed_for_a_mixer_that_has_closed(pi):
    mixer = PygameMixer(pi)
    mixer.open("jack")
    pygame.mixer.quit()
    with pytest.raises(OSError, match="not initialized"):
        mixer.load(Effect.CAT.path)


def test_without_pygame_play_is_silent_and_the_cause_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "hardware.sound.pygame_mixer", None)
    bench = Bench()
    speaker = Speaker(bench.loop, Sound(), bench.faults, None)
    bench.wait(1)
    speaker.close()
    assert "pygame-ce won't load" in bench.faults.open["sound"].detail
