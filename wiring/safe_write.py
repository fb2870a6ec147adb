"""Replaces a user's file, so that no failure can lose what it held."""

import contextlib
import os
import stat
import tempfile
from pathlib import Path

_NEW_FILE_MODE = 0o644


def replace_file(path: Path, data: bytes) -> None:
    """After a power cut the file is either all old or all new. It keeps its links and access."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            _copy_access(path, draft)
            os.fsync(descriptor)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    with contextlib.suppress(OSError):  # Windows can't open a folder, nor some disks sync one.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _copy_access(path: Path, draft: Path) -> None:
    if not path.exists():
        draft.chmod(_NEW_FILE_MODE)
        return
    old, new = path.stat(), draft.stat()
    # So that a save under sudo does not lock the service out. Only root may give a file away.
    if (old.st_uid, old.st_gid) != (new.st_uid, new.st_gid):
        with contextlib.suppress(PermissionError):
            os.chown(draft, old.st_uid if new.st_uid == 0 else -1, old.st_gid)
    draft.chmod(stat.S_IMODE(old.st_mode))
