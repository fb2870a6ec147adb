"""What a release stored or printed must mean the same on a Pi's processor and wheels."""

import shutil
from xml.etree import ElementTree

import pytest

from benchmarks.emulation.host import CHECKOUT

pytestmark = pytest.mark.arm

TESTS = [
    "tests/released",
    "tests/pi_app/store/test_version1.py",
    "tests/pi_app/games/pictureka/test_frozen.py",
]


def test_the_released_formats_pass_with_none_skipped(root, tmp_path):
    # Away from the checkout's packages, so that only the wheel's can be imported.
    for name in ("tests", "docs/quiz"):
        shutil.copytree(CHECKOUT / name, tmp_path / name, ignore=lambda *_: ["__pycache__"])
    shutil.copy(CHECKOUT / "pyproject.toml", tmp_path)
    options = "--junit-xml=results.xml", "--basetemp=scratch"
    root.python("-m", "pytest", *options, *TESTS, cwd=tmp_path)
    assert ElementTree.parse(tmp_path / "results.xml").find("testsuite").get("skipped") == "0"
