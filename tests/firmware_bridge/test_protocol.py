import re
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from firmware_bridge import protocol
from firmware_bridge.framing import Deframer
from firmware_bridge.protocol import Greeting, OtherVersion, Report, Sample
from tests.firmware_bridge import wire


def test_a_greeting_is_read():
    assert protocol.parse(wire.greeting(1, 2, 3, 4, 5)) == Greeting(1, 2, 3, 4, 5)


@given(st.integers(2**23, 2**33), st.integers(0, 2**23 - 1), st.integers(0, 511))
def test_a_samples_age_is_right_across_either_clocks_wrap(now_us, age_us, levels):
    report = protocol.parse(wire.report(0, now_us, [(now_us - age_us, levels)]))
    assert report.samples == (Sample(age_us, levels),)


def test_another_version_is_named_and_never_read():
    assert protocol.parse(wire.greeting(version=2)) == OtherVersion(2)


@given(st.integers(0, 255) | st.sampled_from([0x81, 0x82]), st.binary(max_size=40))
def test_only_a_known_kind_of_the_right_length_is_read(kind, rest):
    parsed = protocol.parse(bytes([1, kind]) + rest)
    if kind == 0x81 and len(rest) == 14:
        assert isinstance(parsed, Greeting)
    elif kind == 0x82 and len(rest) in range(12, 41, 4):
        assert isinstance(parsed, Report)
    else:
        assert parsed is None


def test_our_own_words_echoed_back_are_not_the_bridges():
    echo = protocol.hello(1, 511) + protocol.outputs(1, 1, 63, [1500] * 4) + protocol.resend(1, 0)
    assert [protocol.parse(message) for message in Deframer().feed(echo)] == [None] * 3


def test_the_documented_example_is_what_the_host_sends():
    page = (Path(__file__).parents[2] / "docs/formats.md").read_text()
    example = re.search(r"^c0 .* c0$", page, re.MULTILINE)[0]
    assert bytes.fromhex(example) == protocol.outputs(0x1234, 7, 0b000101, [1500, 0, 0, 0])


def test_a_message_too_short_to_have_a_kind_is_not_read():
    assert protocol.parse(b"\x01") is None
