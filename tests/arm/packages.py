"""Debian's packages, of any release and architecture, unpacked into the cache."""

import fcntl
import hashlib
import tempfile
from pathlib import Path

from tests.system.debian import mirror
from tests.system.host import CACHE, run


def cached(name, recipe, build):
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


def unpack(release, architecture, packages, folder):
    """With their dependencies. No package's script is run, so this machine is left alone."""
    run(
        *["mmdebstrap", "--variant=extract", "--mode=chrootless", "--skip=check/chrootless"],
        *[f"--arch={architecture}", f"--include={','.join(packages)}", release, folder, mirror()],
    )
    run("rm", "-rf", folder / "dev")  # its nodes could be copied only by root
    if not (folder / "lib").exists():  # from Trixie on, only an installed system has the link
        (folder / "lib").symlink_to("usr/lib")
