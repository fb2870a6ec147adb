"""Tests the knob against what the config says of it."""

from collections.abc import Iterator

from hardware.inputs.events import SHAFT, Input
from hardware.inputs.quadrature import EDGES_PER_CLICK
from pi_app.workshop.bench import Bench
from pi_app.workshop.checks.noise import KNOB, listen
from pi_app.workshop.checks.shaft import KnobKind, learn_knob, shaft_wires
from pi_app.workshop.checks.switches import check_switch
from pi_app.workshop.findings import Finding, cut_off, failure, ok
from pi_app.workshop.prompts import Routine
from wiring.config import Config

# By the steps that one click makes.
_HARMS = {
    0.25: "four clicks make one step",
    0.5: "two clicks make one step",
    2: "one click makes two steps",
    4: "one click makes four steps",
}


def check_knob(bench: Bench) -> Routine[None]:
    if bench.is_cut_off(bench.drivers.knob):
        yield cut_off("Knob")
        return
    noisy = yield from listen(bench, KNOB, "knob")
    if set(SHAFT).isdisjoint(noisy) and (kind := (yield from learn_knob(bench))):
        yield from _compare(bench.config, kind)
    if Input.KNOB_PUSH not in noisy:
        yield from check_switch(bench, Input.KNOB_PUSH, noisy)


def _compare(config: Config, kind: KnobKind) -> Iterator[Finding]:
    both = shaft_wires(config)
    if kind.reversed != config.knob.reversed:
        yield failure(
            "Knob goes backwards",
            f"The knob counts backwards: {both} are swapped. Change them over, or run "
            "`buzztower calibrate`.",
            both,
        )
    if kind.step != config.knob.step:
        harm = _HARMS[EDGES_PER_CLICK[kind.step] / EDGES_PER_CLICK[config.knob.step]]
        yield failure(
            "Wrong knob step",
            f'The knob has a {kind.step} cycle to a click, so {harm}. Set knob.step to "{kind.step}'
            '", or run `buzztower calibrate`.',
            "Choose Calibrate",
        )
    if kind == (config.knob.step, config.knob.reversed):
        yield ok("Knob turns OK", f"The knob turns one step a click, on {both}.")
