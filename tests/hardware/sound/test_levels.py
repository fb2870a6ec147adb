import os
import subprocess

import pytest

from hardware.sound.levels import set_first_level


def control(name, percent, switch="on"):
    """As `amixer scontents` prints one that also records."""
    return (
        f"Simple mixer control '{name}',0\n"
        "  Capabilities: pvolume cvolume pswitch cswitch\n"
        "  Limits: Playback 0 - 256 Capture 0 - 16\n"
        f"  Mono: Playback -40 [{percent}%] [-0.50dB] [{switch}] Capture 16 [100%] [0.00dB] [off]\n"
    )


class Pi:
    """A made-up tree with one card, and an amixer that notes what it is told."""

    def __init__(self, root):
        self.root, self.controls, self.told = root, "", []
        for folder in ("proc/sys/kernel/random", "proc/asound", "sys/class/sound/card3"):
            (root / folder).mkdir(parents=True)
        (root / "proc/asound/Speaker").symlink_to("card3")
        self.boot("first")

    def boot(self, name):
        (self.root / "proc/sys/kernel/random/boot_id").write_text(name)

    def save(self, card, *, when):
        saved = self.root / "var/lib/alsa/asound.state"
        saved.parent.mkdir(parents=True, exist_ok=True)
        saved.write_text(f"state.{card} {{\n}}\n")
        os.utime(saved, (when, when))

    def amixer(self, command, **_):
        if "sset" in command:
            name, _, *changes = command[command.index("sset") + 1 :]
            self.told.append(" ".join([name, *changes]))
        return subprocess.CompletedProcess(command, 0, self.controls)

    def open(self, controls, output="usb"):
        self.controls, self.told = controls, []
        set_first_level("Speaker", output, self.root / "notes", self.root)
        return self.told


@pytest.fixture
def pi(tmp_path, monkeypatch):
    pi = Pi(tmp_path)
    monkeypatch.setattr(subprocess, "run", pi.amixer)
    return pi


@pytest.mark.parametrize(
    ("output", "controls", "told"),
    [
        ("usb", control("PCM", 100), ["'PCM',0 80%"]),
        ("usb", control("Speaker", 0, "off"), ["'Speaker',0 unmute 80%"]),
        ("usb", control("Speaker", 60, "off"), ["'Speaker',0 unmute"]),
        ("usb", control("Mic", 0, "off") + control("Speaker", 60), []),
        ("usb", control("Acme Boom", 10), ["'Acme Boom',0 80%"]),
        ("jack", control("PCM", 40), ["'PCM',0 80%"]),
        ("hdmi", control("PCM", 40), ["'PCM',0 100%"]),
        ("hdmi", control("PCM", 100), []),
        ("hdmi", "", []),
        ("i2s", control("Master", 10), []),
    ],
)
def test_only_a_muted_faint_or_full_output_is_changed(pi, output, controls, told):
    assert pi.open(controls, output) == told


def test_what_the_owner_sets_afterwards_is_kept(pi):
    pi.open(control("PCM", 100))
    assert pi.open(control("PCM", 5)) == []


@pytest.mark.parametrize(
    ("card", "when", "is_kept"),
    [("Speaker", 2**33, True), ("Speaker", 1, False), ("Another", 2**33, False)],
    ids=["saved since", "saved before", "never saved"],
)
def test_after_a_boot_only_a_level_saved_since_is_the_owners(pi, card, when, is_kept):
    pi.open(control("PCM", 5))
    pi.save(card, when=when)
    pi.boot("second")
    assert pi.open(control("PCM", 5)) == ([] if is_kept else ["'PCM',0 80%"])


def test_without_amixer_it_says_so_and_tries_again_next_time(pi, monkeypatch, caplog):
    def missing(*_, **__):
        raise FileNotFoundError("amixer")

    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "run", missing)
        pi.open(control("PCM", 5))
    assert "alsamixer" in caplog.text
    assert pi.open(control("PCM", 5))
