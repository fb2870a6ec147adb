"""Runs a checkout on Trixie's arm64 Python and wheels, under QEMU with the meter."""

import shutil
import subprocess
import tomllib
from pathlib import Path

from benchmarks.arm.meter import THREADS
from benchmarks.emulation.host import CHECKOUT, HostError, run
from benchmarks.emulation.packages import cached, program_in, unpacked
from benchmarks.emulation.root import TRIXIE, VENV, Root, build_wheel

_PACKAGES = ("pi_app", "firmware_bridge", "hardware", "wiring")
_GUEST_BASE, _GUEST_BYTES = 1 << 44, 1 << 34


class Emulator:
    """The product is that of `checkout`. The benchmark and the dependencies are this one's."""

    def __init__(self, checkout: Path, scratch: Path) -> None:
        project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
        constraints = (CHECKOUT / "constraints.txt").read_text()
        recipe = str([project["dependencies"], project["entry-points"], constraints])
        self._root = cached("bench-arm64", recipe, _build_root)
        # Trixie's qemu-user is linked statically, so it can't load a plugin.
        self._qemu = program_in(unpacked("bookworm", "amd64", ["qemu-user"]), "qemu-aarch64")
        self._plugin = scratch / "meter.so"
        _build_plugin(self._plugin)
        self._scratch = scratch
        folders = [CHECKOUT / "benchmarks", *(checkout.resolve() / name for name in _PACKAGES)]
        TRIXIE.compile(*folders)
        for folder in folders:
            (scratch / folder.name).symlink_to(folder)

    def python(self, meter: Path, *, watches_memory: bool = False) -> tuple[str, ...]:
        """The words that start Python, with its readings in the file `meter`."""
        memory = "on" if watches_memory else "off"
        return (
            *[*self._qemu, "-cpu", "cortex-a53", "-L", str(self._root), "-seed", "1"],
            *["-B", hex(_GUEST_BASE), "-R", hex(_GUEST_BYTES)],
            *["-plugin", f"{self._plugin},readings={meter},memory={memory}"],
            *[str(self._root / VENV / "bin/python"), "-P"],
        )

    def run(self, *command: str) -> str:
        """What a guest prints. Its standard error is ours."""
        environment = {
            "HOME": str(self._scratch),
            "LANG": "C.UTF-8",
            "PYTHONPATH": str(self._scratch),
            "PYTHONHASHSEED": "0",
            "SDL_AUDIODRIVER": "dummy",  # it mixes in real time, for no card
            "SDL_VIDEODRIVER": "dummy",
        }
        done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True)
        if done.returncode:
            raise HostError(f"The emulated program ended with status {done.returncode}.")
        return done.stdout


def _build_root(path: Path) -> None:
    """With Buzztower's dependencies and entry points, but none of its code."""
    root = Root(TRIXIE, path)
    root.create()
    root.install(build_wheel(path.parent))
    for name in _PACKAGES:
        shutil.rmtree(root.site / name)
    root.compile()


def _build_plugin(path: Path) -> None:
    constants = {"THREADS": THREADS, "GUEST_BASE": _GUEST_BASE, "GUEST_BYTES": _GUEST_BYTES}
    run(
        *["gcc", "-std=c11", "-O2", "-Wall", "-Werror", "-shared", "-fPIC"],
        *[f"-D{name}={value}UL" for name, value in constants.items()],
        *[Path(__file__).with_name("meter.c"), "-o", path],
    )
