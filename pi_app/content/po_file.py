"""Reads the entries of a gettext .po file, passing over those that are damaged.

polib and Babel can't do that: each gives up at some slips, and misreads a missing quote.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

_LINE = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?)?\s*"((?:[^"\\]|\\.)*+)"')
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", '"': '"', "\\": "\\"}


class Entry(NamedTuple):
    line: int  # 0 in a .mo file
    context: str
    message: str
    plural: str
    forms: tuple[str, ...]
    is_fuzzy: bool = False


class Slip(NamedTuple):
    line: int
    reason: str


def entries_in(text: str) -> Iterator[Entry | Slip]:
    """Each entry, or what is wrong with it. The header is the one with no message."""
    lines: list[tuple[int, str]] = []
    is_fuzzy = has_message = has_forms = False
    previous = ""
    for number, line in enumerate(map(str.strip, text.split("\n")), start=1):
        is_message = line.startswith("msgid") and not line.startswith("msgid_")
        opens = line.startswith(("#,", "#~", "msgctxt"))
        if (has_message and is_message) or (has_forms and opens):
            yield _entry(lines, is_fuzzy)
            lines, is_fuzzy, has_message, has_forms = [], False, False, False
        if line.startswith("#,"):
            is_fuzzy = is_fuzzy or "fuzzy" in line
        elif line.startswith("#~"):  # an obsolete entry, whose flags those were
            is_fuzzy = False
        elif line and not (previous or line.startswith(("#", "msg", '"'))):
            yield Slip(number, "start a comment with #")
        elif line and not line.startswith("#"):
            lines.append((number, line))
            has_message = has_message or is_message
            has_forms = has_forms or line.startswith("msgstr")
        previous = line
    if lines:
        yield _entry(lines, is_fuzzy)


def _entry(lines: list[tuple[int, str]], is_fuzzy: bool) -> Entry | Slip:
    parts: dict[str, list[str]] = {}
    keyword = ""
    for number, line in lines:
        found = _LINE.fullmatch(line)
        if found is None or not (found[1] or keyword):
            return Slip(number, 'write it as msgstr "words", with \\" for a quote inside')
        if found[1] in parts:
            return Slip(number, f"{found[1]} is given twice")
        keyword = found[1] or keyword
        try:
            parts.setdefault(keyword, []).append(_unescaped(found[2]))
        except KeyError:
            return Slip(number, "write a backslash as \\\\")
    fields = {keyword: "".join(texts) for keyword, texts in parts.items()}
    first = lines[0][0]
    if "msgid" not in fields:
        return Slip(first, "it has no msgid")
    context, message, plural = (fields.pop(key, "") for key in ("msgctxt", "msgid", "msgid_plural"))
    wanted = [f"msgstr[{index}]" for index in range(len(fields) or 1)] if plural else ["msgstr"]
    if sorted(fields) != wanted:
        return Slip(first, f"it needs {', '.join(wanted)}")
    return Entry(first, context, message, plural, tuple(fields[key] for key in wanted), is_fuzzy)


def _unescaped(text: str) -> str:
    return re.sub(r"\\(.)", lambda found: _ESCAPES[found[1]], text) if "\\" in text else text
