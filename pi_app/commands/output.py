"""Makes every command's output safe for whatever it is sent to."""

import codecs
import io
import logging
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TextIO

from wiring.user_text import printable

_SPELL_OUT = "buzztower.spell_out"
_PLAIN = str.maketrans("\u2018’“”–—×µ·", "''\"\"--xu.")


def printable_lines(text: object) -> str:
    """A message of several lines, with any other control character shown as text."""
    return "\n".join(map(printable, str(text).split("\n")))


class PrintableLog(logging.Formatter):
    """A file's name can neither steer the terminal nor pass for a line of the log."""

    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        return printable(super().formatMessage(record))

    def format(self, record: logging.LogRecord) -> str:
        return printable_lines(super().format(record))  # with its traceback


@contextmanager
def guarded_output() -> Iterator[None]:
    """If standard output can't be written, the block ends with a message and status 1.

    That holds whatever caught the error on its way, and for what was still buffered.
    """
    if logging.lastResort:
        logging.lastResort.setFormatter(PrintableLog())
    codecs.register_error(_SPELL_OUT, _spell_out)
    before = sys.stdout, sys.stderr
    output = _guard(sys.stdout, is_vital=True) if sys.stdout is sys.__stdout__ else None
    errors = _guard(sys.stderr, is_vital=False) if sys.stderr is sys.__stderr__ else None
    sys.stdout, sys.stderr = output or sys.stdout, errors or sys.stderr
    try:
        yield
    finally:
        sys.stdout, sys.stderr = before
        if output and (error := output.finish()):
            message = f"Can't write to standard output: {error.strerror}. The output is incomplete."
            print(message, file=errors or sys.stderr, flush=True)
            raise SystemExit(1) from None


class _Sink(io.FileIO):
    """Raises its first error if it is vital, and from then on swallows what it is given."""

    def __init__(self, descriptor: int, *, is_vital: bool) -> None:
        super().__init__(descriptor, "w", closefd=False)
        self.error: OSError | None = None
        # A terminal fails only by hanging up, and SIGHUP then ends the command cleanly.
        self._is_vital = is_vital and not self.isatty()

    def write(self, data: Any) -> int:
        try:
            return len(data) if self.error else super().write(data)
        except OSError as error:
            if not self._is_vital:
                return len(data)
            self.error = error
            raise


class _Stream(io.TextIOWrapper):
    def __init__(self, sink: _Sink, like: io.TextIOWrapper) -> None:
        self._sink = sink
        self._is_ascii = codecs.lookup(like.encoding).name == "ascii"
        is_prompt = like.line_buffering or like.write_through
        super().__init__(io.BufferedWriter(sink), like.encoding, _SPELL_OUT, None, is_prompt)

    @property
    def encoding(self) -> str:  # type: ignore[override]
        # Click would write UTF-8 past a stream that owned to being ASCII.
        return "latin-1" if self._is_ascii else super().encoding

    def finish(self) -> OSError | None:
        """Flush, and return the error if any output was lost."""
        try:
            self.flush()
        except OSError as error:
            return error
        return self._sink.error


def _guard(stream: TextIO | None, *, is_vital: bool) -> _Stream | None:
    if not isinstance(stream, io.TextIOWrapper):
        return None
    if not isinstance(getattr(stream.buffer, "raw", stream.buffer), io.FileIO):
        return None  # a Windows console, which takes any character
    return _Stream(_Sink(stream.fileno(), is_vital=is_vital), stream)


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    """Writes what the console lacks as its nearest in ASCII, or else as an escape: é as e."""
    assert isinstance(error, UnicodeEncodeError)
    parts = unicodedata.normalize("NFKD", error.object[error.start].translate(_PLAIN))
    plain = "".join(part for part in parts if not "\u0300" <= part <= "\u036f")
    return plain if plain.isascii() else ascii(error.object[error.start])[1:-1], error.start + 1
