"""The bridge's half of the protocol, packed afresh from docs/formats.md."""

import struct

from hypothesis import strategies as st

from firmware_bridge.framing import frame


def greeting(session=0, next_sample=0, ticks=0, levels=0, firmware_id=0, version=1):
    return struct.pack("<BBHHIHI", version, 0x81, session, next_sample, ticks, levels, firmware_id)


def report(
    first, now_us, samples=(), *, more=False, gap=False, session=1, throttled=0, acknowledged=0
):
    """Each sample is a time in µs, and levels."""
    ticks = now_us * 2 % 2**32
    fields = session, first % 2**16, ticks, throttled, acknowledged, more | gap << 1
    head = struct.pack("<BBHHIHBB", 1, 0x82, *fields)
    words = ((time_us << 9 | levels) % 2**32 for time_us, levels in samples)
    return head + b"".join(struct.pack("<I", word) for word in words)


_bytes = st.sampled_from(b"\xc0\xdb\xdc\xdd\x00") | st.integers(0, 255)
noise = st.lists(_bytes, max_size=80).map(bytes)
messages = st.lists(_bytes, min_size=1, max_size=28).map(bytes)


@st.composite
def damaged_frames(draw, messages=messages):
    """A message, and its frame with up to three bytes dropped, flipped or inserted."""
    message = draw(messages)
    data = bytearray(frame(message))
    for _ in range(draw(st.integers(1, 3))):
        place = draw(st.integers(0, len(data) - 1))
        flipped = data[place] ^ 1 << draw(st.integers(0, 7))
        choices = [[], [flipped], [draw(_bytes), data[place]]]
        data[place : place + 1] = draw(st.sampled_from(choices))
    return message, bytes(data)
