"""constraints.txt pins every library that pyproject.toml asks for, at a version that it allows."""

import tomllib
from itertools import chain
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]


def test_every_requirement_is_pinned_within_its_range():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text())
    project = settings["project"]
    asked = chain(
        settings["build-system"]["requires"],
        project["dependencies"],
        *project["optional-dependencies"].values(),
    )
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = dict(line.split()[0].split("==") for line in lines if not line.startswith("#"))
    pins["buzztower"] = project["version"]
    unmet = [
        str(need)
        for need in map(Requirement, asked)
        if not (pin := pins.get(canonicalize_name(need.name))) or pin not in need.specifier
    ]
    assert unmet == [], "Run `make constraints`."
