"""Fixes the daemon's first seed, which is the only four bytes that it asks the kernel for."""

import os
from pathlib import Path

_urandom = os.urandom
_seed = int(Path("/guest/seed").read_text())
os.urandom = lambda count: _seed.to_bytes(4) if count == 4 else _urandom(count)
