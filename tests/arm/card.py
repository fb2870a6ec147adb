"""The Pi's SD card: a root with the shipped service, which waits to be started."""

import re
import shutil

from benchmarks.emulation.host import CHECKOUT, run
from benchmarks.emulation.root import VENV
from tests.arm import kernel as arm_kernel
from tests.system import GUEST_FILES

PACKAGES = [
    *["systemd", "udev", "kmod", "base-files", "base-passwd"],
    *["dash", "coreutils", "util-linux"],
]
CONFIG = "/etc/buzztower/cabinet.toml"
UNITS = "etc/systemd/system"


def make_card(root, kernel, config, card):
    """Add what a guest needs to a root that has `PACKAGES`, and make it a disk image."""
    path = root.path
    shutil.copytree(kernel / "lib/modules", path / "lib/modules", dirs_exist_ok=True)
    _add_service(path, config)
    _add_agent(path)
    _configure(path)
    root.compile()
    run("mke2fs", "-q", "-t", "ext4", "-d", path, card, "1G")  # QEMU wants a power of two


def _add_service(path, config):
    # The installer itself would need an arm64 apt, so only its list of files is used.
    installer = (CHECKOUT / "systemd/install.sh").read_text()
    for name, place in re.findall(r"^ +\[([\w.-]+)\]=(/\S+)$", installer, re.MULTILINE):
        _write(path, place, (CHECKOUT / "systemd" / name).read_text())
    _write(path, CONFIG, config)
    _link(path, "usr/local/bin/buzztower", f"/{VENV}/bin/buzztower")


def _add_agent(path):
    for name in ("agent.py", "uhid.py"):
        _write(path, f"guest/{name}", (GUEST_FILES / name).read_text())
    _write(path, f"{UNITS}/agent.service", (arm_kernel.GUEST_FILES / "agent.service").read_text())
    _link(path, f"{UNITS}/multi-user.target.wants/agent.service", "../agent.service")


def _configure(path):
    """What the packages' own scripts would have done."""
    (path / "dev").mkdir(exist_ok=True)
    for name in ("passwd", "group"):
        shutil.copy(path / f"usr/share/base-passwd/{name}.master", path / "etc" / name)
    _write(path, "etc/hostname", "pi3\n")
    _write(path, "etc/machine-id", "1" * 32 + "\n")
    for unit in ("getty.target", "timers.target", "systemd-binfmt.service", "ldconfig.service"):
        _link(path, f"{UNITS}/{unit}", "/dev/null")


def _write(path, place, text):
    file = path / place.lstrip("/")
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)


def _link(path, place, target):
    (path / place).parent.mkdir(parents=True, exist_ok=True)
    (path / place).symlink_to(target)
