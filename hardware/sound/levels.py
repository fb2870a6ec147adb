"""Gives a card a sensible level, where ALSA has left it muted, faint or at full."""

import logging
import re
import subprocess
from pathlib import Path

log = logging.getLogger(__name__)

# In percent as alsamixer shows them. A television has a volume of its own, so it gets the lot.
# An I2S amplifier is left alone: it has no mixer, or enough power to do harm.
_LEVELS = {"usb": 80, "jack": 80, "hdmi": 100}
_FAINT = 50
# Not Mic or Line, whose playback would feed the room back to the speaker.
_OUTPUTS = ("Master", "PCM", "Speaker", "Headphone", "Headset", "HDMI", "Line Out")
_PATIENCE_SECONDS = 5


def set_first_level(card: str, output: str, notes: Path, root: Path) -> None:
    """Mend the level of the card with this id, unless it may be its owner's choice.

    That is any level in between, any change since the card appeared, and whatever ALSA has saved
    since it first did. A file in `notes` remembers the card.
    """
    if output not in _LEVELS:
        return
    note = notes / card
    try:
        appearance = _appearance(card, root)
        if note.exists() and (note.read_text() == appearance or _is_saved_since(note, root)):
            return
        _mend(card, _LEVELS[output])
        notes.mkdir(exist_ok=True)
        note.write_text(appearance)
    except (OSError, subprocess.SubprocessError) as error:
        log.warning("The sound card's level is left as it is (%s). Set it with alsamixer.", error)


def _appearance(card: str, root: Path) -> str:
    """Differs after a boot or a replug, when a level that was never saved is forgotten."""
    boot = (root / "proc/sys/kernel/random/boot_id").read_text().strip()
    name = (root / "proc/asound" / card).readlink().name
    return f"{boot} {(root / 'sys/class/sound' / name).stat().st_ino}"


def _is_saved_since(note: Path, root: Path) -> bool:
    saved = root / "var/lib/alsa/asound.state"
    return (
        saved.exists()
        and saved.stat().st_mtime > note.stat().st_mtime
        and f"state.{note.name} {{" in saved.read_text(errors="replace")
    )


def _mend(card: str, level: int) -> None:
    controls = _amixer(card, "scontents").split("Simple mixer control ")[1:]
    for control in controls:
        name, _, state = control.partition("\n")
        # A USB speaker may call its only control anything.
        if len(controls) > 1 and name.rpartition(",")[0].strip("'") not in _OUTPUTS:
            continue
        playback = "".join(re.findall(r": (?:Playback )?((?:-?\d+ )?\[[^C\n]*)", state))
        loudest = max(map(int, re.findall(r"\[(\d+)%\]", playback)), default=level)
        changes = ["unmute"] if "[off]" in playback and "[on]" not in playback else []
        if loudest < _FAINT or level < loudest == 100:
            changes.append(f"{level}%")
        if changes:
            _amixer(card, "sset", name, "playback", *changes)
            log.info("The sound card's %s is set: %s.", name, ", ".join(changes))


def _amixer(card: str, *words: str) -> str:
    return subprocess.run(
        ["amixer", "--mapped-volume", "--device", f"hw:{card}", *words],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
        check=True,
        timeout=_PATIENCE_SECONDS,
    ).stdout
