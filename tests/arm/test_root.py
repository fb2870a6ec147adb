"""The emulator falls back on this machine's files, so the root must be shown to be in use."""

import json
from pathlib import Path

import pytest

pytestmark = pytest.mark.arm

REPORT = """
import json, platform, sqlite3, ssl, sys
import msgspec, PIL.Image, pi_app, pygame
modules = [getattr(module, "__file__", None) for module in list(sys.modules.values())]
print(json.dumps([platform.machine(), platform.python_version(), list(filter(None, modules))]))
"""


def test_python_is_the_releases_own_and_imports_only_from_the_root(root):
    machine, version, files = json.loads(root.python("-c", REPORT).splitlines()[-1])
    assert (machine, version.rpartition(".")[0]) == ("aarch64", root.release.python)
    assert [name for name in files if not Path(name).is_relative_to(root.path)] == []
