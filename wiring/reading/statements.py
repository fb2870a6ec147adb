"""Splits loosely typed TOML into statements of strict TOML.

tomllib tells no line numbers, and stops at the first mistake. Given one statement at a time,
it can place every setting and find every mistake.
"""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

_TOKEN = re.compile(
    r"""
      (?P<comment> \#[^\n]* )
    | (?P<string>  "{3} (?:\\.|[^\\])*? (?:"{3,5}|\Z) | '{3} .*? (?:'{3,5}|\Z)
                 | " (?:\\[^\n]|[^"\\\n“”])*+ "      | ' [^'\n]* ' )
    | (?P<curly>   [“”„"] [^“”"\n]*+ [“”"] (?=[^\S\n]*(?:[\n,\]}\#]|\Z))
                 | [‘’‚'] [^‘’'\n]*+ [‘’'] (?=[^\S\n]*(?:[\n,\]}\#]|\Z)) )
    | (?P<rest>    " (?:\\[^\n]|[^"\\\n])*+ " | ["“”„'‘’‚] [^\n]* )
    | (?P<space>   (?:[^\S\n]|[\u200b\ufeff])+ )
    | (?P<mark>    [\n\[\]{}=,] )
    | (?P<word>    [^\s\[\]{}=,\#"]++ (?:[ ]+[^\s\[\]{}=,\#"]++)* )
    """,  # noqa: RUF001
    re.VERBOSE | re.DOTALL,
)
# Python refuses to read an integer of thousands of digits, hence the bounds.
_LITERAL = re.compile(
    r"true|false|0x[0-9a-fA-F]{1,16}|0o[0-7]{1,16}|0b[01]{1,32}"
    r"|[+-]?(0|[1-9](_?[0-9]){0,17})(\.[0-9]+)?([eE][+-]?[0-9]{1,3})?"
)
_NEXT_STATEMENT = re.compile(r"[^\S\n]*+(?:[\w.-]++[^\S\n]*+=|\[[A-Za-z]++\])")


class Statement(NamedTuple):
    """A table's heading, a setting or a blank line, with its comments and its line end."""

    line: int
    text: str
    depth: int  # how deeply its brackets and dotted keys nest


def statements(text: str) -> Iterator[Statement]:
    """The whole text, with missing quotes added and a word processor's curly ones made straight."""
    line = 1
    statement = _Unfinished()
    for token in _TOKEN.finditer(text):
        statement.add(token.lastgroup, token[0])
        # A list that was never closed must not swallow the settings below it.
        if token[0] == "\n" and (not statement.open or _NEXT_STATEMENT.match(text, token.end())):
            finished = statement.finish(line)
            yield finished
            line += finished.text.count("\n")
            statement = _Unfinished()
    yield statement.finish(line)


class _Unfinished:
    def __init__(self) -> None:
        self.open: list[str] = []
        self._pieces: list[str] = []
        self._in_value = False
        self._dots = 0
        self._depth = 0

    def add(self, kind: str | None, piece: str) -> None:
        if kind == "mark":
            self._follow(piece)
        elif kind == "space":
            piece = re.sub(r"[^ \t]", " ", piece)
        elif kind == "curly":
            piece = f'"{piece[1:-1]}"'
        elif kind == "word" and not self._in_value:
            self._dots += piece.count(".")
        elif kind == "word" and not _LITERAL.fullmatch(piece):
            piece = json.dumps(piece, ensure_ascii=False)
        self._depth = max(self._depth, len(self.open) + self._dots)
        self._pieces.append(piece)

    def finish(self, line: int) -> Statement:
        return Statement(line, "".join(self._pieces), self._depth)

    def _follow(self, mark: str) -> None:
        if mark in "[{":
            self.open.append(mark)
        elif mark in "]}" and self.open:
            self.open.pop()
            self._in_value = self._in_value or bool(self.open)
        if mark == "=":
            self._in_value, self._dots = True, 0
        elif mark in "{," and self.open[-1:] == ["{"]:
            self._in_value = False
