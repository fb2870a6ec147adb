"""Reads the firmware image that this package ships."""

import zlib
from pathlib import Path

SHIPPED_HEX = Path(__file__).parent / "firmware" / "bridge.hex"
_DATA_RECORD = 0


def read_hex(path: Path) -> bytes:
    """An Intel HEX file as it would lie in flash, from address 0."""
    flash = bytearray()
    for line in path.read_text("ascii").split():
        record = bytes.fromhex(line.removeprefix(":"))
        if record[3] == _DATA_RECORD:
            address, data = int.from_bytes(record[1:3]), record[4:-1]
            flash = flash.ljust(address, b"\xff")
            flash[address : address + len(data)] = data
    return bytes(flash)


def shipped_id() -> int:
    """What the shipped firmware gives as its id: the CRC-32 of its own flash."""
    return zlib.crc32(read_hex(SHIPPED_HEX))
