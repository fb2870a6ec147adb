"""Rewrites the first scan of a progressive JPEG as a plain JPEG, which decodes in little memory.

libjpeg, and so every imaging library, holds two bytes for each sample of a progressive picture
however small a copy is asked for. But the first scan alone gives each 8 x 8 block's mean, which is
the picture at an eighth of its size. Its codes are those of a baseline scan (ITU T.81, G.1.2.1), so
ending each block straight after its code makes a file that libjpeg reads a row at a time.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

_BASELINE, _PROGRESSIVE, _HUFFMAN, _SCAN, _QUANTISERS = 0xC0, 0xC2, 0xC4, 0xDA, 0xDB
_KEPT = (0xE0, 0xEE, 0xDD)  # JFIF's and Adobe's word on the colours; the restart interval
_MARKER = re.compile(rb"\xff([^\x00\xff])")
_END_OF_SCAN = re.compile(rb"\xff[^\x00\xff\xd0-\xd7]")
_RESTART = re.compile(rb"\xff+([\xd0-\xd7])")
_START, _END = b"\xff\xd8", b"\xff\xd9"
# AC table 0, with the one code "0", for "end of block".
_ONLY_END_OF_BLOCK = bytes([0x10, 1, *[0] * 15, 0])
_CHUNK_BYTES = 1 << 14


class _Segment(NamedTuple):
    marker: int
    body: bytes

    def __bytes__(self) -> bytes:
        return bytes([0xFF, self.marker]) + (len(self.body) + 2).to_bytes(2) + self.body


def first_scan_as_baseline(data: bytes) -> bytes | None:
    """None if the first scan lacks a colour, as a few encoders arrange.

    Raises `ValueError` or `LookupError` for a damaged file.
    """
    header, start = _header_of(data)
    scan = header.pop().body
    frame = next((body for marker, body in header if marker == _PROGRESSIVE), None)
    if frame is None or scan[0] != frame[5] or scan[-3:-1] != b"\0\0":
        return None
    end = _END_OF_SCAN.search(data, start)
    if end is None or data.find(_END, end.start()) < 0:
        raise ValueError("cut short")
    tables = dict(
        table for marker, body in header if marker == _HUFFMAN for table in _huffman_tables(body)
    )
    unit = _unit_pattern(frame, scan, tables)
    dropped_bits = scan[-1] & 15
    colours = bytes(byte & 0xF0 if at % 2 else byte for at, byte in enumerate(scan[1:-3]))
    segments = [
        *(segment for segment in header if segment.marker in (*_KEPT, _HUFFMAN)),
        *(_scaled(body, dropped_bits) for marker, body in header if marker == _QUANTISERS),
        _Segment(_BASELINE, frame),
        _Segment(_HUFFMAN, _ONLY_END_OF_BLOCK),
        _Segment(_SCAN, scan[:1] + colours + bytes([0, 63, 0])),
    ]
    pieces = _RESTART.split(data[start : end.start()])
    coded = (b"\xff" + piece if at % 2 else _ended(piece, unit) for at, piece in enumerate(pieces))
    return b"".join([_START, *map(bytes, segments), *coded, _END])


def _header_of(data: bytes) -> tuple[list[_Segment], int]:
    """The segments up to the first scan's own, and where its codes start."""
    segments, at = [], len(_START)
    while found := _MARKER.search(data, at):
        at = found.end() + int.from_bytes(data[found.end() : found.end() + 2])
        segments.append(_Segment(found[1][0], data[found.end() + 2 : at]))
        if segments[-1].marker == _SCAN:
            return segments, at
    raise ValueError("no scan")


def _huffman_tables(body: bytes) -> Iterator[tuple[int, str]]:
    """Each table's number, with a pattern for any one code and the bits that follow it."""
    while body:
        counts, code, choices = body[1:17], 0, []
        lengths = [length for length, count in enumerate(counts, start=1) for _ in range(count)]
        for at, length in enumerate(lengths):
            code = (code + 1) << (length - lengths[at - 1]) if at else 0
            choices.append(f"{code:0{length}b}.{{{body[17 + at]}}}")
        yield body[0], "|".join(choices) or "(?!)"
        body = body[17 + len(lengths) :]


def _unit_pattern(frame: bytes, scan: bytes, tables: dict[int, str]) -> re.Pattern[str]:
    """Matches the blocks that are coded together, with a group for each."""
    blocks = [(sampling >> 4) * (sampling & 15) for sampling in frame[7::3]]
    if len(blocks) == 1:
        blocks = [1]
    if not 0 < sum(blocks) <= 10:
        raise ValueError("bad sampling")
    groups = (f"((?>{tables[selector >> 4]}))" for selector in scan[2:-3:2])
    return re.compile("".join(group * count for group, count in zip(groups, blocks, strict=True)))


def _scaled(body: bytes, dropped_bits: int) -> _Segment:
    """The quantisers in 16 bits, with the mean's making up for the bits left to a later scan."""
    tables = b""
    while body:
        width = 2 if body[0] >> 4 else 1
        step = min(int.from_bytes(body[1 : 1 + width]) << dropped_bits, 0x7FFF)
        tables += bytes([0x10 | body[0] & 15]) + step.to_bytes(2) * 64
        body = body[1 + 64 * width :]
    return _Segment(_QUANTISERS, tables)


def _ended(coded: bytes, unit: re.Pattern[str]) -> bytes:
    """The codes, with "end of block" after each."""
    coded = coded.replace(b"\xff\0", b"\xff")
    done, unread, unwritten = bytearray(), "", ""
    for start in range(0, len(coded), _CHUNK_BYTES):
        chunk = coded[start : start + _CHUNK_BYTES]
        bits, at, codes = unread + f"{int.from_bytes(chunk):0{8 * len(chunk)}b}", 0, list[str]()
        while match := unit.match(bits, at):
            codes += match.groups()
            at = match.end()
        unread = bits[at:]
        if len(unread) > _CHUNK_BYTES:
            raise ValueError("bad code")
        bits = unwritten + "0".join([*codes, ""])
        whole = len(bits) // 8
        done += int(bits[: 8 * whole] or "0", 2).to_bytes(whole)
        unwritten = bits[8 * whole :]
    if unwritten:
        done.append(int(unwritten.ljust(8, "1"), 2))
    return bytes(done).replace(b"\xff", b"\xff\0")
