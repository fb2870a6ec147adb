"""Debian's kernel, unpacked but never installed, with the modules that stand in for a Pi."""

import fcntl
import hashlib
import re
import shutil
import tempfile
from pathlib import Path

from benchmarks.emulation.host import CACHE, run, shell
from tests.system import GUEST_FILES

SERIES = "6.12"
BOOT_MODULES = ["virtio_blk", "crc32c_generic", "ext4"]
OTHER_MODULES = [
    *["configfs", "autofs4", "i2c-dev", "i2c-stub", "snd-dummy", "bochs", "evdev"],
    *["i2c-piix4", "xhci-pci", "ftdi_sio", "cdc-acm"],
    *["virtio-gpu", "usbhid", "hid-generic", "hid-multitouch", "uhid", "uinput", "snd-usb-audio"],
    "hid-sony",
]


def prepare_kernel():
    """A cached folder that holds `vmlinuz`, `initramfs` and `lib/modules`."""
    release = _newest_release()
    recipe = [Path(__file__), GUEST_FILES / "init", GUEST_FILES / "pwm-sim.c"]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in recipe)).hexdigest()
    kernel = CACHE / f"kernel-{release}-{digest[:8]}"
    CACHE.mkdir(parents=True, exist_ok=True)
    with kernel.with_name(f"{kernel.name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # two test files may ask at once
        if not kernel.exists():
            with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
                _build(release, Path(scratch)).rename(kernel)
    return kernel


def _newest_release():
    depends = run("apt-cache", "depends", f"linux-headers-{SERIES}-amd64", "linux-headers-amd64")
    found = re.search(rf"Depends: linux-headers-({re.escape(SERIES)}\.\S+-amd64)", depends)
    assert found, f"apt offers no Linux {SERIES} for amd64. Run `apt-get update`."
    return found[1]


def _build(release, scratch):
    version = release.removesuffix("-amd64")
    packages = [
        f"linux-image-{release}",
        f"linux-headers-{release}",
        f"linux-headers-{version}-common",
        f"linux-kbuild-{version}",
        f"linux-source-{SERIES}",
        "busybox-static",
    ]
    run("apt-get", "download", *packages, cwd=scratch)
    unpacked, kernel = scratch / "unpacked", scratch / "kernel"
    (unpacked / "usr/lib").mkdir(parents=True)
    (unpacked / "lib").symlink_to("usr/lib")
    for package in scratch.glob("*.deb"):
        shell(
            'dpkg-deb --fsys-tarfile "$1" | tar -x --keep-directory-symlink', package, cwd=unpacked
        )

    modules = kernel / "lib/modules" / release
    for path in with_dependencies(BOOT_MODULES + OTHER_MODULES, unpacked, release):
        copy_module(path, modules)
    for path in (unpacked / "lib/modules" / release).glob("modules.[bo]*"):
        shutil.copy(path, modules)
    for path in _compile_simulators(unpacked, release, scratch / "simulators"):
        copy_module(path, modules)
    run("depmod", "--basedir", kernel, release)
    shutil.copy(unpacked / f"boot/vmlinuz-{release}", kernel / "vmlinuz")
    _pack_initramfs(unpacked, kernel, release, scratch / "initramfs")
    return kernel


def with_dependencies(names, root, release):
    """The modules' files, in an order in which they load."""
    if not (root / "lib/modules" / release / "modules.dep").exists():
        run("depmod", "--basedir", root, release)
    steps = run("modprobe", "-d", root, "-S", release, "-C", "/dev/null", "-D", "--all", *names)
    return [Path(path) for path in dict.fromkeys(re.findall(r"^insmod (\S+)", steps, re.M))]


def copy_module(path, folder):
    folder.mkdir(parents=True, exist_ok=True)
    copy = shutil.copy(path, folder)
    if path.suffix == ".xz":  # the emulated processor is slow to do it
        run("unxz", copy)


def _compile_simulators(unpacked, release, folder):
    """Debian leaves gpio-sim out of its kernel, so it is built from the kernel's source."""
    folder.mkdir()
    source = f"linux-source-{SERIES}"
    wanted = ["drivers/gpio/gpio-sim.c", "kernel/irq/irq_sim.c"]
    run(
        *["tar", "-x", "-I", "xz -T0", "-f", unpacked / f"usr/src/{source}.tar.xz"],
        *["--strip-components=3", *[f"{source}/{name}" for name in wanted]],
        cwd=folder,
    )
    # It is written to be built in: a module needs a licence, and is not given irq_to_desc.
    irq_sim = folder / "irq_sim.c"
    text = re.sub(
        r"irq_to_desc\((\w+)\)", r"irq_data_to_desc(irq_get_irq_data(\1))", irq_sim.read_text()
    )
    irq_sim.write_text(f'{text}\n#include <linux/module.h>\nMODULE_LICENSE("GPL");\n')
    shutil.copy(GUEST_FILES / "pwm-sim.c", folder)
    (folder / "Kbuild").write_text("obj-m := gpio-sim.o irq_sim.o pwm-sim.o\n")

    headers = unpacked / f"usr/src/linux-headers-{release}"
    makefile = headers / "Makefile"
    makefile.write_text(makefile.read_text().replace(" /usr/src/", f" {unpacked}/usr/src/"))
    run("make", "-j3", "-C", headers, f"M={folder}", "CONFIG_DEBUG_INFO_BTF_MODULES=", "modules")
    return folder.glob("*.ko")


def _pack_initramfs(unpacked, kernel, release, folder):
    folder.mkdir()
    shutil.copy(next(unpacked.glob("**/bin/busybox")), folder)
    shutil.copy(GUEST_FILES / "init", folder)
    for number, path in enumerate(with_dependencies(BOOT_MODULES, kernel, release)):
        shutil.copy(path, folder / f"{number:02}-{path.name}")
    shell('find . | ./busybox cpio -o -H newc > "$1"', kernel / "initramfs", cwd=folder)
