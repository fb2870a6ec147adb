"""Finds the pins that a config wants and a boot file gives to something else."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from wiring import header
from wiring.boot import boot_settings
from wiring.boot_file.block import lines_with_block
from wiring.boot_file.reader import BootFile, Entry
from wiring.boot_file.text import lines_of, read_boot_text
from wiring.boot_file.uses import PinUses, Use
from wiring.claims import claims, free_pins
from wiring.config import Config
from wiring.drivers.facts import Claim
from wiring.errors import Refusal
from wiring.user_text import printable


class Clash(NamedTuple):
    """One line of a boot file, with all that it takes from the cabinet."""

    pins: tuple[int, ...]
    message: str


class Report(NamedTuple):
    clashes: list[Clash]
    doubts: list[str]  # a clash that only the Pi can confirm, or an include that was not read
    unknown: list[str]  # overlays whose pins are not known
    free_pins: list[int]  # wanted by neither the config nor the boot file

    @property
    def all_clear(self) -> str:
        """What can be said when there is no clash."""
        words = "takes none of the cabinet's pins"
        if self.unknown or self.doubts:
            words += ", as far as can be told"
        if self.unknown:
            words += f". Overlays that are not known: {printable(', '.join(self.unknown))}"
        return words

    def refuse_clashes(self) -> None:
        if self.clashes:
            raise Refusal("\n".join([*(clash.message for clash in self.clashes), *self.doubts]))


def judge_boot_file(config: Config, path: Path, *, once_installed: bool = False) -> Report:
    """Judge the file as it is, or as the installer would leave it.

    Raises `Refusal` if it can't be read.
    """
    text = read_boot_text(path)
    file = (
        _installed(config, path, text)
        if once_installed
        else BootFile(path, lines_of(text), config.pi)
    )
    uses = PinUses(file.entries, config.pi)
    taken = {use.pin for use in uses}
    free = [pin for pin in free_pins(config) if pin not in taken]
    # A clash is sure if it is there both with the doubtful sections and without them.
    possible = _clashing(config, file.entries)
    certain = _clashing(config, [entry for entry in file.entries if entry.is_sure])
    sure = [use for use in possible if use in certain]
    doubtful = [use for use in (*possible, *certain) if use not in sure]
    wording = _Wording(config, free, _after_installing(config, path, text))
    clashes = [
        Clash(tuple(use.pin for use in group), wording.message(group, "takes"))
        for group in _by_line(sure, file)
    ]
    verb = "may, depending on a [filter] that only the Pi can test, take"
    doubts = [wording.message(group, verb) for group in _by_line(doubtful, file)]
    return Report(clashes, [*doubts, *file.unread], uses.unknown, free)


def _clashing(config: Config, entries: Iterable[Entry]) -> list[Use]:
    wanted, shared = {claim.pin for claim in claims(config)}, _shared(config)
    uses = PinUses(entries, config.pi)
    return [use for use in uses if use.pin in wanted and (use.pin, use.purpose) not in shared]


def _shared(config: Config) -> set[tuple[int, str]]:
    """Each pin with the purposes that the cabinet has for it too: a bus, or a lamp kept dark."""
    own = BootFile(Path(), lines_of("\n".join(boot_settings(config))), config.pi)
    shared = set()
    for use in PinUses(own.entries, config.pi):
        shared |= {(use.pin, use.purpose), (use.pin, "op" if "op," in use.purpose else "alt")}
    return shared


def _installed(config: Config, path: Path, text: str) -> BootFile:
    return BootFile(path, lines_with_block(text, boot_settings(config), path), config.pi)


def _after_installing(config: Config, path: Path, text: str) -> list[Use] | None:
    """The clashes that would be left, or None if the installer could not do its work."""
    with suppress(Refusal):
        return _clashing(config, _installed(config, path, text).entries)
    return None


def _by_line(uses: Iterable[Use], file: BootFile) -> Iterable[list[Use]]:
    groups: dict[Entry, dict[int, Use]] = {entry: {} for entry in file.entries}
    for use in uses:
        groups[use.entry][use.pin] = use
    return [[group[pin] for pin in sorted(group)] for group in groups.values() if group]


class _Wording:
    def __init__(self, config: Config, free: list[int], lasting: list[Use] | None) -> None:
        self._claims = {claim.pin: claim for claim in claims(config)}
        self._free: Iterator[int] = iter(free)
        self._lasting = None if lasting is None else {use.entry for use in lasting}

    def message(self, uses: list[Use], verb: str) -> str:
        entry = uses[0].entry
        subject = printable(entry.line.text)
        for mover in dict.fromkeys(use.moved_by for use in uses if use.moved_by):
            where = f"line {mover.line.number}" if mover.path == entry.path else mover.place
            subject += f", with {printable(mover.line.text)} ({where}),"
        wanted = [self._claims[use.pin] for use in uses]
        losses = [f"{header.pin_name(c.pin)} from {c.role} ({c.key})" for c in wanted]
        return f"{entry.place}: {subject} {verb} {', '.join(losses)}. {self._remedy(entry, wanted)}"

    def _remedy(self, entry: Entry, wanted: list[Claim]) -> str:
        if self._lasting is not None and entry not in self._lasting:
            return "Run the installer, whose boot settings mend this, and restart."
        if not all(claim.is_movable for claim in wanted):
            return "Remove that line or give it other pins, and restart."
        if len(wanted) == 1 and (pin := next(self._free, None)) is not None:
            return (
                f"Remove that line and restart, or move {wanted[0].role} to "
                f"{header.pin_name(pin)}, which is free."
            )
        return "Remove that line and restart, or move those parts to other pins or to the bridge."
