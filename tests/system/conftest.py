import os
import platform
import shutil

import pytest

from tests.system.debian import Debian

PROGRAMS = ["mmdebstrap", "qemu-system-x86_64", "depmod", "mke2fs", "make", "gcc", "xz", "unshare"]


@pytest.fixture(scope="module")
def debian(tmp_path_factory):
    """An empty folder for a Debian root, on a machine that can make one."""
    if platform.system() != "Linux" or platform.machine() != "x86_64" or os.geteuid() != 0:
        pytest.skip("needs root on an x86-64 Debian")
    if missing := [name for name in PROGRAMS if not shutil.which(name)]:
        pytest.skip(f"needs {', '.join(missing)}: see docs/testing.md")
    folder = tmp_path_factory.mktemp("debian")
    yield Debian(folder / "root")
    shutil.rmtree(folder)
