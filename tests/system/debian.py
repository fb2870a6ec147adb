"""A fresh Debian in a folder, as a stand-in for Raspberry Pi OS Lite."""

import os
import shutil
import ssl
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from benchmarks.emulation.host import CACHE, CHECKOUT, run
from benchmarks.emulation.packages import mirror

PACKAGES = "systemd,systemd-sysv,udev,kmod,dbus,python3"
BOOT_CONFIG = "dtparam=audio=on\ndtoverlay=vc4-kms-v3d\n\n[cm4]\notg_mode=1\n"

# In namespaces of its own, so no mount or process outlives the command.
_ENTER = """
root=$1 cache=$2 overlay=$3; shift 3
[ -z "$overlay" ] || mount -t overlay -o "$overlay" overlay "$root"
mount -t proc proc "$root/proc"
mount --bind "$cache" "$root/root/.cache"
exec chroot "$root" "$@"
"""


class Debian:
    def __init__(self, root, overlay=""):
        self.root = root
        self._overlay = overlay

    def bootstrap(self):
        """The release is Bookworm, whose Python has an lgpio wheel, unless told otherwise."""
        release = os.environ.get("BUZZTOWER_TEST_RELEASE", "bookworm")
        run(
            *["mmdebstrap", "--mode=root", "--variant=apt", f"--include={PACKAGES}"],
            *["--dpkgopt=force-unsafe-io", release, self.root, mirror()],
        )
        (self.root / "root/.cache").mkdir()
        (self.root / "boot/firmware/overlays").mkdir(parents=True)
        (self.root / "boot/firmware/config.txt").write_text(BOOT_CONFIG)
        # pip must trust whatever this machine trusts.
        shutil.copy(ssl.get_default_verify_paths().cafile, self.root / "root/trusted.crt")
        self._copy_checkout()

    @contextmanager
    def copy(self):
        """A root that starts the same as this one. Its changes are thrown away."""
        with tempfile.TemporaryDirectory(dir=self.root.parent) as folder:
            layers = [Path(folder, name) for name in ("root", "upper", "work")]
            for layer in layers:
                layer.mkdir()
            root, upper, work = layers
            yield Debian(root, overlay=f"lowerdir={self.root},upperdir={upper},workdir={work}")

    def run(self, script, *, status=0):
        """Run a script as root in the copy of the checkout. Gives all that it printed."""
        cache = CACHE / "pip"
        cache.mkdir(parents=True, exist_ok=True)
        done = subprocess.run(
            [
                *["unshare", "--mount", "--pid", "--kill-child", "sh", "-ec", _ENTER, "sh"],
                *[self.root, cache, self._overlay, "sh", "-ec", f"cd /root/buzztower; {script}"],
            ],
            env=_environment(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=1800,
        )
        assert done.returncode == status, done.stdout
        return done.stdout

    def _copy_checkout(self):
        listing = run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=CHECKOUT)
        for name in filter(None, listing.split("\0")):
            if (CHECKOUT / name).is_file():
                copy = self.root / "root/buzztower" / name
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(CHECKOUT / name, copy)


def _environment():
    routes = ("http_proxy", "https_proxy", "no_proxy", "pip_index_url")
    return {
        **{name: value for name, value in os.environ.items() if name.lower() in routes},
        "PATH": "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin",
        "HOME": "/root",
        "LANG": "C.UTF-8",
        "PIP_CERT": "/root/trusted.crt",
    }
