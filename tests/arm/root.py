"""An arm64 Debian in a folder, with Buzztower where the installer puts it."""

import os
import sys
from pathlib import Path
from typing import NamedTuple

from hatchling.builders.wheel import WheelBuilder

from tests.arm import qemu
from tests.arm.packages import cached, unpack
from tests.system.host import CACHE, CHECKOUT, run

VENV = Path("opt/buzztower/current")


class Release(NamedTuple):
    name: str
    python: str
    glibc: str


BOOKWORM = Release("bookworm", "3.11", "2_36")
TRIXIE = Release("trixie", "3.13", "2_40")


def build_wheel(folder):
    (wheel,) = WheelBuilder(str(CHECKOUT)).build(directory=str(folder), versions=["standard"])
    return Path(wheel)


class Root:
    def __init__(self, release, path):
        self.release, self.path = release, path
        self._venv = path / VENV
        self._site = self._venv / f"lib/python{release.python}/site-packages"

    def create(self, packages=()):
        """Python with an empty venv, and these packages of Debian's."""
        name, packages = self.release.name, ["python3", "libstdc++6", *packages]
        debian = cached(
            f"{name}-arm64", " ".join(packages), lambda to: unpack(name, "arm64", packages, to)
        )
        run("cp", "-a", debian, self.path)
        (self._venv / "bin").mkdir(parents=True)
        (self._venv / "pyvenv.cfg").write_text("include-system-site-packages = true\n")
        # The link is relative, so that it holds both from outside and once the root has booted.
        python = os.path.relpath(self.path / "usr/bin/python3", self._venv / "bin")
        (self._venv / "bin/python").symlink_to(python)

    def install(self, *requirements):
        """With the wheels that pip would choose on a Pi. A package that has none is an error."""
        run(
            *[sys.executable, "-m", "uv", "pip", "install", "--only-binary=:all:"],
            *[f"--python={sys.executable}", f"--python-version={self.release.python}"],
            f"--python-platform=aarch64-manylinux_{self.release.glibc}",
            *[f"--cache-dir={CACHE / 'uv'}", "--link-mode=copy", f"--target={self._site}"],
            *requirements,
        )
        for script in (self._site / "bin").iterdir():
            _, _, body = script.read_text().partition("\n")  # the first line names our own Python
            (self._venv / "bin" / script.name).write_text(f"#!/{VENV}/bin/python\n{body}")
            (self._venv / "bin" / script.name).chmod(0o755)

    def compile(self):
        """Write the bytecode, as apt and pip do. The service's user could not."""
        words = ["-m", "compileall", "-q", self.path / f"usr/lib/python{self.release.python}"]
        if self.release.python == "{}.{}".format(*sys.version_info):
            run(sys.executable, *words, self._site)  # the same bytes, many times sooner
        else:
            self.python(*words, self._site)

    def python(self, *arguments, cwd=None):
        """Run the venv's Python on a Pi 3's processor and this machine's kernel."""
        return run(
            *[*qemu.program("qemu-aarch64"), "-cpu", "cortex-a53", "-L", self.path],
            *[self._venv / "bin/python", *arguments],
            cwd=cwd or self.path,
            env={"HOME": str(self.path / "root"), "LANG": "C.UTF-8"},
        )

    def buzztower(self, *arguments):
        return self.python(self._venv / "bin/buzztower", *arguments)
