"""Reads the family's folder once, so that nothing done to it later can change a game."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from pi_app.content.naming import key_of
from wiring.errors import Refusal
from wiring.user_text import printable, read_text

if TYPE_CHECKING:
    from pi_app.content.photos import Photo

MOST_PHOTOS = 36
CLIPS = "clips"
LANGUAGES = "languages"
HIDDEN = "its name starts with a dot, which hides it."

_USUAL = {".png", ".jpg", ".jpeg"}
# Version 0.1.0 passed these over, so its kits were printed without them, and its folders may hold
# any number of them in any state. One that can't be used therefore spoils nothing.
_RARE = {".jfif", ".jif", ".jpe"}
_UNREADABLE = {".avif", ".bmp", ".gif", ".heic", ".heif", ".svg", ".tif", ".tiff", ".webp"}


class FamilyFolder:
    """What the folder held when it was read. It can be pickled, and reading it never raises.

    An empty `path`, as in a config, is no folder. `before_photo` is called ahead of each slow step.
    """

    def __init__(
        self, path: Path | str | None, before_photo: Callable[[], None] = lambda: None
    ) -> None:
        self.path = Path(path) if path else None
        self.photos: dict[str, Photo] = {}
        self.problems: list[str] = []  # each makes it a bad folder
        self.passed_over: dict[Path, str] = {}  # with the reason
        self.clip_folders: list[Path] = []
        self.language_folders: list[Path] = []  # each holds a folder for each language
        self.other_files: list[Path] = []  # which a game may read
        self.texts: dict[Path, str | Refusal] = {}  # those that one has
        self.stamp = stamp_of(self.path) if self.path else None
        if self.path:
            self._read_photos(self._sort(self.path), before_photo)

    @property
    def usual_photos(self) -> list[str]:
        """The names of those from `.png`, `.jpg` and `.jpeg` files."""
        return [name for name, photo in self.photos.items() if photo.path.suffix.lower() in _USUAL]

    def text_of(self, path: Path, max_bytes: int) -> str:
        """As it was when first asked for, and so is a `Refusal`."""
        if path not in self.texts:
            try:
                _require_file(path)
                self.texts[path] = read_text(path, max_bytes=max_bytes)
            except Refusal as refusal:
                self.texts[path] = Refusal(printable(str(refusal)))
        if isinstance(text := self.texts[path], Refusal):
            raise Refusal(*text.args)
        return text

    def _sort(self, folder: Path) -> list[Path]:
        """Sets aside all that is no picture, and returns the pictures."""
        try:
            paths = sorted(folder.iterdir())
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or "not a folder's name"
            self._refuse(f"{folder}: {cause}. Check `folder` under [pictures] in the config.")
            return []
        self.clip_folders = [folder / CLIPS]  # even if it is made later
        pictures = []
        for path in paths:
            if path.name.startswith("."):
                self.passed_over[path] = HIDDEN
            elif os.path.isdir(path):  # noqa: PTH112 - `Path.is_dir` raises if it may not look
                self._sort_folder(path)
            elif path.suffix.lower() in _UNREADABLE:
                self._refuse(
                    f"{path}: only PNG and JPEG can be shown. Save it as one, or remove it."
                )
            elif path.suffix.lower() in _USUAL | _RARE:
                pictures.append(path)
            else:
                self.other_files.append(path)
        return pictures

    def _sort_folder(self, path: Path) -> None:
        if path.name.lower() == LANGUAGES:
            self.language_folders.append(path)
        elif path.name.lower() != CLIPS:
            self.passed_over[path] = (
                f"no folder but {CLIPS} is read, and {LANGUAGES}. Move its files out."
            )
        elif not _is_same(path, path.with_name(CLIPS)):
            self.clip_folders.append(path)

    def _read_photos(self, paths: list[Path], before_photo: Callable[[], None]) -> None:
        usual = [path for path in paths if path.suffix.lower() in _USUAL]
        if len(usual) > MOST_PHOTOS:
            self._refuse(
                f"{self.path}: {len(paths)} pictures, but the tiles have room for {MOST_PHOTOS}. "
                "Take some out."
            )
            return
        for path in sorted(paths, key=lambda path: path not in usual):
            before_photo()
            try:
                self._add_photo(path)
            except Refusal as refusal:
                if path in usual:
                    self._refuse(str(refusal))
                else:
                    self.passed_over[path] = str(refusal).removeprefix(f"{path}: ")
        self.photos = dict(sorted(self.photos.items()))

    def _add_photo(self, path: Path) -> None:
        from pi_app.content.photos import Photo

        key = key_of(path.stem)
        if not key:
            raise Refusal(f"{path}: the name has no letters. Name the file after what it shows.")
        name = f"own_{key}"  # No packaged name has an underscore.
        if name in self.photos:
            raise Refusal(f"{path}: another picture has the same name. Rename one of them.")
        if len(self.photos) == MOST_PHOTOS:
            raise Refusal(f"{path}: the tiles have room for {MOST_PHOTOS} pictures. Take one out.")
        _require_file(path)
        self.photos[name] = Photo(path)

    def _refuse(self, problem: str) -> None:
        self.problems.append(printable(problem))


def stamp_of(folder: Path) -> frozenset[tuple[str, int, int]] | None:
    """Differs once a file in the folder itself is added, changed or removed. None if it is gone."""
    try:
        with os.scandir(folder) as entries:
            files = [each for each in entries if each.is_file() and not each.name.startswith(".")]
        return frozenset(
            (each.name, each.stat().st_size, each.stat().st_mtime_ns) for each in files
        )
    except (OSError, ValueError):
        return None


def _require_file(path: Path) -> None:
    # Opening a named pipe would wait for ever.
    if not os.path.isfile(path):  # noqa: PTH113 - `Path.is_file` raises if it may not look
        raise Refusal(f"{path}: not a file that can be read. Check its link and its permissions.")


def _is_same(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False
