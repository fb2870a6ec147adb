"""Parses a config's text into settings by key, and reports unknown or repeated keys."""

import re
import tomllib
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from wiring.problems import Problem, either, excerpt
from wiring.reading.schema import TABLES
from wiring.reading.statements import Statement, statements
from wiring.user_text import nearest

MAX_DEPTH = 16
MAX_PROBLEMS = 100


class Setting(NamedTuple):
    value: object
    line: int


def proper_name(key: str) -> str:
    return key.strip().lower().replace("-", "_")


class Settings:
    """Parses a config's text. `given` holds those of the `known` keys that it sets."""

    def __init__(self, text: str, known: Collection[str]) -> None:
        self._known = known
        self.given: dict[str, Setting] = {}
        self.problems: list[Problem] = []
        self.doubtful: set[str] = set()  # keys that the file meant to set, but failed to
        self._headings: dict[str, int] = {}
        self._prefix: str | None = ""  # None under a heading that was refused
        for statement in statements(text):
            self._read(statement)
            if len(self.problems) >= MAX_PROBLEMS:
                self._refuse("", "too many problems to go on. Is it the right file?", statement)
                self.doubtful.update(self._known)
                break

    def _read(self, statement: Statement) -> None:
        is_heading = statement.text.lstrip().startswith("[")
        parsed = self._parse(statement)
        if parsed is None and is_heading:
            self._skip_table(statement.text.partition("#")[0].strip("[] \t\n"))
        elif parsed is None:
            self._doubt(f"{self._prefix}{proper_name(statement.text.partition('=')[0])}")
        elif is_heading:
            self._open_table(parsed, statement)
        elif self._prefix is not None:
            for key, value in _flattened(parsed, self._prefix, self._known):
                if len(self.problems) < MAX_PROBLEMS:
                    self._set(key, value, statement)

    def _parse(self, statement: Statement) -> dict[str, Any] | None:
        if statement.depth > MAX_DEPTH:
            text = f"nested more than {MAX_DEPTH} deep, which is the limit. Is it the right file?"
            self._refuse("", text, statement)
            return None
        try:
            return tomllib.loads(statement.text)
        except tomllib.TOMLDecodeError:
            quoted = excerpt(statement.text.strip().partition("\n")[0])
            self._refuse("", f"can't read `{quoted}`. {_syntax_remedy(statement.text)}", statement)
            return None

    def _open_table(self, heading: dict[str, Any], statement: Statement) -> None:
        ((written, inside),) = heading.items()
        table = proper_name(written)
        if table not in TABLES:
            meant = self._skip_table(table)
            remedy = f"Did you mean [{meant}]?" if meant else f"Use {either(TABLES)}."
            self._refuse(f"[{excerpt(written)}]", f"no such table. {remedy}", statement)
        elif inside != {}:
            self._skip_table(table)
            self._refuse(f"[{table}]", f"this is one plain table. Head it [{table}].", statement)
        else:
            self._prefix = f"{table}."
            first = self._headings.setdefault(table, statement.line)
            if first != statement.line:
                text = f"this table began on line {first}. Move these settings up there."
                self._refuse(f"[{table}]", text, statement)

    def _skip_table(self, written: str) -> str | None:
        self._prefix = None
        meant = nearest(proper_name(written), TABLES)
        self.doubtful.update(key for key in self._known if key.startswith(f"{meant}."))
        return meant

    def _set(self, key: str, value: object, statement: Statement) -> None:
        if key in self.given:
            text = f"already set on line {self.given[key].line}. Remove one of the two."
            self._refuse(key, text, statement)
        elif key in self._known:
            self.given[key] = Setting(value, statement.line)
        elif key in TABLES:
            self._refuse(key, f"this is a table. Put its settings under [{key}].", statement)
        else:
            remedy = _key_remedy(key, self._doubt(key), self._known)
            self._refuse(excerpt(key), f"no such key. {remedy}", statement)

    def _doubt(self, key: str) -> str | None:
        meant = _meant_key(key, self._known)
        if meant is not None and meant not in self.given:
            self.doubtful.add(meant)
        return meant

    def _refuse(self, key: str, text: str, statement: Statement) -> None:
        self.problems.append(Problem(key, text, statement.line))


def _flattened(
    table: dict[str, Any], prefix: str, known: Collection[str]
) -> Iterator[tuple[str, object]]:
    for written, value in table.items():
        key = prefix + proper_name(written)
        if isinstance(value, dict) and not prefix and (value or key in TABLES) and key not in known:
            yield from _flattened(value, f"{key}.", known)
        else:
            yield key, value


def _names_in(table: str, known: Collection[str]) -> dict[str, str]:
    return {key.rpartition(".")[2]: key for key in known if key.rpartition(".")[0] == table}


def _meant_key(key: str, known: Collection[str]) -> str | None:
    """A near miss in the same table; else the same name, or a near miss, in another."""
    table, _, name = key.rpartition(".")
    neighbours = _names_in(table, known)
    if close := nearest(name, neighbours):
        return neighbours[close]
    everywhere = {other.rpartition(".")[2]: other for other in reversed([*known])}
    close = nearest(name, everywhere)
    return everywhere[close] if close else None


def _key_remedy(key: str, meant: str | None, known: Collection[str]) -> str:
    table = key.rpartition(".")[0]
    names = _names_in(table, known)
    choices = f"Here you can set {either(names)}." if names else f"The tables are {either(TABLES)}."
    if meant is None:
        return choices
    home, _, name = meant.rpartition(".")
    if home == table:
        return f"Did you mean {name}?"
    place = f"under [{home}]" if home else "at the top of the file, above every [table]"
    return f"Did you mean {name}, {place}? {choices}"


def _syntax_remedy(text: str) -> str:
    code = re.sub(r"#.*", "", text).strip()
    if code.startswith("["):
        return "A table's heading stands alone on its line, like [buzzers]."
    if "=" not in code:
        return "Write a setting as key = value, and start a comment with #."
    if "\\" in code:
        return "Put a path with backslashes in single quotes, like 'C:\\Games'."
    if code.count("[") != code.count("]"):
        return "Each [ needs its ]."
    if code.count('"') % 2 or code.count("'") % 2:
        return "Each quote needs its partner."
    if "," in code and "[" not in code:
        return "Put a list in brackets, like [5, 6], and write a decimal with a point, like 1.5."
    return 'Write one setting a line, like step = "full" or pins = [5, 6].'
