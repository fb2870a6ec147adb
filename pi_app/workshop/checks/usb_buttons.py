"""Tests USB buzzers, and the buttons that stand in for the knob, by asking for a press of each."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from hardware.inputs.events import (
    BUZZER_NUMBERS,
    BUZZERS,
    Button,
    Gesture,
    Input,
    KnobButton,
    Pause,
    Press,
    Turn,
)
from hardware.usb import hub
from hardware.usb.devices import WIRELESS_BUZZ, Device
from hardware.usb.map import BUZZ_MOVES, MOVES
from pi_app.views.cast import animal_of
from pi_app.views.view import Picture, View
from pi_app.workshop.bench import Bench
from pi_app.workshop.checks.switches import PRESS_SECONDS
from pi_app.workshop.checks.usb_devices import CALIBRATE, usb_failure
from pi_app.workshop.findings import Finding, failure, ok, skipped
from pi_app.workshop.prompts import SKIP, Prompt, Routine, pause, wait

_MOVE_OF = {button: move for move, button in MOVES.items()}
_RELEASE_SECONDS = 0.4
_STUCK_SECONDS = 3


class Place(NamedTuple):
    """A button of a device that is open."""

    device: Device
    button: str


def check_usb_buzzers(bench: Bench) -> Routine[None]:
    yield from _check_all(bench, list(BUZZERS[: bench.config.buzzers.count]))


def check_usb_knob(bench: Bench) -> Routine[None]:
    has_pause = any("pause" in slot.moves.values() for slot in bench.usb.slots)
    yield from _check_all(bench, [MOVES[move] for move in MOVES if has_pause or move != "pause"])


def places_of(bench: Bench, button: Button) -> list[Place]:
    """Where it can be pressed now. Each Buzz! handset has all of the knob's."""
    job = _MOVE_OF.get(button) or BUZZER_NUMBERS[Input(button)]
    return [
        Place(device, name)
        for device, slot in bench.usb.playing.items()
        for name, its_job in (*slot.buzzers.items(), *slot.moves.items())
        if its_job == job
    ]


def out_of_reach(bench: Bench, part: str) -> Finding:
    """Why a part's device is not open."""
    fault = bench.fault(hub.PART)
    if fault is None:
        return failure("No USB buttons", f"{part}: out of reach, as the device is not ready.", part)
    finding = usb_failure(bench.config, fault)
    return finding._replace(detail=f"{part}: out of reach. {finding.detail}", note=part)


def remedy_for_silence(device: Device) -> str:
    if device.address.model == WIRELESS_BUZZ:
        return (
            "A wireless handset sleeps after about 20 minutes: wake it with the switch on its "
            "side. Then try new batteries, and pair it with the dongle again."
        )
    if device.is_buzz:
        return "Plug the set in again. If the other handsets work, this one or its cable is broken."
    return f"Check its plug on the encoder, and its two tabs. If it has moved, run {CALIBRATE}."


def _check_all(bench: Bench, buttons: list[Button]) -> Routine[None]:
    unreached = []
    for button in buttons:
        finding = (yield from _check(bench, button)) if places_of(bench, button) else None
        if finding:
            yield finding
        else:
            unreached.append(_name(button))
    if unreached:
        yield out_of_reach(bench, ", ".join(unreached))


def _check(bench: Bench, button: Button) -> Routine[Finding | None]:
    """None if its device is unplugged meanwhile."""
    for again in ("", " again"):  # the maker may have pressed the wrong one
        prompt = _prompt(bench, button, again)
        with _hearing(bench, button) as heard:
            key = yield from wait(
                bench.loop, prompt, PRESS_SECONDS, lambda: heard or not places_of(bench, button)
            )
            if heard:
                yield from pause(bench.loop, prompt, _RELEASE_SECONDS)
        if not (places := places_of(bench, button)):
            return None
        if key == SKIP:
            return skipped(_name(button), "you asked")
        if button in heard or not heard:
            break
    if heard and _held(bench, places):
        yield from pause(bench.loop, prompt, _STUCK_SECONDS, lambda: not _held(bench, places))
    return _judge(button, places, heard, _held(bench, places))


def _judge(button: Button, places: list[Place], heard: list[Button], held: list[Place]) -> Finding:
    name = _name(button)
    if held:
        detail = f"{name} is stuck: {_described(held[0])} stays down. Free it."
        return failure(f"{name} is stuck", detail, held[0].button)
    where = _described(places[0])
    if len(places) > 1:
        where = f"{BUZZ_MOVES[_MOVE_OF[button]]} on any handset"
    if button in heard:
        return ok(f"{name} OK", f"{name} works: it is {where}.")
    if heard:
        detail = f"{name} is swapped: the one that you pressed is {_name(heard[0]).lower()}."
        return failure(f"{name} is swapped", f"{detail} Run {CALIBRATE}.", "Choose Calibrate")
    device = places[0].device
    note = "Is it asleep?" if device.address.model == WIRELESS_BUZZ else places[0].button
    detail = f"{name} is silent: nothing came from {where}. {remedy_for_silence(device)}"
    return failure(f"{name} is silent", detail, note)


@contextmanager
def _hearing(bench: Bench, wanted: Button) -> Iterator[list[Button]]:
    """The buttons that are pressed. The one under test does nothing else, such as leave."""
    controls, heard = bench.cabinet.controls, list[Button]()
    pass_on = controls.when_gesture

    def hear(gesture: Gesture) -> None:
        if isinstance(gesture, Press):
            heard.append(gesture.input)
        elif isinstance(gesture, Turn):
            heard.append(KnobButton.ON if gesture.clicks > 0 else KnobButton.BACK)
        elif isinstance(gesture, Pause):
            heard.append(KnobButton.PAUSE)
        if not (isinstance(gesture, Press | Pause) and heard[-1] is wanted):
            pass_on(gesture)

    controls.when_gesture = hear
    try:
        yield heard
    finally:
        controls.when_gesture = pass_on


def _held(bench: Bench, places: list[Place]) -> list[Place]:
    return [place for place in places if place.button in bench.usb.held(place.device)]


def _name(button: Button) -> str:
    if move := _MOVE_OF.get(button):
        return f"{'OK' if move == 'click' else move.capitalize()} button"
    return f"Buzzer {BUZZER_NUMBERS[Input(button)]}"


def _described(place: Place) -> str:
    return f"{place.button} of {place.device.name}"


def _prompt(bench: Bench, button: Button, again: str) -> Prompt:
    name, figure = _name(button), Picture("gear")
    if move := _MOVE_OF.get(button):
        label = getattr(bench.drivers.knob.buttons(bench.config), move)
        line, words = f"Press {label}{again}", f"Press the {name} ({label}){again}, and let go."
    else:
        figure = Picture(animal_of(BUZZER_NUMBERS[Input(button)]))
        line, words = f"Press it{again}", f"Press {name.lower()}{again}, and let go."
    return Prompt(View(line, figure=figure, big=name), words, button, "Enter: nothing happens")
