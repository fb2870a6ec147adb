"""The plugin API is a promise, so each of its names is listed and explained."""

import importlib
import inspect
import pkgutil
import re
from pathlib import Path

import pytest

from pi_app import plugin

PAGE = (Path(__file__).parents[3] / "docs" / "plugin-api.md").read_text()
MODULES = [
    "pi_app.plugin",
    *(m.name for m in pkgutil.iter_modules(plugin.__path__, "pi_app.plugin.")),
]


@pytest.mark.parametrize("name", MODULES)
def test_the_page_lists_exactly_what_a_module_exports(name):
    section = PAGE.split(f"## `{name}`\n")[1].split("\n## ")[0]
    cells = re.findall(r"^\| (.*?) \|", section, re.MULTILINE)
    listed = re.findall(r"`(\w+)`", " ".join(cells))
    assert sorted(listed) == sorted(importlib.import_module(name).__all__)


@pytest.mark.parametrize("name", MODULES)
def test_every_class_function_and_method_has_a_docstring(name):
    module = importlib.import_module(name)
    things = [getattr(module, each) for each in module.__all__]
    classes = [
        thing for thing in things if inspect.isclass(thing) and thing.__module__ != "builtins"
    ]
    bare = [
        f"{kind.__name__}.{member}"
        for kind in classes
        for member, value in vars(kind).items()
        if (isinstance(value, property) or (inspect.isfunction(value) and value.__name__ == member))
        and not member.startswith("_")
        and not inspect.getdoc(getattr(kind, member))
    ]
    bare += [kind.__name__ for kind in classes if (kind.__doc__ or "(").split(" ")[0].count("(")]
    bare += [thing.__name__ for thing in things if inspect.isfunction(thing) and not thing.__doc__]
    assert bare == []
