"""Loads a config file, or refuses it with all of its problems at once."""

import os.path
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from wiring.claims import free_pins
from wiring.config import Config
from wiring.enclosure_limits import size_problems
from wiring.errors import Refusal
from wiring.header import pin_name
from wiring.reading.clashes import clashes
from wiring.reading.defaults import completed
from wiring.reading.problems import Problem
from wiring.reading.schema import READERS
from wiring.reading.settings import Setting, Settings
from wiring.reading.values import BadPins, BadValue
from wiring.user_text import read_text

MAX_CONFIG_BYTES = 256 * 1024
DEFAULT_CONFIG = Path(__file__).with_name("cabinet.toml")


# By key, for values whose meaning lies outside this package. Each raises `Refusal` for a bad one.
Judges = Mapping[str, Callable[[Any], object]]


def load_config(path: Path, judges: Judges | None = None, *, to_build: bool = False) -> Config:
    text = read_text(path, max_bytes=MAX_CONFIG_BYTES)
    return parse_config(text, path, judges, to_build=to_build)


def parse_config(
    text: str, path: Path, judges: Judges | None = None, *, to_build: bool = False
) -> Config:
    """`path` names the text in messages, and anchors a relative `pictures.folder`.

    `to_build` also refuses an enclosure that can't be made, which is no reason to stop a game.
    """
    settings = Settings(text)
    values, problems = _read_values(settings.given)
    if folder := values.get("pictures.folder"):
        # Path.expanduser raises for a user that does not exist; this leaves such a name alone.
        values["pictures.folder"] = str(path.absolute().parent / os.path.expanduser(folder))  # noqa: PTH111
    config = completed(values)
    # A default stands in for each unreadable setting. A clash with that would only mislead.
    doubtful = (settings.doubtful | settings.given.keys()) - values.keys()
    problems += [*settings.problems, *_judged(values, judges or {})]
    conflicts = [*clashes(config, values), *(size_problems(config.enclosure) if to_build else ())]
    problems += [p for p in conflicts if doubtful.isdisjoint({p.key, *p.related})]
    if problems:
        placed = sorted((_placed(p, settings.given) for p in problems), key=lambda p: p.line or 0)
        raise Refusal("\n".join(_messages(placed, path, iter(free_pins(config)))))
    return config


def _read_values(given: Mapping[str, Setting]) -> tuple[dict[str, Any], list[Problem]]:
    values: dict[str, Any] = {}
    problems = []
    for key, setting in given.items():
        try:
            values[key] = READERS[key](setting.value)
        except BadPins as bad:
            values[key] = bad.rest
            needs_pin = key != "servos.pins"
            remedy = "" if needs_pin else " Hardware PWM is on GPIO12, GPIO13, GPIO18 and GPIO19."
            problems += [Problem(key, text + remedy, needs_pin=needs_pin) for text in bad.args]
        except BadValue as bad:
            problems += [Problem(key, text) for text in bad.args]
    return values, problems


def _judged(values: Mapping[str, Any], judges: Judges) -> Iterator[Problem]:
    for key, judge in judges.items():
        try:
            if values.get(key):
                judge(values[key])
        except Refusal as refusal:
            yield Problem(key, str(refusal))


def _placed(problem: Problem, given: Mapping[str, Setting]) -> Problem:
    lines = (given[key].line for key in (problem.key, *problem.related) if key in given)
    return problem._replace(line=problem.line or next(lines, None))


def _messages(problems: Iterable[Problem], path: Path, free: Iterator[int]) -> Iterator[str]:
    for problem in problems:
        where = [str(path), f"line {problem.line}" if problem.line else "", problem.key]
        message = ": ".join([*filter(None, where), problem.text])
        if not problem.needs_pin:
            yield message
        elif (pin := next(free, None)) is not None:
            yield f"{message} Use {pin_name(pin)} instead, which is free."
        else:
            yield f"{message} No pin is free: move a part to the bridge, or do without lamps."
