"""A venv with a tiny stand-in for Buzztower, as the installer would have left it."""

import subprocess
import sys
import sysconfig
import venv
from collections.abc import Iterable
from pathlib import Path

import pip

from tests.systemd.wheels import make_wheel


class Venv:
    def __init__(self, folder: Path, needs: Iterable[str] = (), wheels: Iterable[Path] = ()):
        self.folder = folder
        self.site = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
        venv.create(folder, symlinks=True)
        # Borrowing pip is much quicker than installing it.
        (self.site / "pip").symlink_to(Path(pip.__file__).parent)
        self.install(make_wheel(folder, "buzztower", is_game=True, needs=needs), *wheels)

    def python(self, *words: str | Path) -> str:
        command = [self.folder / "bin/python", "-I", *words]
        done = subprocess.run(command, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.strip()

    def install(self, *wheels: Path) -> None:
        self.python("-m", "pip", "--isolated", "install", "--no-index", "--no-deps", *wheels)

    def uninstall(self, name: str) -> None:
        self.python("-m", "pip", "--isolated", "uninstall", "--yes", name)

    def value(self, module: str, name: str = "VERSION") -> str:
        return self.python("-c", f"import {module}; print({module}.{name})")

    def has(self, module: str) -> bool:
        return (self.site / f"{module}.py").exists()

    def belong_to_another_python(self, *compiled: str) -> None:
        """As after an upgrade of the system, with these packages built for the Python that went."""
        for name in compiled:
            wheel = self.site / f"{name}-1.0.dist-info/WHEEL"
            wheel.write_text(wheel.read_text().replace("py3-none-any", "cp39-cp39-linux_aarch64"))
        self.site.parent.rename(self.folder / "lib/python3.9")
        (self.folder / "bin/python").unlink()

    def added_games(self, action: str, store: Path, status: int = 0) -> str:
        """Runs the installer's step. Gives its error, or the report that it left."""
        done = subprocess.run(
            [sys.executable, "-B", "-m", "added_games", action, self.folder, store],
            cwd=Path(__file__).parents[2] / "systemd",
            capture_output=True,
            text=True,
        )
        assert done.returncode == status, done.stderr
        report = self.folder / "added-games.report"
        return done.stderr or (report.read_text() if report.exists() else "")
