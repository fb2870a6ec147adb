"""QEMU's Raspberry Pi 3, with a chip on its I2C bus at each address that is asked for."""

import socket

from benchmarks.emulation import qemu
from tests.system.machine import FOR_SPEED, PATIENCE_SECONDS, Machine

# The GPIO controller's registers, from "BCM2835 ARM Peripherals", at a Pi 3's addresses.
FUNCTIONS, SET, CLEAR, LEVELS = 0x3F200000, 0x3F20001C, 0x3F200028, 0x3F200034
OUTPUT = 0b001
HEADER = range(28)


class Pi3(Machine):
    """Its pins have no pull-ups or interrupts, so a switch can be held but not pressed."""

    def __init__(self, kernel, card, *, i2c_addresses):
        super().__init__(kernel, card)
        self._i2c_addresses = i2c_addresses
        self._probe_path = card.with_name("probe")

    @property
    def high_pins(self):
        levels = self._read(LEVELS)
        return {pin for pin in HEADER if levels >> pin & 1}

    @property
    def output_pins(self):
        words = [self._read(FUNCTIONS + 4 * number) for number in range(3)]  # ten pins each
        return {pin for pin in HEADER if words[pin // 10] >> 3 * (pin % 10) & 0b111 == OUTPUT}

    def hold(self, pins, *, high):
        """In QEMU, the registers that set an output also set what an input reads."""
        self._probe(f"writel {SET if high else CLEAR} {sum(1 << pin for pin in pins)}")

    def _read(self, address):
        return int(self._probe(f"readl {address}"), 16)

    def _probe(self, request):
        """Asks QEMU, so that the guest's kernel and libraries have no part in the answer."""
        with socket.socket(socket.AF_UNIX) as probe, probe.makefile() as answers:
            probe.settimeout(PATIENCE_SECONDS)
            probe.connect(str(self._probe_path))
            probe.sendall(f"{request}\n".encode())
            answer = answers.readline()
        assert answer.startswith("OK"), f"{request}: {answer}"
        return answer.removeprefix("OK")

    def _command(self, agent_fd):
        kernel = self._kernel
        options = f"console=ttyS1 quiet panic=-1 rw {FOR_SPEED}"
        chip = "at24c-eeprom,bus=i2c-bus.1,rom-size=256"  # it answers as one-byte registers do
        return [
            *[*qemu.program("qemu-system-aarch64"), "-M", "raspi3b", "-nodefaults", "-no-reboot"],
            *["-display", "none", "-accel", "tcg,thread=single", "-icount", "shift=0"],
            *["-kernel", kernel / "vmlinuz", "-initrd", kernel / "initramfs"],
            *["-dtb", kernel / "pi3.dtb", "-append", options],
            *["-drive", f"file={self._disk},format=raw,if=sd"],
            *["-chardev", f"socket,id=agent,fd={agent_fd}", "-serial", "chardev:agent"],
            *["-serial", "stdio"],
            *["-qtest", f"unix:{self._probe_path},server=on,wait=off", "-qtest-log", "none"],
            *[word for at in self._i2c_addresses for word in ("-device", f"{chip},address={at}")],
        ]
