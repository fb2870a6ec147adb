"""Trixie's QEMU, run from the cache. The Pi in Bookworm's has no I2C controller."""

from tests.arm.packages import cached, unpack

PACKAGES = ["qemu-system-arm", "qemu-user", "device-tree-compiler"]
PROGRAMS = ["qemu-system-aarch64", "qemu-aarch64", "fdtput"]


def program(name):
    """The words that start one of `PROGRAMS`, on Trixie's libraries rather than this machine's."""
    folder = cached("qemu", " ".join(PACKAGES + PROGRAMS), _build)
    path, libraries = folder / "usr/bin" / name, folder / "usr/lib/x86_64-linux-gnu"
    if name == "qemu-aarch64":  # it is linked statically
        return [path]
    return [libraries / "ld-linux-x86-64.so.2", "--library-path", libraries, path]


def _build(folder):
    unpack("trixie", "amd64", PACKAGES, folder)
    for path in (folder / "usr/bin").iterdir():
        if path.name not in PROGRAMS:  # the other processors take half a gigabyte
            path.unlink()
