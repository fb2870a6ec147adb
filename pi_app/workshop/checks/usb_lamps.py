"""Tests the lamps in Buzz! handsets."""

from hardware.inputs.events import BUZZERS
from hardware.usb import lamps
from pi_app.workshop.bench import Bench
from pi_app.workshop.checks.lamps import NONE, SEVERAL, blink
from pi_app.workshop.checks.usb_buttons import out_of_reach, places_of, remedy_for_silence
from pi_app.workshop.checks.usb_devices import CALIBRATE, usb_failure
from pi_app.workshop.findings import Finding, failure, ok, skipped
from pi_app.workshop.prompts import Answer, Routine, Unanswered
from wiring.wires import lamp_wire


def check_usb_lamps(bench: Bench) -> Routine[None]:
    config, unreached = bench.config, []
    for lamp, buzzer in enumerate(BUZZERS[: config.buzzers.count], start=1):
        if bench.fault(lamps.PART) or not bench.drivers.lamps.has_lamp(config, lamp):
            continue
        blinking: Answer = Unanswered.SILENCE
        if places_of(bench, buzzer):
            blinking = yield from blink(bench, lamp)
        if not (places := places_of(bench, buzzer)):
            unreached.append(f"Lamp {lamp}")
        elif not bench.fault(lamps.PART):
            remedy = remedy_for_silence(places[0].device)
            yield _judge(lamp, blinking, lamp_wire(config, lamp), remedy)
    if fault := bench.fault(lamps.PART):
        yield usb_failure(config, fault)
    if unreached:
        yield out_of_reach(bench, ", ".join(unreached))


def _judge(lamp: int, blinking: Answer, handset: str, remedy: str) -> Finding:
    name = f"Lamp {lamp}"
    if isinstance(blinking, Unanswered):
        return skipped(name, blinking.value)
    if blinking == str(lamp):
        return ok(f"{name} OK", f"{name} works, in {handset}.")
    if blinking == NONE:
        return failure(f"{name} is dark", f"{name} is dark: {handset} does not light. {remedy}")
    if blinking == SEVERAL:
        detail = f"{name} is not alone: others blink too. Close any other program that lights them."
        return failure(f"{name} is not alone", detail)
    detail = f"{name} is swapped: player {blinking} has {handset}. Swap them, or run {CALIBRATE}."
    return failure(f"{name} is swapped", detail, "Choose Calibrate")
