"""A 64-bit Pi can install the daemon with no compiler."""

import re
import sys

import pytest

from benchmarks.emulation.host import CHECKOUT, run

pytestmark = pytest.mark.system


@pytest.mark.parametrize(
    ("python", "glibc", "lgpio_from_pip"),
    [("3.11", "2_36", True), ("3.13", "2_40", False)],
    ids=["bookworm", "trixie"],
)
def test_every_pinned_dependency_has_a_wheel_for_aarch64(python, glibc, lgpio_from_pip):
    # Unlike pip, uv reads each package's markers as the target would.
    pins = run(
        *[sys.executable, "-m", "uv", "pip", "compile", "--only-binary=:all:"],
        *[f"--python={sys.executable}", f"--python-version={python}"],
        *[f"--python-platform=aarch64-manylinux_{glibc}", "pyproject.toml"],
        "--constraint=constraints.txt",
        cwd=CHECKOUT,
    )
    names = set(re.findall(r"^([\w-]+)==", pins, re.MULTILINE))
    assert {"gpiozero", "luma-oled", "msgspec", "pygame-ce"} <= names
    assert ("lgpio" in names) == lgpio_from_pip
