"""Decodes a PNG a strip at a time, which Pillow alone can only do whole."""

import zlib
from collections.abc import Iterator
from typing import BinaryIO

from PIL import Image
from PIL.PngImagePlugin import ChunkStream, PngImageFile

_SIGNATURE_BYTES = 8
_BLOCK_BYTES = 1 << 16


def can_be_stripped(png: PngImageFile) -> bool:
    """True for eight bits a channel with no interlacing, as phones and editors save."""
    return (
        png.mode in ("L", "LA", "RGB", "RGBA")
        and png.tile[0][3] == png.mode
        and not png.info.get("interlace")
    )


def strips_of(png: PngImageFile, file: BinaryIO, rows: int) -> Iterator[Image.Image]:
    """From the top down. Raises `ValueError` if the file is cut short."""
    row_bytes = 1 + png.width * len(png.mode)  # each begins with the number of its filter
    above = bytes(row_bytes)
    inflater, blocks = zlib.decompressobj(), _data_of(png, file)
    for top in range(0, png.height, rows):
        height = 1 + min(rows, png.height - top)
        filtered = bytearray(above)  # a filter looks at the row above, so that comes too
        while missing := height * row_bytes - len(filtered):
            block = inflater.unconsumed_tail or next(blocks, b"")
            more = inflater.decompress(block, missing)
            if not more and (inflater.eof or not block):
                raise ValueError("cut short")
            filtered += more
        stored = zlib.compress(filtered, 0)
        strip = Image.frombytes(png.mode, (png.width, height), stored, "zip", png.mode)
        above = b"\0" + strip.crop((0, height - 1, png.width, height)).tobytes()
        strip.info = png.info
        yield strip.crop((0, 1, png.width, height))
    for _ in blocks:  # EXIF may follow the picture
        pass


def _data_of(png: PngImageFile, file: BinaryIO) -> Iterator[bytes]:
    file.seek(_SIGNATURE_BYTES)
    chunks = ChunkStream(file)
    while len(file.read(8)) == 8:
        file.seek(-8, 1)
        kind, start, length = chunks.read()
        if kind == b"IEND":
            return
        if kind == b"eXIf":
            png.info["exif"] = file.read(min(length, _BLOCK_BYTES))
        for done in range(0, length if kind == b"IDAT" else 0, _BLOCK_BYTES):
            yield file.read(min(_BLOCK_BYTES, length - done))
        file.seek(start + length + 4)  # past its checksum
