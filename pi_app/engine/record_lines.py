"""Parses one line of a record into a header or move, accepting unambiguous slips."""

import json
import re
from collections.abc import Collection, Iterable
from functools import cache
from typing import Any, Literal, TypeVar, get_args, get_origin

import msgspec

from wiring.user_text import nearest, printable

MAX_LINE_CHARACTERS = 64 * 1024
MAX_DEPTH = 32

StructT = TypeVar("StructT", bound=msgspec.Struct)

_STRING = r'"(?:[^"\\]|\\.)*+"?'
_STRING_OR_BRACKET = re.compile(_STRING + r"|[][{}]")
_STRING_OR_WORD = re.compile(_STRING + r"|(true|false|null)", re.IGNORECASE)


class BadLine(Exception):
    """The line can't be read. The message gives the cause and the remedy."""


def fields_of(line: str) -> dict[str, Any]:
    """The line's JSON object, with its keys in lower case."""
    if len(line) > MAX_LINE_CHARACTERS:
        raise BadLine(f"longer than {MAX_LINE_CHARACTERS:,} characters. Put one move on a line.")
    if line.count("[") + line.count("{") > MAX_DEPTH and _depth(line) > MAX_DEPTH:
        raise BadLine(f"nested more than {MAX_DEPTH} deep. Is it a game record?")
    if not line.islower():
        line = _STRING_OR_WORD.sub(lambda found: (found[1] or "").lower() or found[0], line)
    try:
        fields = _DECODER.decode(line.strip().lstrip("\ufeff"))
    except json.JSONDecodeError as error:
        raise BadLine(
            f"not JSON: {error.msg.removesuffix(' at')} at column {error.colno}. "
            "Each line must be one whole {...}, with plain double quotes."
        ) from None
    except ValueError:
        raise BadLine("a number is far too long. Correct it.") from None
    if not isinstance(fields, dict):
        raise BadLine("not a JSON object. Each line must be one whole {...}.")
    return fields


def choose(fields: dict[str, Any], key: str, names: Collection[str]) -> str:
    """The one of `names` that a key holds, in any letter case. Raises `BadLine` otherwise."""
    value = fields.get(key)
    name = value.strip().lower() if isinstance(value, str) else ""
    if name in names:
        return name
    if key not in fields:
        _refuse_near_misses(fields, [key])
        raise BadLine(f'there is no "{key}". Add one of: {", ".join(names)}.')
    near = nearest(name, names)
    advice = f'Did you mean "{near}"?' if near else f"Use one of: {', '.join(names)}."
    raise BadLine(f"unknown {key} {_quoted(value)}. {advice}")


def to_struct(fields: dict[str, Any], kind: type[StructT]) -> StructT:
    """Convert fields to a struct. Raises `BadLine`, also for a key that looks mistyped."""
    known = _fields_of_struct(kind)
    _refuse_near_misses(fields.keys() - known.keys() - {"move"}, known.keys() - fields.keys())
    for key, names in known.items():
        if names and key in fields:
            fields[key] = choose(fields, key, names)
    try:
        return msgspec.convert(fields, kind, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        reason = printable(str(error).replace("`$.", "`").replace("`", '"'))[:200]
        raise BadLine(f"{reason[0].lower()}{reason[1:]}. Correct the line.") from None


@cache
def _fields_of_struct(kind: type[msgspec.Struct]) -> dict[str, tuple[str, ...]]:
    """Each field, with the names that it may hold if it is a choice of names."""
    return {
        field.name: get_args(field.type) if get_origin(field.type) is Literal else ()
        for field in msgspec.structs.fields(kind)
    }


def _refuse_near_misses(unknown: Iterable[str], missing: Collection[str]) -> None:
    for key in sorted(unknown):
        if near := nearest(key, missing, 0.72):
            raise BadLine(f'unknown key {_quoted(key)}. Did you mean "{near}"?')


def _quoted(value: object) -> str:
    return printable(json.dumps(value, ensure_ascii=False)[:60])


def _depth(line: str) -> int:
    depth = deepest = 0
    for token in _STRING_OR_BRACKET.findall(line):
        depth += (token in "[{") - (token in "]}")
        deepest = max(deepest, depth)
    return deepest


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for written_key, value in pairs:
        key = written_key.strip().lower()
        if key in fields and fields[key] != value:
            raise BadLine(f"the key {_quoted(key)} has two values. Keep one.")
        fields[key] = value
    return fields


_DECODER = json.JSONDecoder(object_pairs_hook=_object)
