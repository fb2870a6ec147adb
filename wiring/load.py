"""Loads a config file, or refuses it with all of its problems at once."""

import os.path
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from wiring.claims import free_pins
from wiring.config import Config
from wiring.drivers.kinds import Wiring, registered, wiring_of
from wiring.enclosure_limits import size_problems
from wiring.errors import Refusal
from wiring.header import pin_name
from wiring.problems import Problem
from wiring.reading.clashes import build_clashes, clashes
from wiring.reading.defaults import completed
from wiring.reading.schema import READERS
from wiring.reading.settings import Setting, Settings
from wiring.reading.values import BadPins, BadValue, Reader
from wiring.registry import DRIVERS
from wiring.user_text import read_text

MAX_CONFIG_BYTES = 256 * 1024
DEFAULT_CONFIG = Path(__file__).with_name("cabinet.toml")


# Extra checks by key, for values that another package understands. Each raises `Refusal`.
Judges = Mapping[str, Callable[[Any], object]]


def load_config(path: Path, judges: Judges | None = None, *, to_build: bool = False) -> Config:
    """Read the TOML file at `path`, check it, and fill in its defaults.

    `judges` adds checks of single values, by key. `to_build` also checks that the enclosure's
    sizes can be built together. Raises `Refusal`, with a line for each problem, if the file
    can't be read or is not a valid config.
    """
    text = read_text(path, max_bytes=MAX_CONFIG_BYTES)
    return parse_config(text, path, judges, to_build=to_build)


def parse_config(
    text: str, path: Path, judges: Judges | None = None, *, to_build: bool = False
) -> Config:
    """`load_config` for a text. `path` names it in messages, and anchors `pictures.folder`."""
    settings, readers = _read_settings(text)
    values, problems = _read_values(settings.given, readers)
    if folder := values.get("pictures.folder"):
        # Path.expanduser raises for a user that does not exist; this leaves such a name alone.
        values["pictures.folder"] = str(path.absolute().parent / os.path.expanduser(folder))  # noqa: PTH111
    config = completed(values)
    # A default stands in for each unreadable setting. A clash with that would only mislead.
    doubtful = (settings.doubtful | settings.given.keys()) - values.keys()
    problems += [*settings.problems, *_judged(values, judges or {})]
    conflicts = list(clashes(config, values))
    if to_build:
        conflicts += [*build_clashes(config), *size_problems(config.enclosure)]
    problems += [p for p in conflicts if doubtful.isdisjoint({p.key, *p.related})]
    if problems:
        placed = sorted((_placed(p, settings.given) for p in problems), key=lambda p: p.line or 0)
        raise Refusal("\n".join(_messages(placed, path, iter(free_pins(config)))))
    return config


def sets_only_content(path: Path) -> bool:
    """Whether a config has settings, and all are about pictures or language. Raises `Refusal`."""
    given = _read_settings(read_text(path, max_bytes=MAX_CONFIG_BYTES))[0].given
    return bool(given) and all(key.partition(".")[0] in ("pictures", "language") for key in given)


def _read_settings(text: str) -> tuple[Settings, Mapping[str, Reader]]:
    """Try the built-in keys, then add the chosen drivers', and only then every driver's.

    So a good config imports no driver that it does not use.
    """
    readers = READERS
    settings = Settings(text, readers)
    if not settings.problems:
        return settings, readers
    chosen = _own_readers(wiring_of(completed(_read_values(settings.given, readers)[0])))
    if chosen:
        readers = READERS | chosen
        settings = Settings(text, readers)
    if settings.problems:
        every = _own_readers(driver for key in DRIVERS for driver in registered(key).values())
        if every.keys() != chosen.keys():
            readers = READERS | every | chosen
            settings = Settings(text, readers)
    return settings, readers


def _own_readers(drivers: Iterable[Wiring]) -> dict[str, Reader]:
    return {key.name: key.read for driver in drivers for key in driver.own_keys}


def _read_values(
    given: Mapping[str, Setting], readers: Mapping[str, Reader]
) -> tuple[dict[str, Any], list[Problem]]:
    values: dict[str, Any] = {}
    problems = []
    for key, setting in given.items():
        try:
            values[key] = readers[key](setting.value)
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
