"""An arm64 Debian in a folder, with Buzztower where the installer puts it."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from hatchling.builders.wheel import WheelBuilder

from benchmarks.emulation import qemu
from benchmarks.emulation.host import CACHE, CHECKOUT, run
from benchmarks.emulation.packages import program_in, unpacked

VENV = Path("opt/buzztower/current")


class Release(NamedTuple):
    name: str
    python: str
    glibc: str

    def compile(self, *folders: Path) -> None:
        """Write bytecode with this release's x86-64 Python: the same bytes, many times sooner."""
        debian = unpacked(self.name, "amd64", ["python3"])
        python = program_in(debian, "python3")
        run(*python, "-m", "compileall", "-q", *folders, env={"PYTHONHOME": str(debian / "usr")})


BOOKWORM = Release("bookworm", "3.11", "2_36")
TRIXIE = Release("trixie", "3.13", "2_40")


def build_wheel(folder: Path) -> Path:
    (wheel,) = WheelBuilder(str(CHECKOUT)).build(directory=str(folder), versions=["standard"])
    return Path(wheel)


class Root:
    def __init__(self, release: Release, path: Path) -> None:
        self.release, self.path = release, path
        self._venv = path / VENV
        self.site = self._venv / f"lib/python{release.python}/site-packages"

    def create(self, packages: Sequence[str] = ()) -> None:
        """Python with an empty venv, and these packages of Debian's."""
        debian = unpacked(self.release.name, "arm64", ["python3", "libstdc++6", *packages])
        run("cp", "-a", debian, self.path)
        (self._venv / "bin").mkdir(parents=True)
        (self._venv / "pyvenv.cfg").write_text("include-system-site-packages = true\n")
        # The link is relative, so that it holds both from outside and once the root has booted.
        python = os.path.relpath(self.path / "usr/bin/python3", self._venv / "bin")
        (self._venv / "bin/python").symlink_to(python)

    def install(self, *requirements: object) -> None:
        """With the wheels that pip would choose on a Pi. A package that has none is an error."""
        run(
            *[sys.executable, "-m", "uv", "pip", "install", "--only-binary=:all:"],
            *[f"--python={sys.executable}", f"--python-version={self.release.python}"],
            f"--python-platform=aarch64-manylinux_{self.release.glibc}",
            *[f"--cache-dir={CACHE / 'uv'}", "--link-mode=copy", f"--target={self.site}"],
            f"--constraint={CHECKOUT / 'constraints.txt'}",
            *requirements,
        )
        for script in (self.site / "bin").iterdir():
            _, _, body = script.read_text().partition("\n")  # the first line names our own Python
            (self._venv / "bin" / script.name).write_text(f"#!/{VENV}/bin/python\n{body}")
            (self._venv / "bin" / script.name).chmod(0o755)

    def compile(self) -> None:
        """Write the bytecode, as apt and pip do. The service's user could not."""
        self.release.compile(self.path / f"usr/lib/python{self.release.python}", self.site)

    def python(self, *arguments: object, cwd: Path | None = None) -> str:
        """Run the venv's Python on a Pi 3's processor and this machine's kernel."""
        return run(
            *[*qemu.program("qemu-aarch64"), "-cpu", "cortex-a53", "-L", self.path],
            *[self._venv / "bin/python", *arguments],
            cwd=cwd or self.path,
            env={"HOME": str(self.path / "root"), "LANG": "C.UTF-8"},
        )

    def buzztower(self, *arguments: object) -> str:
        return self.python(self._venv / "bin/buzztower", *arguments)
