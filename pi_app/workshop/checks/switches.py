"""Tests a push switch by asking for one press."""

from collections.abc import Sequence
from typing import NamedTuple

from hardware.inputs.events import BUZZER_NUMBERS, BUZZERS, SHAFT, Input
from pi_app.views.cast import animal_of
from pi_app.views.view import Picture, View
from pi_app.workshop.bench import Bench
from pi_app.workshop.checks.noise import inputs_of, listen, name_of, noisy
from pi_app.workshop.checks.remedies import remedies
from pi_app.workshop.findings import Finding, cut_off, failure, ok, skipped, warning
from pi_app.workshop.prompts import SKIP, Prompt, Routine, pause, wait
from pi_app.workshop.scope import Wire
from wiring.config import Config
from wiring.wires import input_wire

PRESS_SECONDS = 15
_RELEASE_SECONDS = 5
_SETTLE_SECONDS = 0.2


class _Trial(NamedTuple):
    moved: list[Input]
    key: str | None


class _Contact(NamedTuple):
    """The words for the kind of switch that the config describes."""

    tab: str
    at_rest: str
    pressed: str
    release: str


_NORMALLY_OPEN = _Contact(tab="NO", at_rest="open", pressed="closed", release="opens")
_NORMALLY_CLOSED = _Contact(tab="NC", at_rest="closed", pressed="open", release="closes")


def check_buzzers(bench: Bench) -> Routine[None]:
    config = bench.config
    if bench.is_cut_off(bench.drivers.buzzers):
        yield cut_off("Buzzers")
        return
    buzzers = BUZZERS[: config.buzzers.count]
    ignored = yield from listen(bench, buzzers, "buzzers")
    silent = inverted = 0
    for buzzer in buzzers:
        if buzzer not in ignored:
            silent += not (yield from check_switch(bench, buzzer, ignored))
            inverted += _is_inverted(bench.scope.wire(buzzer))
    if inverted == len(buzzers):
        yield _all_inverted(config)
    if silent == len(buzzers):
        rail = " Some breadboards' rails are split in the middle."
        yield warning(
            "No buzzer works",
            "No buzzer was heard. If you pressed them all, suspect the ground that they share."
            + rail * (config.enclosure.circuit_board == "breadboard"),
            "Check their ground",
        )


def _is_inverted(wire: Wire) -> bool:
    return bool(wire.was_closed and wire.is_closed and wire.moves)


def _all_inverted(config: Config) -> Finding:
    moves, value = ("closes", "false") if config.buzzers.inverted else ("opens", "true")
    return failure(
        "All are inverted",
        f"Every buzzer's switch {moves} when it is pressed. To leave their wires as they are, set "
        f"buzzers.inverted = {value} in the config.",
        f"Set inverted = {value}",
    )


def _contact(config: Config, input: Input) -> _Contact:
    return _NORMALLY_CLOSED if config.buzzers.inverted and input in BUZZERS else _NORMALLY_OPEN


def check_switch(bench: Bench, input: Input, ignored: Sequence[Input]) -> Routine[bool]:
    """Ask for one press. Returns False if no edge came."""
    config, name = bench.config, name_of(input)
    others = [other for other in inputs_of(config) if other != input and other not in ignored]
    trial = yield from _try(bench, input, others, "")
    if trial.moved and trial.moved != [input]:  # the maker may have pressed the wrong one
        trial = yield from _try(bench, input, others, " again")
    wire = bench.scope.wire(input)
    if trial.key == SKIP:
        yield skipped(name, "you asked")
    elif bench.is_cut_off(bench.drivers.buzzers if input in BUZZER_NUMBERS else bench.drivers.knob):
        yield cut_off(name)
    elif not trial.moved:
        yield _stuck(config, input) if wire.is_closed else _dead(config, input)
        return wire.is_closed
    elif input not in trial.moved:
        if input in BUZZER_NUMBERS:
            bench.seats[trial.moved[0]] = BUZZER_NUMBERS[input]
        yield swapped(config, input, trial.moved[0])
    elif len(trial.moved) > 1:
        yield _joined(config, input, trial.moved[1])
    else:
        yield _judge_press(config, input, wire)
    return True


def _try(bench: Bench, input: Input, others: Sequence[Input], again: str) -> Routine[_Trial]:
    scope = bench.scope

    def moved() -> list[Input]:
        inputs = [each for each in (input, *others) if scope.wire(each).moves]
        # A push or a knock can rock the knob's shaft.
        return [each for each in inputs if each not in SHAFT] or inputs

    def is_back() -> bool:
        return all(len(scope.wire(each).moves) > 1 for each in moved())

    prompt = _prompt_for(bench.config, input, again)
    scope.clear()
    key = yield from wait(bench.loop, prompt, PRESS_SECONDS, moved)
    if moved():
        yield from pause(bench.loop, prompt, _RELEASE_SECONDS, is_back)
        yield from pause(bench.loop, prompt, _SETTLE_SECONDS)
    return _Trial(moved(), key)


def _prompt_for(config: Config, input: Input, again: str) -> Prompt:
    wire = input_wire(config, input)
    if number := BUZZER_NUMBERS.get(input):
        # Its lamp stays dark: if the lamps were swapped, it would point at the wrong buzzer.
        view = View(f"Press it{again}", figure=Picture(animal_of(number)), big=f"Buzzer {number}")
        words = f"Press buzzer {number}{again}, and let go."
    else:
        view = View(f"Push it{again}, briefly", figure=Picture("gear"), big="Knob")
        words = f"Push the knob{again}, and let go."
    return Prompt(view, words, input, f"Watching {wire}. Enter: nothing happens")


def _judge_press(config: Config, input: Input, wire: Wire) -> Finding:
    name, pin = name_of(input), input_wire(config, input)
    own = _contact(config, input)
    if wire.was_closed and wire.is_closed:
        other = _NORMALLY_OPEN if own is _NORMALLY_CLOSED else _NORMALLY_CLOSED
        return failure(
            f"{name} is inverted",
            f"{name} is inverted: {pin} is {other.at_rest} at rest, and {own.release} when it is "
            f"pressed. Move its wire from the switch's normally-{other.at_rest} terminal "
            f"({other.tab}) to the normally-{own.at_rest} one ({own.tab}).",
            f"{pin}: move {other.tab} to {own.tab}",
        )
    is_let_go = not wire.is_closed and len(wire.moves) > 1
    if wire.spikes and not (wire.was_closed or wire.is_closed or is_let_go):
        return noisy(config, input, wire.spikes, "as it was let go")
    if wire.was_closed or not is_let_go:
        when = "until it was pressed" if wire.was_closed else "after it was pressed"
        return failure(
            f"{name} sticks",
            f"{name} sticks: {pin} stayed {own.pressed} {when}. See that the button moves freely.",
            pin,
        )
    down_ms, up_ms = (move.bounce_us / 1000 for move in wire.moves[:2])
    bounce = f"It bounces for {down_ms:.1f} ms going down, and {up_ms:.1f} ms coming up."
    gap_ms = max(move.longest_gap_us for move in wire.moves) / 1000
    if gap_ms >= config.debounce.quiet_ms:
        return warning(
            f"{name} bounces",
            f"{name}, on {pin}, may lose a close race: it springs open for {gap_ms:.1f} ms. "
            f"{bounce} Change the switch, or set debounce.quiet_ms to {int(gap_ms) + 3}.",
            pin,
        )
    note = f"{max(down_ms, up_ms):.1f} ms bounce"
    return ok(f"{name} OK", f"{name} works, on {pin}. {bounce}", note)


def _dead(config: Config, input: Input) -> Finding:
    name, pin = name_of(input), input_wire(config, input)
    advice = remedies(config, input)
    cause = f"never closed. Check {advice.if_open}"
    if _contact(config, input) is _NORMALLY_CLOSED:
        cause = f"never opened. Look for {advice.if_closed}"
    return failure(f"{name} is dead", f"{name} is dead: {pin} {cause}.", pin)


def _stuck(config: Config, input: Input) -> Finding:
    name, pin = name_of(input), input_wire(config, input)
    own, advice = _contact(config, input), remedies(config, input)
    remedy = f"look for {advice.if_closed}"
    if own is _NORMALLY_CLOSED:
        remedy = f"look for a break in {advice.if_open}"
    return failure(
        f"{name} is stuck",
        f"{name} is stuck: {pin} is {own.pressed}, pressed or not. Free the button, or {remedy}.",
        pin,
    )


def swapped(config: Config, input: Input, arrives_as: Input) -> Finding:
    name, own, found = name_of(input), input_wire(config, input), input_wire(config, arrives_as)
    owner = name_of(arrives_as).lower() if arrives_as in BUZZERS else "the knob"
    return failure(
        f"{name} is swapped",
        f"{name} is swapped: it arrives on {found}, which belongs to {owner}. "
        + remedies(config, input).if_swapped,
        f"Move {found} to {own}",
    )


def _joined(config: Config, input: Input, other: Input) -> Finding:
    name, own, also = name_of(input), input_wire(config, input), input_wire(config, other)
    return failure(
        f"{name} is shorted",
        f"{name} works both {own} and {also}. Look for a short between those two wires.",
        f"{own} to {also}",
    )
