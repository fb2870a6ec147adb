"""Tells which controller the OLED has."""

from contextlib import closing
from functools import partial

from hardware import i2c
from hardware.driver_kinds import oled_driver
from hardware.oled import identify
from pi_app.workshop.bench import Bench
from pi_app.workshop.findings import Finding, failure, ok, skipped, warning
from pi_app.workshop.prompts import NO_ANSWER, Cue, Option, Question, Routine, ask

WHOLE, SHIFTED, DARK = "y", "n", "d"
_QUESTION = Question(
    "Is the frame whole?",
    "The OLED should show a thin frame, with all four sides and no specks. Is it whole?",
    Cue.FRAME,
    (Option(WHOLE, "Yes"), Option(SHIFTED, "No"), Option(DARK, "All dark")),
    is_framed=True,
)


def check_oled(bench: Bench) -> Routine[None]:
    """The two chips start two columns apart, so the wrong driver loses one side of a frame."""
    if fault := bench.fault("OLED"):
        yield failure(*fault, "pins 3 and 5")
        return
    oled = bench.config.oled
    job = partial(_suggested_chip, bench.cabinet.open_bus, oled.address)
    suggested = yield from bench.off_loop("Asking the OLED", job)
    seen = yield from ask(bench.loop, _QUESTION)
    yield _judge(oled.chip, suggested, seen)


def _suggested_chip(open_bus: i2c.OpenBus, address: int) -> str | None:
    try:
        with closing(open_bus()) as bus:
            return identify(bus, address)
    except OSError:  # some modules can't be read
        return None


def _judge(chip: str, suggested: str | None, seen: str | None) -> Finding:
    """Trust the maker's answer over the status byte, which no data sheet guarantees."""
    other = oled_driver(chip).mistaken_for
    advice, note = f'Set oled.chip to "{other}" in the config.', f'Set chip = "{other}"'
    if seen == WHOLE:
        return ok("OLED OK", f"The OLED works as an {chip.upper()}.", chip.upper())
    if suggested == other:
        mismatch = f"The OLED is driven as an {chip.upper()}, but its status byte is an"
        report = warning if seen is None else failure
        return report("Wrong OLED chip", f"{mismatch} {other.upper()}'s. {advice}", note)
    if seen is None:
        return skipped("OLED", NO_ANSWER)
    if seen == DARK:
        return failure(
            "The OLED is dark",
            "The OLED answers, but is dark. Check its 3.3 V. If that is good, try oled.chip = "
            f'"{other}" in the config: each chip is switched on in its own way.',
        )
    return failure(
        "Wrong OLED chip?",
        f"A lost side, or specks down one edge, means that the OLED is an {other.upper()}. "
        f"{advice} If the picture is squashed, the panel is not 128 x 64.",
        note,
    )
