"""Edges for the tests to play."""

from hardware.inputs.decoder import Decoder
from hardware.inputs.events import Edge, Input
from wiring.config import Config

B1, B2, B3, B4, B5, B6, A, B, PUSH = Input
CLOCKWISE = [(A, True), (B, True), (A, False), (B, False)]
ANTICLOCKWISE = [(B, True), (A, True), (B, False), (A, False)]


def toggles(input, *times_us):
    """Edges that close and open by turns."""
    return [Edge(time_us, input, place % 2 == 0) for place, time_us in enumerate(times_us)]


def spin(steps, every_us=1000, start_us=10_000):
    return [Edge(start_us + place * every_us, *step) for place, step in enumerate(steps)]


def decode(edges, config=None, levels=None):
    decoder = Decoder(config or Config())
    decoder.assume(levels or {}, 0)
    for edge in edges:
        decoder.feed(edge)
    return decoder.advance(10**12)


def hum(input, hz, duty, seconds, start_us=0):
    starts = (start_us + round(cycle * 1e6 / hz) for cycle in range(round(seconds * hz)))
    return toggles(input, *(t for start in starts for t in (start, start + round(duty * 1e6 / hz))))
