"""A computer under QEMU, with a real kernel, systemd, and no network."""

import json
import shutil
import socket
import subprocess

from benchmarks.emulation.host import run
from tests.system import GUEST_FILES

# With fixed addresses, QEMU translates Python's machine code once, not at every start.
FOR_SPEED = "norandmaps mitigations=off init_on_alloc=0 cryptomgr.notests apparmor=0 audit=0"
PATIENCE_SECONDS = 600  # on the host's clock: only a guest that has died is waited for so long
PLAIN_DISPLAY = ("-device", "bochs-display,romfile=")


def make_disk(debian, kernel, disk, script=""):
    """Add what a guest needs to a Debian root, run the script there, and make it a disk image."""
    shutil.copytree(kernel / "lib/modules", debian.root / "usr/lib/modules", dirs_exist_ok=True)
    shutil.copytree(GUEST_FILES, debian.root / "guest")
    debian.run(f"sh /guest/prepare.sh; {script}")
    run("mke2fs", "-q", "-t", "ext4", "-d", debian.root, disk, "2G")


class Machine:
    """While it computes, its clock counts instructions, so a busy host can't upset its timing."""

    shift = 0  # an instruction takes two to this power of nanoseconds

    def __init__(self, kernel, disk, devices=PLAIN_DISPLAY):
        self._kernel, self._disk, self._devices = kernel, disk, devices
        self._console = disk.with_name("console.log")
        self._qemu = None

    def switch_on(self):
        ours, theirs = socket.socketpair()
        with ours, theirs, self._console.open("a") as console:
            self._qemu = subprocess.Popen(
                self._command(theirs.fileno()),
                stdin=subprocess.DEVNULL,
                stdout=console,
                stderr=console,
                pass_fds=[theirs.fileno()],
            )
            ours.settimeout(PATIENCE_SECONDS)
            self._agent = ours.makefile("rwb")
        self._answer()

    def pull_plug(self):
        """Whatever the guest had not synced is lost."""
        if self._qemu is not None:
            self._qemu.kill()
            self._qemu.wait()
            self._agent.close()
            self._qemu = None

    def wait_for_power_off(self):
        """Gives all that the console showed."""
        self._qemu.wait(PATIENCE_SECONDS)
        self.pull_plug()
        return self._console.read_text(errors="replace")

    def ask(self, action, argument):
        """See guest/agent.py."""
        self._agent.write(json.dumps([action, argument]).encode() + b"\n")
        self._agent.flush()
        return self._answer()

    def run(self, script, *, status=0):
        actual, output = self.ask("run", script)
        assert actual == status, f"{script}\n{output}"
        return output.strip()

    def wait_until(self, condition, what):
        """Poll for a minute of the guest's time, or more if it is slow. Gives the value."""
        for _ in range(300 << self.shift):
            if value := condition():
                return value
            self.ask("sleep", 0.2)
        raise AssertionError(f"Gave up waiting for {what}.\n{self.run('journalctl -n 60')}")

    def _command(self, agent_fd):
        """QEMU's command line. It must print the console, and give the agent that socket."""
        return [
            *["qemu-system-x86_64", "-nodefaults", "-no-reboot", "-display", "none"],
            *["-accel", "tcg", "-icount", f"shift={self.shift}", "-cpu", "Nehalem", "-m", "1024"],
            *["-kernel", self._kernel / "vmlinuz", "-initrd", self._kernel / "initramfs"],
            *["-append", f"console=ttyS0 quiet panic=-1 rw {FOR_SPEED}"],
            *["-drive", f"file={self._disk},format=raw,if=virtio", "-serial", "stdio"],
            *["-chardev", f"socket,id=agent,fd={agent_fd}", "-device", "virtio-serial"],
            *["-device", "virtserialport,chardev=agent,name=agent"],
            *["-device", "qemu-xhci", *self._devices],
            *["-chardev", "null,id=usb", "-device", "usb-serial,chardev=usb,always-plugged=on"],
        ]

    def _answer(self):
        line = self._agent.readline()
        assert line, f"The guest died:\n{self._console.read_text(errors='replace')}"
        return json.loads(line)
