"""A guest with a television, a touch screen, a USB speaker, a keyboard and a mouse."""

import json
import socket

import numpy as np
from PIL import Image

from tests.system.machine import PATIENCE_SECONDS, Machine

SIZE = (768, 432)  # small, since the emulated processor does the GPU's work too
RATE_HZ = 48_000
_WAV_HEADER_BYTES = 44


class LivingRoom(Machine):
    shift = 2  # a slower guest draws fewer frames of each animation, and they are dear to emulate

    def __init__(self, kernel, disk):
        self._recording = disk.with_name("heard.wav")
        self._screendump = disk.with_name("screen.ppm")
        self._socket = disk.with_name("qmp")
        self._qmp = None
        devices = [
            *["-qmp", f"unix:{self._socket},server=on,wait=off"],
            *["-device", f"virtio-gpu-pci,xres={SIZE[0]},yres={SIZE[1]}"],
            *["-audiodev", f"wav,id=ear,path={self._recording},out.frequency={RATE_HZ}"],
            *["-device", "usb-audio,audiodev=ear"],
            *["-device", "usb-kbd,id=keyboard", "-device", "usb-mouse"],
        ]
        super().__init__(kernel, disk, devices)

    def switch_on(self):
        super().switch_on()
        with socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(PATIENCE_SECONDS)
            connection.connect(str(self._socket))
            self._qmp = connection.makefile("rwb")
        self._tell_qemu("qmp_capabilities")

    def pull_plug(self):
        super().pull_plug()
        if self._qmp:
            self._qmp.close()

    def look(self):
        """What the display is being sent."""
        self._tell_qemu("screendump", filename=str(self._screendump))
        with Image.open(self._screendump) as image:
            return image.copy()

    def listen(self):
        """All that the speaker's left channel has played, from -1 to 1."""
        return np.fromfile(self._recording, "<i2", offset=_WAV_HEADER_BYTES)[::2] / 2**15

    def touch(self, pixel):
        self.run(f"echo {pixel[0] / SIZE[0]} {pixel[1] / SIZE[1]} >/run/touch")

    def move_mouse(self, right, down):
        self._send([("rel", {"axis": "x", "value": right}), ("rel", {"axis": "y", "value": down})])

    def set_keys(self, keys, *, down):
        self._send([("key", {"key": {"type": "qcode", "data": key}, "down": down}) for key in keys])

    def type(self, letters):
        for letter in letters:
            self.set_keys([letter], down=True)
            self.set_keys([letter], down=False)

    def swap_keyboard(self):
        self._tell_qemu("device_del", id="keyboard")
        self._tell_qemu("device_add", driver="usb-kbd", id="another", serial="another")

    def _send(self, events):
        self._tell_qemu(
            "input-send-event", events=[{"type": t, "data": data} for t, data in events]
        )
        self.ask("sleep", 0.05)  # several of the guest's polls of USB

    def _tell_qemu(self, name, **arguments):
        self._qmp.write(json.dumps({"execute": name, "arguments": arguments}).encode() + b"\n")
        self._qmp.flush()
        while "return" not in (reply := json.loads(self._qmp.readline())):
            assert "error" not in reply, reply
