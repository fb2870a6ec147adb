"""A mock of Linux's sysfs, /dev/input, inotify and udev, beneath the real driver."""

import errno
import itertools
import re
import struct
from functools import partial

from hardware.loop import Job, Loop
from hardware.mock.usb.devices import MockDevice
from hardware.mock.usb.nodes import Client, Node, os_error

_WORD_BITS = 8 * struct.calcsize("l")
_PATH = re.compile(r"/sys/class/input/(\w+)/?(.*)")


class MockKernel:
    """Linux's event devices and udev, as `MockUsb.kernel`.

    Like the kernel, it sends keys in code order, stamps from 1970 until asked, overflows its queue,
    repeats keys, makes up releases at an unplug and reuses a node's number at once.
    """

    def __init__(self, loop: Loop) -> None:
        #: Clear it, and udev gives no access to the buttons of the next device.
        self.is_permitted = True
        #: Clear it, and udev gives no access to the lamps of the next device.
        self.are_leds_permitted = True
        self.udev_seconds = 0.0  #: How long udev takes to give access.
        self.nodes: dict[MockDevice, Node] = {}
        self.opened: list[MockDevice] = []  #: Every device that was ever opened.
        self._loop = loop
        self._clients: dict[int, Client] = {}
        self._numbers = itertools.count(10)
        self._watchers: list[Job] = []

    def attach(self, device: MockDevice) -> None:
        taken = {node.event for node in self.nodes.values()}
        number = next(n for n in itertools.count() if f"event{n}" not in taken)
        node = self.nodes[device] = Node(self._loop, device, number, next(self._numbers))
        self._notify()
        if self.udev_seconds:
            self._loop.call_later(self.udev_seconds, partial(self._permit_node, node))
            self._loop.call_later(2 * self.udev_seconds, partial(self._permit_leds, node))
        else:
            self._permit_node(node)
            self._permit_leds(node)

    def detach(self, device: MockDevice) -> None:
        self.nodes[device].unplug()
        del self.nodes[device]
        self._notify()

    def names_in(self, folder: str) -> list[str]:
        if folder == "/sys/class/input":
            return [name for node in self.nodes.values() for name in (node.input, node.event)]
        node, inside = self._find(folder)
        paths = [path for path in _files(node) if path.startswith(f"{inside}/")]
        if not paths:
            raise os_error(errno.ENOENT)
        return sorted({path.removeprefix(f"{inside}/").partition("/")[0] for path in paths})

    def link_name(self, path: str) -> str:
        return self._find(path)[0].input

    def read_text(self, path: str) -> str:
        node, inside = self._find(path)
        if (text := _files(node).get(inside)) is None:
            raise os_error(errno.ENOENT)
        return f"{text}\n"

    def write_text(self, path: str, text: str) -> None:
        self.read_text(path)
        node, inside = self._find(path)
        led = re.fullmatch(r".*::buzz(\d)/brightness", inside)
        if led is None or not node.are_leds_writable:
            raise os_error(errno.EACCES)
        node.leds[int(led[1])] = int(text) > 0
        node.send_leds()

    def open(self, path: str, when_readable: Job) -> int:
        node = self._node_at(path)
        if not node.is_readable:
            raise os_error(errno.EACCES)
        descriptor = next(self._numbers)
        self._clients[descriptor] = Client(self._loop, node, when_readable)
        node.clients.append(self._clients[descriptor])
        self.opened.append(node.device)
        return descriptor

    def read(self, descriptor: int, size: int) -> bytes:
        return self._clients[descriptor].read(size)

    def ioctl(self, descriptor: int, request: int, argument: bytes | int) -> bytes:
        return self._clients[descriptor].ioctl(request, argument)

    def close(self, descriptor: int) -> None:
        self._clients.pop(descriptor).close()

    def watch(self, folder: str, when_changed: Job) -> None:
        if folder == "/dev/input":
            self._watchers.append(when_changed)

    def shut(self) -> None:
        pass

    def _permit_node(self, node: Node) -> None:
        node.is_readable = self.is_permitted
        self._notify()

    def _permit_leds(self, node: Node) -> None:
        node.are_leds_writable = self.are_leds_permitted

    def _notify(self) -> None:
        for watcher in self._watchers:
            self._loop.call_soon(watcher)

    def _node_at(self, path: str) -> Node:
        for node in self.nodes.values():
            if path == f"/dev/input/{node.event}":
                return node
        raise os_error(errno.ENOENT)

    def _find(self, path: str) -> tuple[Node, str]:
        """The node that a path in sysfs is about, and the path from its input's folder."""
        if match := _PATH.fullmatch(path):
            for node in list(self.nodes.values()):
                if match[1] == node.input:
                    return node, match[2]
                if match[1] == node.event and match[2].startswith("device"):
                    return node, match[2].removeprefix("device").lstrip("/")
        raise os_error(errno.ENOENT)


def _files(node: Node) -> dict[str, str]:
    device = node.device
    vendor, product = device.model.split(":")
    bits = sum(1 << code for code in node.keys.values())
    shifts = reversed(range(0, bits.bit_length(), _WORD_BITS))
    hid = f"0003:{device.model.upper()}.{node.input[5:]:0>4}"
    return {
        "name": device.name,
        "phys": device.port or "",
        "uniq": "",
        "id/bustype": "0003",
        "id/vendor": vendor,
        "id/product": product,
        "capabilities/key": " ".join(f"{(bits >> at) % 2**_WORD_BITS:x}" for at in shifts),
        "device/../ep_81/interval": f"{device.asks_ms}ms",
        **{f"device/leds/{hid}::buzz{n}/brightness": str(int(on)) for n, on in node.leds.items()},
    }
