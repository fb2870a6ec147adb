"""Trixie's QEMU, run from the cache. The Pi in Bookworm's has no I2C controller."""

from pathlib import Path

from benchmarks.emulation.packages import cached, program_in, unpack

PACKAGES = ["qemu-system-arm", "qemu-user", "device-tree-compiler"]
PROGRAMS = ["qemu-system-aarch64", "qemu-aarch64", "fdtput"]


def program(name: str) -> list[str]:
    """The words that start one of `PROGRAMS`."""
    folder = cached("qemu", " ".join(PACKAGES + PROGRAMS), _build)
    if name == "qemu-aarch64":  # it is linked statically
        return [f"{folder}/usr/bin/{name}"]
    return program_in(folder, name)


def _build(folder: Path) -> None:
    unpack("trixie", "amd64", PACKAGES, folder)
    for path in (folder / "usr/bin").iterdir():
        if path.name not in PROGRAMS:  # the other processors take half a gigabyte
            path.unlink()
