"""Names each file in the family's folder that nothing uses, with the reason."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from pi_app.content import voice
from pi_app.content.family_folder import CLIPS, HIDDEN, FamilyFolder
from wiring.user_text import nearest, printable

_KINDS = ", ".join(voice.SUFFIXES[:-1]) + f" or {voice.SUFFIXES[-1]}"
_UNKNOWN = "nothing asks for it while a game can't read the folder. Mend that first."
_OTHER_SOUNDS = (".3gp", ".aac", ".aif", ".aiff", ".amr", ".caf", ".flac", ".m4a", ".wma")


def unused_files(family: FamilyFolder, phrases: Iterable[str], *, is_read: bool) -> dict[str, str]:
    """The reasons, by each file's name within the folder. Both are safe to print.

    `is_read` says that every game has read its files. `phrases` gives all that can be said,
    and is read only as far as is needed.
    """
    if family.path is None:
        return {}
    why_unsaid = judge_of_names(phrases, "" if is_read else _UNKNOWN)
    unread = (path for path in family.other_files if path not in family.texts)
    reasons = {
        **family.passed_over,
        **{path: _why_unread(path) if is_read else _UNKNOWN for path in unread},
        **dict(_unused_clips(family.clip_folders, why_unsaid)),
        **dict(_unused_languages(family.language_folders)),
    }
    return {
        printable(path.relative_to(family.path).as_posix()): printable(reason)
        for path, reason in sorted(reasons.items())
    }


def judge_of_names(phrases: Iterable[str], reason: str = "") -> Callable[[Path], str]:
    """Gives why a recording is never said, or "". `reason` replaces the advice on its name."""
    known: set[str] = set()
    more = map(voice.clip_name, phrases)

    def why_unsaid(path: Path) -> str:
        name = voice.name_of(path)
        while name not in known and (other := next(more, None)) is not None:
            known.add(other)
        if name in known:
            return ""
        near = nearest(name, known)
        remedy = f"Did you mean {near}{path.suffix}?" if near else "Name it after its phrase."
        return reason or f"the cabinet never says this. {remedy}"

    return why_unsaid


def _why_unread(path: Path) -> str:
    if path.suffix.lower() in (*voice.SUFFIXES, *_OTHER_SOUNDS):
        return f"a recording belongs in {CLIPS}/, as a {_KINDS} file."
    return "its name doesn't end in .png, .jpg, .jpeg or .jfif, and no game reads a file so named."


def _unused_clips(
    folders: list[Path], why_unsaid: Callable[[Path], str]
) -> Iterator[tuple[Path, str]]:
    chosen = voice.family_clips(folders)
    for folder in folders:
        try:
            for path in sorted(folder.iterdir()):
                unplayable = _why_unplayable(path, chosen.get(voice.name_of(path)))
                if reason := unplayable or why_unsaid(path):
                    yield path, reason
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            yield folder, f"{error.strerror}. Check its permissions."


def _unused_languages(folders: list[Path]) -> Iterator[tuple[Path, str]]:
    """What was probably meant to be a language, but is not where one is looked for."""
    for folder in folders:
        from pi_app.content.languages import languages_in

        try:
            found = {path for _, path in languages_in(folder)}
            for path in sorted(folder.glob("[!.]*")):
                if path not in found:
                    yield path, "a language is a folder named by its code, such as de, but not en."
                else:
                    # Names are left to `buzztower language missing`, so that no catalogue is read.
                    yield from unused_in_language(path, lambda clip: "")
        except OSError as error:
            yield folder, f"{error.strerror}. Check its permissions."


def unused_in_language(
    language: Path, why_unsaid: Callable[[Path], str]
) -> Iterator[tuple[Path, str]]:
    """Each recording or catalogue in a language's folder that is passed over, with the reason."""
    from pi_app.content.translations import catalogue_in

    clips, has_catalogue = language / "voice", catalogue_in(language) is not None
    yield from _unused_clips([clips], why_unsaid)
    for path in sorted(language.rglob("[!.]*")):
        if path.suffix.lower() in (*voice.SUFFIXES, *_OTHER_SOUNDS):
            if not (clips.is_dir() and path.parent.samefile(clips)):
                yield path, f"a recording belongs in {language.name}/voice/."
        elif path.match("*.[pPmM][oO]*") and not has_catalogue:
            yield path, f"a catalogue is read only as {language.name}/messages.po."


def _why_unplayable(path: Path, chosen: Path | None) -> str:
    if path.name.startswith("."):
        return HIDDEN
    if not path.is_file():
        return f"only files are read in {path.parent.name}/, not folders or broken links."
    if path.suffix.lower() not in voice.SUFFIXES:
        return f"only a {_KINDS} file can be played. Convert it to one."
    if chosen and chosen != path:
        return f"{chosen.parent.name}/{chosen.name} is played for the same phrase."
    return ""
