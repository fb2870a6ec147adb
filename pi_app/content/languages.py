"""Finds the installed languages: each is a folder, `languages/CODE/`, in some assets folder."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pi_app.assets import ASSETS
from pi_app.content.catalogue import shared_names
from pi_app.content.family_folder import LANGUAGES, FamilyFolder
from pi_app.content.naming import one_line
from pi_app.content.translations import Translations, catalogue_in
from pi_app.views.words import OwnName, shown, spoken
from wiring.config import ENGLISH, language_code
from wiring.errors import Refusal
from wiring.user_text import printable

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

ENTRY_POINT_GROUP = "buzztower.languages"

# Translators: not "English", but your language's own name for itself, as its menu entry.
_NAME = spoken("English", context="language name")
# Translators: not a word, but the picture beside your language's name, for those who can't read.
# Give the name of a file in pi_app/assets/pictures/colour, without ".svg", such as flag-es.
_PICTURE = shown("flag-en", context="language picture")
_ANY_PICTURE = "icon-language"


class Installed(NamedTuple):
    code: str
    name: str  # shown and said in that language, whichever is in use
    picture: str


class Source(NamedTuple):
    """One language's folder, which may hold a catalogue and `voice/`."""

    code: str
    folder: Path
    game: str = ""  # if it is among a game's assets
    is_familys: bool = False


class Languages:
    """The languages of the family, of these games, of packages and of Buzztower itself."""

    def __init__(self, family: FamilyFolder, assets: Mapping[str, Path]) -> None:
        self.problems: list[str] = []  # with the packages that have been looked at
        self.family = family
        self.assets = assets

    def sources(self, code: str) -> list[Source]:
        """A language's folders, the family's first. Those of `pt` follow those of `pt_BR`."""
        wanted = list(dict.fromkeys([code, code.partition("_")[0]]))
        found = [source for source in self._sources(wanted) if source.code in wanted]
        return sorted(found, key=lambda each: (not each.is_familys, wanted.index(each.code)))

    def codes(self) -> list[str]:
        """English first. No catalogue is read."""
        return [ENGLISH, *sorted({source.code for source in self._sources(None)})]

    def require(self, code: str) -> None:
        """Raise `Refusal`, with the codes that would do, unless this language is installed."""
        if code != ENGLISH and all(source.code != code for source in self.sources(code)):
            codes = ", ".join(self.codes())
            reason = f'the language "{code}" is not installed. These are: {codes}.'
            raise Refusal(" ".join([reason, *dict.fromkeys(self.problems)]))

    def installed(self) -> tuple[Installed, ...]:
        """Each language, as a menu shows it. This reads a catalogue of each, and keeps none."""
        english = Installed(ENGLISH, OwnName(_NAME.message, context=ENGLISH), _PICTURE.message)
        return english, *map(self._described, self.codes()[1:])

    def _described(self, code: str) -> Installed:
        name = picture = ""
        for source in sorted(self.sources(code), key=lambda each: bool(each.game)):
            if not (name and picture) and (path := catalogue_in(source.folder)):
                found = Translations(path)
                if source.code == code:
                    name = name or one_line(found.find(_NAME.message, _NAME.context))
                picture = picture or found.find(_PICTURE.message, _PICTURE.context).strip()
        picture = picture if picture in shared_names() else _ANY_PICTURE
        return Installed(code, OwnName(name or code, context=code), picture)

    def _sources(self, wanted: list[str] | None) -> Iterator[Source]:
        for root in self.family.language_folders:
            yield from (Source(*each, is_familys=True) for each in languages_in(root))
        for folder in (*self._packages(wanted), ASSETS):
            yield from (Source(*each) for each in languages_in(folder / LANGUAGES))
        for game, folder in self.assets.items():
            yield from (Source(*each, game) for each in languages_in(folder / LANGUAGES))

    def _packages(self, wanted: list[str] | None) -> Iterator[Path]:
        """A package whose entry point is named after another language is not imported."""
        from importlib.metadata import entry_points

        for point in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda each: each.value):
            code = language_code(point.name)
            if wanted is None or code is None or code in wanted:
                try:
                    yield _folder_of(point)
                except (Exception, SystemExit) as error:
                    self.problems.append(
                        printable(
                            f"The language package {point.value} could not be loaded: "
                            f"{type(error).__name__}: {error}. Upgrade it, or uninstall it."
                        )
                    )


def languages_in(root: Path) -> Iterator[tuple[str, Path]]:
    """Each language's code and folder, in a `languages` folder."""
    try:
        names = sorted(os.listdir(root))  # noqa: PTH208
    except (OSError, ValueError):
        return
    for name in names:
        code = language_code(name)
        if code and code != ENGLISH and os.path.isdir(root / name):  # noqa: PTH112 - never raises
            yield code, root / name


def _folder_of(point: "EntryPoint") -> Path:
    """An entry point names a package, or the path of a folder. Either holds `languages/`."""
    target = point.load()
    folder = Path(next(iter(target.__path__)) if hasattr(target, "__path__") else target)
    if not (folder / LANGUAGES).is_dir():
        raise FileNotFoundError(f"{folder} has no folder called {LANGUAGES}")
    return folder
