"""Reads text files in any common encoding, and makes a user's text safe to print."""

import codecs
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from wiring.errors import Refusal

_LONGEST_SLIP = 40  # characters compared, so that a huge word is refused quickly

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)


class TextStyle(NamedTuple):
    """How a file was saved, so that it can be written back alike."""

    encoding: str = "utf-8"
    has_mark: bool = False
    line_end: str = "\n"

    def encode(self, text: str) -> bytes:
        mark = "\ufeff" if self.has_mark else ""
        return (mark + text.replace("\n", self.line_end)).encode(self.encoding)


def read_text(path: Path, *, max_bytes: int) -> str:
    """The file's text with Unix line ends, or a `Refusal` that says why not."""
    return read_styled_text(path, max_bytes=max_bytes)[0]


def read_bytes(path: Path, *, max_bytes: int) -> bytes:
    """The whole file, or a `Refusal` if it can't be read or is too large."""
    name = printable(str(path))
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise Refusal(f"{name}: {error.strerror}. Check the name and its permissions.") from None
    if len(data) > max_bytes:
        raise Refusal(
            f"{name}: larger than the limit of {max_bytes // 1024:,} KiB. Is it the right file?"
        )
    return data


def read_styled_text(path: Path, *, max_bytes: int) -> tuple[str, TextStyle]:
    data = read_bytes(path, max_bytes=max_bytes)
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text:
        raise Refusal(f"{path}: not a text file. Save it as plain text, in UTF-8.")
    if text.startswith("{\\rtf"):  # TextEdit's default, which may be renamed to anything
        raise Refusal(f"{path}: this is rich text (RTF). Save it as plain text, in UTF-8.")
    line_end = next((end for end in ("\r\n", "\r") if end in text), "\n")
    style = TextStyle(encoding, text.startswith("\ufeff"), line_end)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.lstrip("\ufeff").rstrip("\x1a"), style


def printable(text: str) -> str:
    """The text with its control characters escaped, so that a terminal does not obey them."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def nearest(word: str, options: Iterable[str], likeness: float = 0.6) -> str | None:
    """The option that a mistyped word was probably meant to be."""
    import difflib

    matches = difflib.get_close_matches(word[:_LONGEST_SLIP], list(options), 1, likeness)
    return matches[0] if matches else None


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Every format here opens with an ASCII character, so a zero byte gives away bare UTF-16.
    if data[:1] == b"\0":
        return "utf-16-be"
    if data[1:2] == b"\0":
        return "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"
