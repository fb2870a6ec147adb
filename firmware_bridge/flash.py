"""Writes the shipped firmware to a Nano, with avrdude."""

import contextlib
import shutil
import subprocess
import time
from collections.abc import Iterable

from firmware_bridge.image import SHIPPED_HEX
from firmware_bridge.port import Port
from wiring.errors import Failure

BOOTLOADER_BAUDS = {"new": 115_200, "old": 57_600}

_GET_SYNC, _IN_SYNC = b"\x30\x20", b"\x14\x10"  # from STK500, which both bootloaders speak
# A bootloader blinks before it listens, and gives up about a second later.
_BLINK_SECONDS = 0.5
_SYNC_SECONDS = 3.0
_AVRDUDE_SECONDS = 60


def find_avrdude() -> str:
    avrdude = shutil.which("avrdude")
    if avrdude is None:
        raise Failure(
            "Flashing needs avrdude, which is not installed. Run `sudo apt install avrdude`, "
            "or on a Mac `brew install avrdude`."
        )
    return avrdude


def find_bootloader(port_name: str, kinds: Iterable[str] = BOOTLOADER_BAUDS) -> str:
    """Which bootloader answers: "new" or "old". avrdude takes a minute to give up on one."""
    for kind in kinds:
        port = Port(port_name, baud=BOOTLOADER_BAUDS[kind], read_seconds=0.1)
        with contextlib.closing(port):
            if _bootloader_answers(port):
                return kind
    raise Failure(
        f"{port_name}: no Nano bootloader answered, so nothing was flashed. Check that this is "
        "the Nano's port, that it is a classic Nano with an ATmega328P, and that nothing is wired "
        "to RX0, TX1 or RST."
    )


def flash(avrdude: str, port_name: str, bootloader: str) -> None:
    """Write the firmware. avrdude checks the chip's signature first, and verifies afterwards."""
    command = [
        avrdude,
        *("-q", "-D"),
        *("-c", "arduino"),
        *("-p", "atmega328p"),
        *("-P", port_name),
        *("-b", str(BOOTLOADER_BAUDS[bootloader])),
        *("-U", f"flash:w:{SHIPPED_HEX}:i"),
    ]
    advice = "The bootloader is unharmed: check the USB lead, and flash again."
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=_AVRDUDE_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise Failure(f"{port_name}: avrdude did not finish in a minute. {advice}") from None
    if done.returncode != 0:
        raise Failure(f"{port_name}: avrdude failed. {advice} It said:\n{done.stderr.strip()}")


def _bootloader_answers(port: Port) -> bool:
    """Require two exact answers in a row, since another device could give one by chance."""
    port.reset_board()
    end = time.monotonic() + _SYNC_SECONDS
    _listen(port, _BLINK_SECONDS)
    answers = 0
    while answers < 2 and time.monotonic() < end:
        port.write(_GET_SYNC)
        answers = answers + 1 if _listen(port, _BLINK_SECONDS, _IN_SYNC) == _IN_SYNC else 0
    return answers == 2


def _listen(port: Port, seconds: float, until: bytes | None = None) -> bytes:
    end = time.monotonic() + seconds
    heard = b""
    while heard != until and time.monotonic() < end:
        heard += port.read()
    return heard
