"""Reads single keys from a terminal, which is put back as it was found."""

import os
import re
import select
import termios
import tty
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_ESCAPE_SECONDS = 0.05  # the rest of an arrow's sequence comes sooner than this
_SEQUENCE = re.compile(rb"\x1b(?:\[[ -?]*|O)([@-~])|\r\n|[\xc2-\xf4][\x80-\xbf]+|.", re.DOTALL)
_UNFINISHED = re.compile(rb"(?:\x1b(?:\[[ -?]*|O)?|[\xc2-\xf4])\Z")
_ARROWS = {b"A": "up", b"B": "down", b"C": "right", b"D": "left"}
_NAMED = {b"\x1b": "escape", b"\r": "enter", b"\n": "enter", b"\r\n": "enter", b" ": "enter"}
_QUITS = (b"\x03", b"\x04", b"\x1c")  # Ctrl with C, D or backslash


@contextmanager
def single_keys(descriptor: int) -> Iterator[None]:
    """No echo, and no Ctrl-Z or Ctrl-S to freeze a game whose screen is still up."""
    before = termios.tcgetattr(descriptor)
    try:
        tty.setcbreak(descriptor)
        mode = termios.tcgetattr(descriptor)
        mode[tty.IFLAG] &= ~termios.IXON
        mode[tty.LFLAG] &= ~termios.ISIG
        termios.tcsetattr(descriptor, termios.TCSANOW, mode)
        yield
    finally:
        with suppress(termios.error):  # the terminal has been closed
            termios.tcsetattr(descriptor, termios.TCSAFLUSH, before)


def read_keys(descriptor: int, seconds: float) -> list[str]:
    """The keys struck within this time: characters, or names such as "left" and "quit"."""
    data = b""
    while select.select([descriptor], [], [], seconds)[0]:
        try:
            more = os.read(descriptor, 256)
        except OSError:
            more = b""
        if not more:
            return ["quit"]
        data, seconds = data + more, _ESCAPE_SECONDS
        if not _UNFINISHED.search(data):
            break
    return [_name_of(match) for match in _SEQUENCE.finditer(data)]


def _name_of(match: re.Match[bytes]) -> str:
    if match[1]:
        return _ARROWS.get(match[1], "")
    if match[0] in _QUITS:
        return "quit"
    encoding = "utf-8" if len(match[0]) > 1 else "latin-1"  # a lone high byte is no UTF-8
    return _NAMED.get(match[0]) or match[0].decode(encoding, "ignore").lower()
