"""Finds the pictures, sounds, music and voice clips in one game's own folder."""

import os
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path

from pi_app.content.labels import read_labels
from pi_app.content.voice import SUFFIXES, clips_in


class GameAssets:
    """A folder with any of `pictures/`, `outlines/`, `sounds/`, `music/`, `voice/`, `labels.txt`.

    Each is listed once, when it is first needed. One that is missing is empty.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @cached_property
    def pictures(self) -> Mapping[str, Path]:
        return _Files(self.folder / "pictures", (".svg", ".png"))

    @cached_property
    def outlines(self) -> Mapping[str, Path]:
        return _Files(self.folder / "outlines", (".png",))

    @cached_property
    def sounds(self) -> Mapping[str, Path]:
        return _Files(self.folder / "sounds", SUFFIXES)

    @cached_property
    def music(self) -> Mapping[str, Path]:
        return _Files(self.folder / "music", (".opus",))

    @cached_property
    def clips(self) -> Mapping[str, Path]:
        return clips_in(self.folder / "voice")

    def label(self, picture: str) -> str:
        return self._labels.get(picture) or picture.replace("-", " ")

    @cached_property
    def _labels(self) -> dict[str, str]:
        path = self.folder / "labels.txt"
        return read_labels(path, self.pictures) if path.is_file() else {}


class _Files(Mapping[str, Path]):
    """A folder's files, by name. Making hundreds of paths at once would slow the start."""

    def __init__(self, folder: Path, suffixes: tuple[str, ...]) -> None:
        self._folder = folder
        try:
            files = sorted(os.listdir(folder))  # noqa: PTH208
        except OSError:
            files = []
        self._files = {
            file.rpartition(".")[0]: file
            for file in files
            if file.lower().endswith(suffixes) and not file.startswith(".")
        }

    def __getitem__(self, name: str) -> Path:
        return self._folder / self._files[name]

    def __contains__(self, name: object) -> bool:
        return name in self._files

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)
