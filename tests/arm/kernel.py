"""Debian's arm64 kernel, with the device tree and the modules for QEMU's Pi 3."""

import shutil
from pathlib import Path

from benchmarks.emulation import qemu
from benchmarks.emulation.host import run, shell
from benchmarks.emulation.packages import cached, unpack
from tests.system.kernel import copy_module, with_dependencies

GUEST_FILES = Path(__file__).with_name("guest")
PACKAGES = ["linux-image-arm64", "busybox-static"]
BOOT_MODULES = ["bcm2835", "crc32c_generic", "ext4"]  # the first is the SD card's controller
OTHER_MODULES = ["i2c-bcm2835", "i2c-dev"]
I2C = "/soc/i2c@7e804000"


def prepare_kernel():
    """A cached folder that holds `vmlinuz`, `initramfs`, `pi3.dtb` and `lib/modules`."""
    recipe = Path(__file__).read_text() + (GUEST_FILES / "init").read_text()
    return cached("kernel-arm64", recipe, _build)


def _build(kernel):
    unpacked = kernel.with_name("unpacked")
    unpack("trixie", "arm64", PACKAGES, unpacked)
    (source,) = (unpacked / "lib/modules").iterdir()
    release = source.name
    modules = kernel / "lib/modules" / release
    for path in with_dependencies(BOOT_MODULES + OTHER_MODULES, unpacked, release):
        copy_module(path, modules)
    for path in source.glob("modules.[bo]*"):
        shutil.copy(path, modules)
    run("depmod", "--basedir", kernel, release)
    shutil.copy(unpacked / f"boot/vmlinuz-{release}", kernel / "vmlinuz")
    tree = unpacked / f"usr/lib/linux-image-{release}/broadcom/bcm2837-rpi-3-b.dtb"
    _edit_tree(shutil.copy(tree, kernel / "pi3.dtb"))
    _pack_initramfs(unpacked, kernel, release)


def _edit_tree(tree):
    fdtput = qemu.program("fdtput")
    # QEMU has no Bluetooth chip, and the agent needs its serial port.
    run(*fdtput, "--remove", tree, "/soc/serial@7e201000/bluetooth")
    # The bus's number and speed, which on a Pi come from its own tree and from config.txt.
    run(*fdtput, "--type", "s", tree, "/aliases", "i2c1", I2C)
    run(*fdtput, "--type", "u", tree, I2C, "clock-frequency", 400_000)


def _pack_initramfs(unpacked, kernel, release):
    folder = kernel.with_name("initramfs")
    folder.mkdir()
    shutil.copy(unpacked / "usr/bin/busybox", folder)
    shutil.copy(GUEST_FILES / "init", folder)
    for number, path in enumerate(with_dependencies(BOOT_MODULES, kernel, release)):
        shutil.copy(path, folder / f"{number:02}-{path.name}")
    script = 'find . | "$2" ./busybox cpio -o -H newc > "$1"'
    shell(script, kernel / "initramfs", *qemu.program("qemu-aarch64"), cwd=folder)
