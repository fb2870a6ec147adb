"""Plays recorded edges through the decoder that the daemon uses."""

from collections.abc import Sequence
from typing import NamedTuple

from hardware.inputs.decoder import Decoder
from hardware.inputs.events import BUZZER_NUMBERS, Edge, Hum, Input, Press, Release, Turn
from hardware.inputs.race import Finish, finish
from wiring.config import Config

TAIL_US = 1_000_000  # the last levels hold this much longer


class Outcome(NamedTuple):
    presses: list[Press]
    finish: Finish | None  # None without a buzzer press
    margin_us: int | None  # from the first buzzer's contact to another's
    detents: int  # net, clockwise
    stuck: list[Input]  # closed from start to end
    noisy: list[Input]  # set aside for hum, at any time


def play_trace(edges: Sequence[Edge], config: Config) -> Outcome:
    """The buzzers are armed at time 0, and an edge at that time only sets a starting level."""
    decoder = Decoder(config)
    levels = {edge.input: edge.closed for edge in edges if edge.time_us == 0}
    decoder.assume(levels, 0)
    held = {input for input in levels if decoder.is_down(input)}
    for edge in edges:
        if edge.time_us > 0:
            decoder.feed(edge)
    gestures = decoder.advance(max((edge.time_us for edge in edges), default=0) + TAIL_US)

    presses = [gesture for gesture in gestures if isinstance(gesture, Press)]
    buzzes = [press for press in presses if press.input in BUZZER_NUMBERS]
    margins = (b.time_us - buzzes[0].time_us for b in buzzes if b.input != buzzes[0].input)
    return Outcome(
        presses=presses,
        finish=finish(buzzes[0]) if buzzes else None,
        margin_us=next(margins, None),
        detents=sum(gesture.clicks for gesture in gestures if isinstance(gesture, Turn)),
        stuck=sorted(held - {each.input for each in gestures if isinstance(each, Release)}),
        noisy=sorted({gesture.input for gesture in gestures if isinstance(gesture, Hum)}),
    )
