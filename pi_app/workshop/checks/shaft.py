"""Learns what kind of knob is fitted, from its raw edges."""

from collections.abc import Sequence
from typing import NamedTuple

from hardware.inputs.debounce import NEVER, Timing
from hardware.inputs.events import SHAFT, Edge, Gesture, Input, Turn
from hardware.inputs.quadrature import Quadrature
from pi_app.views.view import Picture, View
from pi_app.workshop.bench import Bench
from pi_app.workshop.checks.noise import inputs_of, name_of
from pi_app.workshop.checks.switches import PRESS_SECONDS, swapped
from pi_app.workshop.findings import Finding, cut_off, failure, skipped
from pi_app.workshop.prompts import SKIP, Cue, Prompt, Routine, pause, wait
from wiring.config import Config, Knob, KnobStep
from wiring.wires import input_wire

CLICKS_ALIKE = 3
_MOST_TRIES = 8
_REST_US = 400_000
_LONGEST_CLICK_SECONDS = 4


class KnobKind(NamedTuple):
    step: KnobStep
    reversed: bool


# By the quarter-cycles in one click clockwise.
_KINDS = {
    4: KnobKind("full", False),
    2: KnobKind("half", False),
    1: KnobKind("quarter", False),
    -1: KnobKind("quarter", True),
    -2: KnobKind("half", True),
    -4: KnobKind("full", True),
}


def learn_knob(bench: Bench) -> Routine[KnobKind | None]:
    """Ask for single clicks until three in a row agree. With None, the reason is reported."""
    config, scope = bench.config, bench.scope
    edge_counts = dict.fromkeys(inputs_of(config), 0)
    kind, alike = None, 0
    for attempt in range(1, _MOST_TRIES + 1):
        key = yield from _one_click(bench, attempt, CLICKS_ALIKE - alike)
        if key == SKIP:
            yield skipped("Knob", "you asked")
            return None
        if not _has_turned(bench):
            break
        for input in edge_counts:
            edge_counts[input] += scope.wire(input).edge_count
        last, kind = kind, _KINDS.get(_quarter_cycles(bench, scope.edges))
        alike = 0 if kind is None else alike + 1 if kind == last else 1
        if alike == CLICKS_ALIKE:
            return kind
        if attempt >= CLICKS_ALIKE and not all(edge_counts[each] for each in SHAFT):
            break
    if bench.is_cut_off(bench.drivers.knob):
        yield cut_off("Knob")
    elif alike and not _has_turned(bench):
        yield skipped("Knob", "it was not turned enough")
    else:
        yield _what_is_wrong(config, edge_counts, bench.cabinet.controls.levels)
    return None


def shaft_wires(config: Config) -> str:
    return " and ".join(input_wire(config, contact) for contact in SHAFT)


def _one_click(bench: Bench, attempt: int, to_go: int) -> Routine[str | None]:
    loop, scope = bench.loop, bench.scope
    view = View(f"clockwise. Still {to_go} to go", figure=Picture("gear"), big="Turn one click")
    words = f"Turn the knob one click clockwise, then wait (click {attempt})."
    prompt = Prompt(view, words, Cue.TURN, "Enter: nothing happens")

    def is_at_rest() -> bool:
        last_us = max(edge.time_us for edge in scope.edges if edge.input in SHAFT)
        return loop.now_us() - last_us > _REST_US

    scope.clear()
    key = yield from wait(loop, prompt, PRESS_SECONDS, lambda: _has_turned(bench))
    if _has_turned(bench):
        yield from pause(loop, prompt, _LONGEST_CLICK_SECONDS, is_at_rest)
    return key


def _has_turned(bench: Bench) -> bool:
    return any(bench.scope.wire(contact).edge_count for contact in SHAFT)


def _quarter_cycles(bench: Bench, edges: Sequence[Edge]) -> int:
    """With one contact dead, the other goes forward and back, so no two clicks in a row agree."""
    turns: list[Gesture] = []
    shaft = Quadrature(Knob(step="quarter"), Timing(bench.config.debounce), turns.append)
    for contact in SHAFT:
        shaft.assume(contact, bench.scope.wire(contact).was_closed, 0)
    for edge in sorted(edges, key=lambda edge: edge.time_us):
        if edge.input in SHAFT:
            shaft.hear(edge)
    shaft.advance(NEVER - 1)
    return sum(turn.clicks for turn in turns if isinstance(turn, Turn))


def _what_is_wrong(
    config: Config, edge_counts: dict[Input, int], levels: dict[Input, bool]
) -> Finding:
    silent = [contact for contact in SHAFT if not edge_counts[contact]]
    both = shaft_wires(config)
    if not silent:
        return failure(
            "The knob is erratic",
            f"The knob's clicks did not agree. If you turned it one click at a time, look for a "
            f"short between {both}, or a loose joint on either.",
            both,
        )
    if len(silent) == len(SHAFT):
        return failure(
            "The knob is dead",
            f"The knob is dead: {both} never changed. Check those wires, and its ground.",
            both,
        )
    contact = silent[0]
    for other, count in edge_counts.items():
        if other not in SHAFT and count >= CLICKS_ALIKE:
            return swapped(config, contact, other)
    name, wire = name_of(contact), input_wire(config, contact)
    state, level, remedy = "dead", "open", "Check that wire."
    if levels[contact]:
        state, level, remedy = "stuck", "closed", "Look for a short from that wire to ground."
    return failure(
        f"{name} is {state}",
        f"{name} is {state}: {wire} stayed {level} as the knob turned. {remedy}",
        wire,
    )
