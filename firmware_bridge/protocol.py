"""The messages of docs/formats.md, as the host writes or reads them."""

import struct
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from firmware_bridge.framing import frame
from hardware.inputs.events import Input

VERSION = 1
BAUD = 500_000
TICKS_PER_US = 2
RELEASED = 0
INPUT_BITS = {contact: 1 << place for place, contact in enumerate(Input)}

_HELLO, _OUTPUTS, _RESEND = 0x01, 0x02, 0x03
_GREETING, _REPORT = 0x81, 0x82
_GREETING_FIELDS = struct.Struct("<2xHHIHI")
_REPORT_FIELDS = struct.Struct("<2xHHIHBB")
_SAMPLE = struct.Struct("<I")
_MORE, _GAP = 0x01, 0x02
_LEVEL_BITS = 9
_SAMPLE_CLOCK_US = 1 << 23


class Greeting(NamedTuple):
    session: int  # 0 until a host has said hello
    next_sample: int
    ticks: int
    levels: int
    firmware_id: int


class Sample(NamedTuple):
    """All nine contacts, at a moment when one of them changed."""

    age_us: int  # before its report's `ticks`
    levels: int


class Report(NamedTuple):
    session: int
    first_sample: int
    ticks: int
    throttled: int  # the inputs whose edges are being thinned out
    acknowledged: int  # the number of the last outputs message obeyed
    has_more: bool  # later samples are waiting
    follows_gap: bool  # the samples before these have been overwritten
    samples: tuple[Sample, ...]


class OtherVersion(NamedTuple):
    """An intact frame in a protocol that this host does not speak."""

    version: int


Message = Greeting | Report | OtherVersion


def mask_of(inputs: Iterable[Input]) -> int:
    return sum(INPUT_BITS[contact] for contact in inputs)


def hello(session: int, watched: int) -> bytes:
    return frame(struct.pack("<BBHH", VERSION, _HELLO, session, watched))


def outputs(session: int, number: int, lamps: int, widths_us: Sequence[int]) -> bytes:
    return frame(struct.pack("<BBHBB4H", VERSION, _OUTPUTS, session, number, lamps, *widths_us))


def resend(session: int, first_sample: int) -> bytes:
    return frame(struct.pack("<BBHH", VERSION, _RESEND, session, first_sample))


def parse(message: bytes) -> Message | None:
    """Decode a message from the bridge. None if it is not a valid one."""
    if len(message) < 2:
        return None
    version, kind = message[:2]
    if version != VERSION:
        return OtherVersion(version)
    if kind == _GREETING and len(message) == _GREETING_FIELDS.size:
        return Greeting(*_GREETING_FIELDS.unpack(message))
    sample_bytes = len(message) - _REPORT_FIELDS.size
    if kind == _REPORT and sample_bytes >= 0 and sample_bytes % _SAMPLE.size == 0:
        return _parse_report(message)
    return None


def _parse_report(message: bytes) -> Report:
    session, first, ticks, throttled, acknowledged, flags = _REPORT_FIELDS.unpack_from(message)
    samples = tuple(
        Sample(
            age_us=(ticks // TICKS_PER_US - (word >> _LEVEL_BITS)) % _SAMPLE_CLOCK_US,
            levels=word % (1 << _LEVEL_BITS),
        )
        for (word,) in _SAMPLE.iter_unpack(message[_REPORT_FIELDS.size :])
    )
    has_more, follows_gap = bool(flags & _MORE), bool(flags & _GAP)
    return Report(session, first, ticks, throttled, acknowledged, has_more, follows_gap, samples)


def ahead(count: int, other: int, *, bits: int) -> int:
    """How far one wrapping counter is ahead of another: negative if it is behind."""
    half = 1 << (bits - 1)
    return (count - other + half) % (2 * half) - half
