"""Learns which USB button is each player's, and which stand in for the knob."""

from contextlib import closing

from msgspec.structs import replace

from hardware.inputs.events import BUZZERS, Input, KnobButton
from hardware.usb.map import BUZZER_KEY, KNOB_KEYS, UsbMap
from pi_app.cabinet.fittings import fittings_of
from pi_app.views.cast import animal_of
from pi_app.views.view import Picture
from pi_app.workshop.bench import Bench
from pi_app.workshop.calibration.button_asker import ButtonAsker, GivenUp, Role
from pi_app.workshop.calibration.button_watch import ButtonWatch, Pressed
from pi_app.workshop.calibration.keyboards import choose_keyboards
from pi_app.workshop.calibration.saving import save
from pi_app.workshop.findings import warning
from pi_app.workshop.prompts import Routine
from wiring.config import MIN_BUZZERS

_GEAR = Picture("gear")
_LINE = "Press its button"
_KNOB_ROLES = {
    "back": Role(
        KnobButton.BACK,
        "Back",
        _GEAR,
        _LINE,
        "Now the buttons for the menus. Press one for Back, or push a stick left.",
    ),
    "on": Role(KnobButton.ON, "Next", _GEAR, _LINE, "Press one for Next, or push the stick right."),
    "click": Role(Input.KNOB_PUSH, "OK", _GEAR, _LINE, "Press one for OK, which chooses."),
    "pause": Role(
        KnobButton.PAUSE,
        "Pause",
        _GEAR,
        _LINE,
        "Press one for Pause. A hold of OK pauses too.",
        if_none="none",
    ),
}


def calibrate_buttons(bench: Bench, *, is_in_daemon: bool = False) -> Routine[None]:
    """Nothing is changed until every button is known."""
    keyboards = yield from choose_keyboards(bench)
    with closing(ButtonWatch(bench.loop, bench.usb, keyboards)) as watch:
        asker = ButtonAsker(bench, watch)
        try:
            buzzers = (yield from _learn_buzzers(asker)) if bench.drivers.buzzers.is_on_usb else []
            has_handsets = any(pressed.source.device.is_buzz for pressed in buzzers)
            needs_knob = bench.drivers.knob.is_on_usb and not has_handsets
            knob = (yield from _learn_knob(asker)) if needs_knob else {}
        except GivenUp as end:
            yield end.finding
            return
    moves = {move: pressed.binding for move, pressed in knob.items()}
    learnt = UsbMap(tuple(pressed.binding for pressed in buzzers), moves)
    changes, count = _changes(bench, learnt), bench.config.buzzers.count
    # The cabinet is built for a number of buzzers, and a paused game may need them all.
    is_live = len(buzzers) in (0, count)
    if is_live:
        _use(bench, learnt)
    yield from save(bench, "Button map", _in_words(bench, learnt), changes)
    if is_in_daemon and not is_live:
        detail = f"The cabinet keeps its old {count} buzzers until it is restarted."
        yield warning("Restart needed", detail, "For the new buttons")


def _learn_buzzers(asker: ButtonAsker) -> Routine[list[Pressed]]:
    buzzers = []
    for seat, input in enumerate(BUZZERS, start=1):
        role = Role(
            input,
            f"Player {seat}",
            Picture(animal_of(seat)),
            "Press your buzzer",
            f"Player {seat}, press your buzzer.",
            if_none="no more players" if seat > MIN_BUZZERS else "",
            wants_red=True,
        )
        if (pressed := (yield from asker.ask(role))) is None:
            break
        buzzers.append(pressed)
    return buzzers


def _learn_knob(asker: ButtonAsker) -> Routine[dict[str, Pressed]]:
    """Empty for a Buzz! set, whose small buttons are known."""
    knob = {}
    for move, role in _KNOB_ROLES.items():
        if pressed := (yield from asker.ask(role)):
            if pressed.source.device.is_buzz:
                return {}
            knob[move] = pressed
    return knob


def _changes(bench: Bench, learnt: UsbMap) -> dict[str, dict[str, object]]:
    changes = {"buzzers": learnt.buzzer_settings()} if learnt.buzzers else {}
    if bench.drivers.knob.is_on_usb:
        changes["knob"] = learnt.knob_settings()
    return changes


def _in_words(bench: Bench, learnt: UsbMap) -> str:
    words = []
    if buttons := [binding.button for binding in learnt.buzzers]:
        words.append(f"There are {len(buttons)} buzzers: {', '.join(buttons)}.")
    if learnt.knob:
        roles = (f"{_KNOB_ROLES[move].name} is {each.button}" for move, each in learnt.knob.items())
        words.append(f"{', '.join(roles)}.")
    elif bench.drivers.knob.is_on_usb:
        words.append("Blue goes back, orange goes on, green chooses and yellow pauses.")
    return " ".join(words)


def _use(bench: Bench, learnt: UsbMap) -> None:
    settings = dict(bench.config.driver_settings)
    settings[BUZZER_KEY.name] = tuple(map(str, learnt.buzzers))
    settings |= {KNOB_KEYS[move].name: text for move, text in learnt.knob_settings().items()}
    bench.cabinet.config = replace(bench.config, driver_settings=tuple(sorted(settings.items())))
    bench.usb.use_map(learnt)
    bench.host.presenter.fittings = fittings_of(bench.config)
