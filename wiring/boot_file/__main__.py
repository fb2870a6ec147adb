"""For the installer: `python -m wiring.boot_file BOOT_FILE [CONFIG]` prints the new boot file.

It has the config's settings, or with no config none of Buzztower's. That form needs only the
standard library, so that an uninstall works whatever has become of the venv.
"""

import sys
from pathlib import Path

from wiring.boot_file.block import with_block
from wiring.boot_file.text import as_bytes, read_boot_text
from wiring.errors import Refusal


def rewritten(path: Path, config_path: Path | None = None) -> str:
    """Raises `Refusal` if the result would still give one of the cabinet's pins away."""
    old = read_boot_text(path)
    if config_path is None:
        return with_block(old, [], path)
    from wiring.boot import boot_settings
    from wiring.boot_file.clashes import judge_boot_file
    from wiring.load import load_config

    config = load_config(config_path)
    report = judge_boot_file(config, path, once_installed=True)
    report.refuse_clashes()
    for doubt in report.doubts:
        print(f"Warning: {doubt}", file=sys.stderr)
    return with_block(old, boot_settings(config), path)


if __name__ == "__main__":
    try:
        sys.stdout.buffer.write(as_bytes(rewritten(*map(Path, sys.argv[1:]))))
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        sys.exit(2)
