"""Finds the recorded clip of a phrase. `scripts/make_voice.py` renders the shipped ones."""

import re
import unicodedata
import zlib
from functools import lru_cache
from pathlib import Path

from pi_app.assets import ASSETS

VOICE = ASSETS / "voice"
SUFFIXES = (".ogg", ".opus", ".wav", ".mp3")  # of two recordings, the earlier kind wins
_LONGEST_NAME = 60


def clip_of(phrase: str, folder: Path | None = None) -> Path | None:
    """The family's own clip from `folder`/clips, else the shipped one, else None."""
    name = name_of(phrase)
    if folder is not None and (own := _own_clips(folder / "clips").get(name)):
        return own
    shipped = shipped_clip(phrase)
    return shipped if shipped.is_file() else None


def shipped_clip(phrase: str) -> Path:
    return VOICE / f"{name_of(phrase)}.opus"


def name_of(phrase: str) -> str:
    """A file name for a phrase, whatever its letter case, spacing or punctuation."""
    plain = re.sub("['’]", "", unicodedata.normalize("NFKC", phrase).casefold())
    name = "-".join(re.findall(r"[^\W_]+", plain))
    if len(name) > _LONGEST_NAME:
        return f"{name[: _LONGEST_NAME - 9].rstrip('-')}-{zlib.crc32(name.encode()):08x}"
    return name


def _own_clips(clips: Path) -> dict[str, Path]:
    try:
        return _list_clips(clips, clips.stat().st_mtime_ns)
    except OSError:
        return {}


@lru_cache(maxsize=1)
def _list_clips(clips: Path, _changed_ns: int) -> dict[str, Path]:
    found = [
        path
        for path in sorted(clips.iterdir())
        # A Mac leaves a hidden twin, ._name.wav, beside each file that it copies.
        if path.suffix.lower() in SUFFIXES and not path.name.startswith(".") and path.is_file()
    ]
    found.sort(key=lambda path: SUFFIXES.index(path.suffix.lower()), reverse=True)
    return {name_of(path.stem): path for path in found}
