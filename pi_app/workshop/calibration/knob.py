"""Calibrates the knob."""

from msgspec.structs import replace

from hardware.inputs.events import SHAFT
from pi_app.workshop.bench import Bench
from pi_app.workshop.calibration.saving import save
from pi_app.workshop.checks.noise import listen
from pi_app.workshop.checks.shaft import learn_knob
from pi_app.workshop.findings import cut_off
from pi_app.workshop.prompts import Routine


def calibrate_knob(bench: Bench) -> Routine[None]:
    if bench.is_cut_off(bench.drivers.knob):
        yield cut_off("Knob")
        return
    if (yield from listen(bench, SHAFT, "knob")):
        return
    if kind := (yield from learn_knob(bench)):
        knob = replace(bench.config.knob, step=kind.step, reversed=kind.reversed)
        bench.cabinet.config = replace(bench.config, knob=knob)
        bench.cabinet.controls.use_knob(knob)
        way = "is reversed" if kind.reversed else "is not reversed"
        learnt = f"The knob has a {kind.step} cycle to a click, and {way}."
        yield from save(bench, "Knob", learnt, {"knob": kind._asdict()})
