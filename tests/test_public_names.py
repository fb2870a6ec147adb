"""Holds what other people's code can reach to the kept list, docs/reference/names.txt."""

import re

import pytest

from scripts.public_names import KEPT_LIST, Kept, Name, found_names, kept_names, updated

ADVICE = (
    "If that is meant, run `python -m scripts.public_names`. It leaves a released line alone: "
    "edit that by hand, and only to add an optional parameter."
)


@pytest.fixture
def promised():
    return {path: kept for path, kept in kept_names().items() if kept.mark != "internal"}


def test_no_name_is_lost():
    assert kept_names().keys() - found_names().keys() == set(), ADVICE


def test_no_name_is_added_without_being_listed():
    assert found_names().keys() - kept_names().keys() == set(), ADVICE


def test_no_parameter_or_base_class_is_changed(promised):
    found = {path: name.shape for path, name in found_names().items() if path in promised}
    assert found == {path: promised[path].shape for path in found}, ADVICE


def test_every_promised_name_has_a_docstring(promised):
    assert [path for path, name in found_names().items() if path in promised and not name.doc] == []


def test_the_reference_has_every_promised_name_once(promised):
    """A class brings its members, which `make docs` checks."""
    pages = "".join(page.read_text(encoding="utf-8") for page in KEPT_LIST.parent.glob("*.rst"))
    directives = re.findall(r"^\.\. api:: (\S+)\n\n((?:   .*\n)+)", pages, re.MULTILINE)
    listed = [f"{module}.{name}" for module, names in directives for name in names.split()]
    assert sorted(listed) == sorted(p for p in promised if p.rpartition(".")[0] not in promised)


def test_updating_the_list_never_changes_a_released_line():
    kept = {
        "lost": Kept("released", "()"),
        "changed": Kept("released", "(seat)"),
        "dropped": Kept("new", "()"),
        "reshaped": Kept("new", "(seat)"),
        "hidden": Kept("internal", ""),
    }
    found = dict.fromkeys(("changed", "reshaped", "hidden", "added"), Name("function", "(x)", ""))
    assert updated(kept, found) == {
        "lost": Kept("released", "()"),
        "changed": Kept("released", "(seat)"),
        "reshaped": Kept("new", "(x)"),
        "hidden": Kept("internal", ""),
        "added": Kept("new", "(x)"),
    }
