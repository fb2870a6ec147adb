import platform
import shutil

import pytest

from benchmarks.emulation.root import BOOKWORM, TRIXIE, Root, build_wheel

PACKAGE_OF = {"mmdebstrap": "mmdebstrap", "depmod": "kmod", "mke2fs": "e2fsprogs", "xz": "xz-utils"}


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    """Buzztower's wheel, on a machine that can run these tests."""
    if platform.system() != "Linux" or platform.machine() != "x86_64":
        pytest.skip("needs an x86-64 Debian")
    if missing := [package for name, package in PACKAGE_OF.items() if not shutil.which(name)]:
        pytest.skip(f"needs `apt-get install {' '.join(missing)}`, and /usr/sbin on PATH")
    return build_wheel(tmp_path_factory.mktemp("wheel"))


@pytest.fixture(scope="session", params=[BOOKWORM, TRIXIE], ids=lambda release: release.name)
def root(request, wheel, tmp_path_factory):
    root = Root(request.param, tmp_path_factory.mktemp(request.param.name) / "root")
    root.create()
    root.install(wheel, "pytest", "hypothesis")
    yield root
    shutil.rmtree(root.path)
