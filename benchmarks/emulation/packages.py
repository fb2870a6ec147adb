"""Debian's packages, of any release and architecture, unpacked into the cache."""

import fcntl
import hashlib
import platform
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from benchmarks.emulation.host import CACHE, HostError, run


def cached(name: str, recipe: str, build: Callable[[Path], object]) -> Path:
    """The folder that `build(folder)` makes. It is made again when the recipe's text changes."""
    folder = CACHE / f"{name}-{hashlib.sha256(recipe.encode()).hexdigest()[:8]}"
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / f"{folder.name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
                build(Path(scratch, name))
                Path(scratch, name).rename(folder)
    return folder


def mirror() -> str:
    """Where this machine's own apt gets Debian."""
    own = platform.freedesktop_os_release()["VERSION_CODENAME"]
    mirrors = run("apt-get", "indextargets", "--format=$(REPO_URI)", f"Codename: {own}").split()
    if not mirrors:
        raise HostError(f"apt knows no source of Debian {own}. Run `apt-get update`.")
    return mirrors[0]


def unpack(release: str, architecture: str, packages: Sequence[str], folder: Path) -> None:
    """With their dependencies. No package's script is run, so this machine is left alone."""
    run(
        *["mmdebstrap", "--variant=extract", "--mode=chrootless", "--skip=check/chrootless"],
        *[f"--arch={architecture}", f"--include={','.join(packages)}", release, folder, mirror()],
    )
    run("rm", "-rf", folder / "dev")  # its nodes could be copied only by root
    if not (folder / "lib").exists():  # from Trixie on, only an installed system has the link
        (folder / "lib").symlink_to("usr/lib")


def unpacked(release: str, architecture: str, packages: Sequence[str]) -> Path:
    """The cached folder that holds these packages."""
    build = partial(unpack, release, architecture, packages)
    return cached(f"{release}-{architecture}", " ".join(packages), build)


def program_in(folder: Path, name: str) -> list[str]:
    """The words that start an unpacked x86-64 program, on the libraries that came with it."""
    libraries = [folder / "lib/x86_64-linux-gnu", folder / "usr/lib/x86_64-linux-gnu"]
    loader = libraries[0] / "ld-linux-x86-64.so.2"
    return [
        str(loader),
        "--library-path",
        ":".join(map(str, libraries)),
        f"{folder}/usr/bin/{name}",
    ]
