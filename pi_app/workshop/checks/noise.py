"""Finds the wires that pick up interference."""

from collections.abc import Sequence

from hardware.inputs.events import BUZZER_NUMBERS, BUZZERS, SHAFT, Input
from hardware.inputs.noisy import HUM_REMEDY
from pi_app.views.view import Picture, View
from pi_app.workshop.bench import Bench
from pi_app.workshop.checks.remedies import remedies
from pi_app.workshop.findings import Finding, failure
from pi_app.workshop.prompts import Prompt, Routine, pause
from wiring.config import Config
from wiring.drivers.kinds import wiring_of
from wiring.wires import input_wire

KNOB = (*SHAFT, Input.KNOB_PUSH)
_LET_GO_SECONDS = 1.0
_LISTEN_SECONDS = 2.0
_MOST_MOVES_BY_HAND = 12  # in that time; more is a loose joint
_KNOB_NAMES = {Input.KNOB_A: "Knob A", Input.KNOB_B: "Knob B", Input.KNOB_PUSH: "Knob switch"}


def name_of(input: Input) -> str:
    return _KNOB_NAMES.get(input) or f"Buzzer {BUZZER_NUMBERS[input]}"


def inputs_of(config: Config) -> tuple[Input, ...]:
    return BUZZERS[: config.buzzers.count] + KNOB


def listen(bench: Bench, inputs: Sequence[Input], part: str) -> Routine[list[Input]]:
    """Report and return those of these inputs that change with nobody touching them."""
    view = View("Listening for noise", figure=Picture("icon-hand"), big="Hands off")
    prompt = Prompt(view, f"Hands off the {part} for a moment.")
    yield from pause(bench.loop, prompt, _LET_GO_SECONDS)
    bench.scope.clear()
    yield from pause(bench.loop, prompt, _LISTEN_SECONDS)
    findings = {}
    when = f"in {_LISTEN_SECONDS:g} s, untouched"
    for input in inputs:
        wire = bench.scope.wire(input)
        if wire.hum.is_humming:
            findings[input] = _humming(bench.config, input)
        elif wire.spikes or len(wire.moves) > _MOST_MOVES_BY_HAND:
            findings[input] = noisy(bench.config, input, wire.spikes + len(wire.moves) // 2, when)
    yield from findings.values()
    return list(findings)


def _humming(config: Config, input: Input) -> Finding:
    name, wire = name_of(input), input_wire(config, input)
    detail = f"{name} is noisy: {wire} picks up mains hum. {HUM_REMEDY}"
    return failure(f"{name} is noisy", detail, wire)


def noisy(config: Config, input: Input, spikes: int, when: str) -> Finding:
    name, wire = name_of(input), input_wire(config, input)
    neighbours = "the servos' wires" if wiring_of(config).servos.is_fitted else "power cables"
    return failure(
        f"{name} is noisy",
        f"{name} is noisy: {wire} had {spikes:,} {'spike' if spikes == 1 else 'spikes'} {when}. "
        f"Check {remedies(config, input).if_noisy}, and lead it away from {neighbours}.",
        wire,
    )
