"""Tells which controller the OLED has, which way up it is, and why it may be dark."""

from contextlib import closing
from functools import partial

from hardware import i2c
from hardware.driver_kinds import oled_driver
from hardware.oled import identify
from pi_app.workshop.bench import Bench
from pi_app.workshop.findings import Finding, failure, ok, skipped, warning
from pi_app.workshop.prompts import Answer, Cue, Option, Question, Routine, Unanswered, ask
from wiring.config import Oled
from wiring.header import pin_name

WHOLE, SHIFTED, DARK, UPSIDE_DOWN = "y", "n", "d", "u"
_QUESTION = Question(
    "Frame whole and upright?",
    "The OLED should show a thin frame, with all four sides, no specks, and a solid corner at the "
    "top left. Is it whole?",
    Cue.FRAME,
    (
        Option(WHOLE, "Yes"),
        Option(SHIFTED, "No"),
        Option(DARK, "All dark"),
        Option(UPSIDE_DOWN, "Upside down"),
    ),
    is_framed=True,
)


def check_oled(bench: Bench) -> Routine[None]:
    """The two chips start two columns apart, so the wrong driver loses one side of a frame."""
    oled = bench.config.oled
    if fault := bench.fault("OLED"):
        yield failure(fault.brief, f"{fault.detail} {_reset_advice(oled)}", "pins 3 and 5")
        return
    job = partial(_suggested_chip, bench.cabinet.open_bus, oled.address)
    suggested = yield from bench.off_loop("Asking the OLED", job)
    seen = yield from ask(bench.loop, _QUESTION)
    yield _judge(oled, suggested, seen)


def _suggested_chip(open_bus: i2c.OpenBus, address: int) -> str | None:
    try:
        with closing(open_bus()) as bus:
            return identify(bus, address)
    except OSError:  # some modules can't be read
        return None


def _reset_advice(oled: Oled) -> str:
    if oled.reset is None:
        advice = "If it has a RES pin, wire that to a free GPIO, and name it in oled.reset."
    else:
        advice = f"Check the wire from {pin_name(oled.reset)} to its RES pin (oled.reset)."
    return f"{advice} {oled_driver(oled.chip).module_advice}".strip()


def _judge(oled: Oled, suggested: str | None, seen: Answer) -> Finding:
    """Trust the maker's answer over the status byte, which no data sheet guarantees."""
    chip, other = oled.chip, oled_driver(oled.chip).mistaken_for
    advice, note = f'Set oled.chip to "{other}" in the config.', f'Set chip = "{other}"'
    if seen == WHOLE:
        return ok("OLED OK", f"The OLED works as an {chip.upper()}.", chip.upper())
    if seen == UPSIDE_DOWN:
        setting = f"upside_down = {'false' if oled.upside_down else 'true'}"
        detail = f"The OLED is upside down. Set oled.{setting} in the config."
        return failure("OLED is upside down", detail, f"Set {setting}")
    if suggested == other:
        mismatch = f"The OLED is driven as an {chip.upper()}, but its status byte is an"
        report = warning if isinstance(seen, Unanswered) else failure
        return report("Wrong OLED chip", f"{mismatch} {other.upper()}'s. {advice}", note)
    if isinstance(seen, Unanswered):
        return skipped("OLED", seen.value)
    if seen == DARK:
        return failure(
            "The OLED is dark",
            f"The OLED answers, but is dark. Check its 3.3 V. {_reset_advice(oled)} If those are "
            f'good, try oled.chip = "{other}" in the config: each chip is switched on in its own '
            "way.",
        )
    return failure(
        "Wrong OLED chip?",
        f"A lost side, or specks down one edge, means that the OLED is an {other.upper()}. "
        f"{advice} If the picture is squashed, the panel is not 128 x 64.",
        note,
    )
