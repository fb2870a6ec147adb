"""Finds the devices that SDL has open, which it does not tell. Linux only."""

from contextlib import suppress
from pathlib import Path


def descriptors_of(device: Path) -> list[int]:
    """This process's file descriptors for a device."""
    found = []
    for link in Path("/proc/self/fd").iterdir():
        with suppress(OSError):  # closed since it was listed
            if link.readlink() == device:
                found.append(int(link.name))
    return found
