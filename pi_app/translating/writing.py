"""Writes a language's .po file with Babel, keeping the translations that it already has."""

import copy
import gettext
import io
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.pofile import PoFileError, read_po, write_po

from pi_app.content.message import Key, Message
from pi_app.content.po_file import Slip, entries_in
from pi_app.content.translations import MAX_BYTES
from wiring.errors import Failure, Refusal
from wiring.safe_write import replace_file
from wiring.user_text import printable, read_styled_text

_HEADING = "# Buzztower's words. Each entry flagged `spoken` needs clips as well."
_KEYWORD = re.compile(r'^[^\S\n]*((?:#~ )?msg[\w\[\]]+)[^\S\n]*"', re.MULTILINE)


class Update(NamedTuple):
    """A catalogue's new content."""

    path: Path
    content: bytes
    entries: int
    untranslated: int
    obsolete: int

    def save(self) -> None:
        """The old file stays whole until the new one is."""
        try:
            replace_file(self.path, self.content)
        except OSError as error:
            raise Failure(printable(f"Can't write {self.path}: {error.strerror}.")) from None


class PoFile:
    """What a .po file holds now. One that does not exist is empty. Raises `Refusal`."""

    def __init__(self, path: Path, code: str) -> None:
        self.path = path
        self._catalog = _read(path, code) if path.exists() else _new_catalog(code)
        every = (*self._catalog.obsolete.values(), *self._catalog)
        self.entries = {_key_of(entry): entry for entry in every if entry.id and any(_forms(entry))}

    def updated(
        self,
        messages: Iterable[Message],
        others: Iterable["PoFile"] = (),
        *,
        keeps_old: bool = False,
    ) -> Update:
        """With just these messages. One that has moved here from `others` keeps its translation.

        With `keeps_old`, translations that nothing uses stay as comments, and can come back.
        """
        known = {key: entry for each in (*others, self) for key, entry in each.entries.items()}
        catalog = copy.deepcopy(self._catalog)  # for its header
        for old in list(catalog):
            catalog.delete(old.id, old.context)
        worded = (message for message in messages if message.has_words)
        uses = _uses_of_forms(catalog)
        entries = {m.key: _entry(m, known.get(m.key), uses) for m in worded}
        for entry in entries.values():
            catalog[entry.id] = entry
        obsolete = {key: entry for key, entry in self.entries.items() if key not in entries}
        catalog.obsolete = dict(obsolete.items()) if keeps_old else {}
        catalog.charset = "utf-8"
        content = io.BytesIO()
        write_po(content, catalog, width=0, include_lineno=False)
        untranslated = sum(entry.fuzzy or not all(_forms(entry)) for entry in entries.values())
        return Update(self.path, content.getvalue(), len(entries), untranslated, len(obsolete))


def _uses_of_forms(catalog: Catalog) -> list[str]:
    """The counts that each plural form is for. In Spanish, the second is for millions alone."""
    try:
        form_of = gettext.c2py(catalog.plural_expr)
        forms = {count: form_of(count) for count in (*range(100), 1_000_000)}
    except (ValueError, ArithmeticError, SyntaxError):  # `missing` names a bad rule
        forms = {}
    counts = ([str(n) for n in forms if forms[n] == form] for form in range(catalog.num_plurals))
    return [f"[{form}] is for {', '.join(some[:3]) or 'none'}" for form, some in enumerate(counts)]


def _entry(message: Message, old: Entry | None, uses: list[str]) -> Entry:
    forms, form_count = _forms(old) if old else (), len(uses)
    is_reshaped = old is not None and len(forms) != (form_count if message.plural else 1)
    flags = ["spoken"] * message.is_spoken + ["fuzzy"] * bool(old and (old.fuzzy or is_reshaped))
    padded = (*forms, *[""] * form_count)[:form_count]
    entry = Entry(
        (message.text, message.plural) if message.plural else message.text,
        padded if message.plural else padded[0],
        locations=[(file, 0) for file in message.files],
        flags=flags,
        auto_comments=(
            *message.comments,
            *[f"By count: {'; '.join(uses)}."] * bool(message.plural),
        ),
        user_comments=old.user_comments if old else (),
        context=message.context or None,
    )
    entry.flags.discard("python-format")  # Babel takes "100% size" for one
    return entry


def _key_of(entry: Entry) -> Key:
    return entry.context or "", entry.id if isinstance(entry.id, str) else entry.id[0]


def _forms(entry: Entry) -> tuple[str, ...]:
    return (entry.string,) if isinstance(entry.string, str) else tuple(entry.string or ())


def _read(path: Path, code: str) -> Catalog:
    """Babel would misread some slips, and so write them back as something else."""
    if not path.is_file():
        raise _refusal(path, "not a file")
    text, style = read_styled_text(path, max_bytes=MAX_BYTES)
    if style.encoding == "cp1252":
        raise _refusal(path, "save it as UTF-8")
    if slip := next((each for each in entries_in(text) if isinstance(each, Slip)), None):
        raise _refusal(path, f"line {slip.line}: {slip.reason}")
    if not text.strip():
        return _new_catalog(code)
    lines = _KEYWORD.sub(r'\1 "', text).split("\n")  # Babel needs a plain space there
    try:
        return read_po(lines, locale=_locale_of(code), abort_invalid=True)
    except (PoFileError, ValueError, LookupError) as error:
        raise _refusal(path, f"it can't be read as a catalogue: {error}") from None


def _refusal(path: Path, reason: str) -> Refusal:
    return Refusal(printable(f"{path}: {reason}. Nothing was written."))


def _new_catalog(code: str) -> Catalog:
    """Babel knows the plural forms. A language that it does not know starts with English's."""
    catalog = Catalog(_locale_of(code), header_comment=_HEADING, project="Buzztower", fuzzy=False)
    catalog.mime_headers = [("Plural-Forms", catalog.plural_forms), ("Language", code)]
    return catalog


def _locale_of(code: str) -> Locale | None:
    try:
        return Locale.parse(code.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return None
