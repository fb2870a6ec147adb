"""Compares our OLED driver with luma.oled's whole frames, over a 30 s countdown."""

import os
import time
from collections.abc import Callable
from typing import Any, NamedTuple
from unittest import mock

from luma.core.interface.serial import i2c
from luma.oled import device
from PIL.Image import Image
from smbus2 import smbus2

from hardware.faults import Faults
from hardware.mock.clock import SimulatedLoop
from hardware.oled import Oled
from pi_app.content.gallery import Gallery
from pi_app.display.oled import paint
from pi_app.views.view import Countdown, Hint, View
from wiring import config

SECONDS = 30
FINDS_AT = (4, 9, 15, 22)
OURS, LUMA = "Buzztower", "luma.oled"


class Frame(NamedTuple):
    seconds: float  # until the next
    image: Image


class Cost(NamedTuple):
    bytes_sent: int  # in one countdown
    frame_us: list[float]  # the mean CPU time of a frame, in each countdown


class Kernel:
    """Stands in for the I2C ioctl, under real smbus2, and counts the bytes on the wire."""

    def __init__(self) -> None:
        self.bytes_sent = 0

    def ioctl(self, _fd: int, request: int, message: Any) -> None:
        if request == smbus2.I2C_RDWR:
            self.bytes_sent += 1 + message.msgs[0].len
        elif request == smbus2.I2C_SMBUS and message.size == smbus2.I2C_SMBUS_I2C_BLOCK_DATA:
            self.bytes_sent += 2 + message.data.contents.block[0]
        elif request == smbus2.I2C_SMBUS:
            self.bytes_sent += 4 if message.read_write == smbus2.I2C_SMBUS_READ else 3


def countdown() -> list[Frame]:
    """A green card's search: a frame each second, and one more for each find."""
    gallery, frames, found = Gallery(), [], 0
    for second in range(SECONDS + 1):
        counts = (found, found + 1) if second in FINDS_AT else (found,)
        for found in counts:
            view = View(
                "things with wheels",
                big=f"{found} of 5",
                hints=(Hint("press", "found"), Hint("click", "got all")),
                countdown=Countdown(SECONDS - second, SECONDS),
            )
            frames.append(Frame(1 / len(counts), paint(view, gallery)))
    return frames


def ours(chip: str) -> Callable[[Frame], None]:
    loop = SimulatedLoop()
    oled = Oled(loop, config.Oled(chip=chip), lambda: smbus2.SMBus(os.devnull), Faults())
    loop.advance(0)

    def show(frame: Frame) -> None:
        oled.wake()
        oled.show(lambda: frame.image)
        loop.advance(frame.seconds)

    return show


def luma(chip: str) -> Callable[[Frame], None]:
    """As luma's own examples use it: it opens the bus itself, and sends long transfers."""
    oled = getattr(device, chip)(i2c(port=os.devnull))
    oled.persist = True
    return lambda frame: oled.display(frame.image)


def measure(chip: str, frames: list[Frame], rounds: int) -> dict[str, Cost]:
    kernel, idle = Kernel(), lambda *_: None
    with mock.patch.object(smbus2, "ioctl", kernel.ioctl):
        drivers = {OURS: ours(chip), LUMA: luma(chip)}
        sent = {}
        for name, show in drivers.items():
            before = kernel.bytes_sent
            for frame in frames:
                show(frame)
            sent[name] = kernel.bytes_sent - before
    spent: dict[str, list[float]] = {name: [] for name in drivers}
    with mock.patch.object(smbus2, "ioctl", idle):
        for _ in range(rounds):
            for name, show in drivers.items():
                start_ns = time.thread_time_ns()
                for frame in frames:
                    show(frame)
                spent[name].append((time.thread_time_ns() - start_ns) / 1000 / len(frames))
    return {name: Cost(sent[name], spent[name]) for name in drivers}
