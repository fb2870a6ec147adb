"""Tests the lamps, by asking the maker which one blinks."""

from pi_app.views.view import Picture
from pi_app.workshop.bench import Bench
from pi_app.workshop.findings import Finding, cut_off, failure, ok, skipped
from pi_app.workshop.prompts import Answer, Cue, Option, Question, Routine, Unanswered, ask
from wiring.config import Config
from wiring.wires import lamp_wire

NONE, SEVERAL = "n", "m"
_BLINK_SECONDS = 0.3
_BULB = Picture("icon-hint")


def check_lamps(bench: Bench) -> Routine[None]:
    """Each lamp blinks, so one that is stuck on can't be taken for the one under test."""
    config = bench.config
    if bench.is_cut_off(bench.drivers.lamps):
        yield cut_off("Lamps")
        return
    lamps = range(1, config.buzzers.count + 1)
    options = _options(config)
    words = "Every lamp should be dark. Which is lit?"
    question = Question("Which is lit?", words, Cue.LIT_LAMP, options, len(lamps), _BULB)
    lit = yield from ask(bench.loop, question, seat_of=bench.seats.get)
    if isinstance(lit, Unanswered):
        yield skipped("Lamps", lit.value)
        return
    obeying = 0
    for lamp in lamps:
        blinking = yield from blink(bench, lamp)
        if isinstance(blinking, Unanswered):
            yield skipped(f"Lamp {lamp}", blinking.value)
        else:
            yield _judge(config, lamp, blinking, is_lit_when_off=lit == str(lamp))
        obeying += blinking == str(lamp)
    if lit == SEVERAL:
        yield _stay_lit(bench, do_most_blink=obeying > len(lamps) / 2)


def _stay_lit(bench: Bench, *, do_most_blink: bool) -> Finding:
    """Lamps that are lit at rest, and yet blink, are driven the other way up."""
    config = bench.config
    wires = ", ".join(lamp_wire(config, lamp + 1) for lamp in range(config.buzzers.count))
    level, value = ("high", "false") if config.buzzers.lamps_inverted else ("low", "true")
    cause = f"They blink, so their driver lights them on a {level} pin ({wires})."
    if not do_most_blink:
        note = "Check the driver chip"
        cause = f"{note}'s ground and which way round it is, then its inputs: {wires}."
    elif "buzzers.lamps_inverted" in bench.drivers.lamps.keys:
        note = f"Set lamps_inverted = {value}"
        cause += f" Set buzzers.lamps_inverted = {value} in the config."
    else:
        note = "Use the guide's driver"
        cause += " Use the guide's driver chip, as buzzers.lamps_inverted is only for the header."
    return failure("Lamps stay lit", f"Several lamps are lit that should be dark. {cause}", note)


def _options(config: Config) -> list[Option]:
    options = [Option(str(lamp), f"Lamp {lamp}") for lamp in range(1, config.buzzers.count + 1)]
    return [*options, Option(NONE, "None"), Option(SEVERAL, "Several")]


def blink(bench: Bench, lamp: int) -> Routine[Answer]:
    """Blink one lamp, and ask which is blinking."""
    words, options = f"Lamp {lamp} should be blinking. Which is?", _options(bench.config)
    question = Question("Which is blinking?", words, Cue.BLINKING_LAMP, options, lamp - 1, _BULB)

    def lamps(seconds: float) -> frozenset[int]:
        return frozenset(() if seconds // _BLINK_SECONDS % 2 else (lamp,))

    return ask(bench.loop, question, lamps=lamps, seat_of=bench.seats.get)


def _judge(config: Config, lamp: int, blinking: str, *, is_lit_when_off: bool) -> Finding:
    name, wire = f"Lamp {lamp}", lamp_wire(config, lamp)
    if blinking == SEVERAL:
        state = "shorted"
        cause = f"{wire} lights others too. Look for a short to the next wire, or in the driver."
    elif blinking == NONE and is_lit_when_off:
        state = "stuck on"
        cause = f"{wire} can't put it out. Look for a short from the driver's output to ground."
    elif blinking == NONE:
        state = "dead"
        cause = f"{wire} lights nothing. Check that wire, the driver chip and the LED's polarity."
    elif blinking != str(lamp):
        state = "swapped"
        other = lamp_wire(config, int(blinking))
        cause = f"{wire} lights lamp {blinking}, which belongs on {other}. Change them over."
    elif is_lit_when_off:
        state = "inverted"
        level = "high" if config.buzzers.lamps_inverted else "low"
        cause = (
            f"it is lit while {wire} is {level}. Wire it through the driver chip, as in the guide."
        )
    else:
        return ok(f"{name} OK", f"{name} works, on {wire}.")
    return failure(f"{name} is {state}", f"{name} is {state}: {cause}", wire)
