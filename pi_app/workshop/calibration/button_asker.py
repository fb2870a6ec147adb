"""Asks for one USB button at a time, and gives none two roles."""

from typing import NamedTuple

from msgspec.structs import replace

from hardware.inputs.events import Button
from hardware.usb import explain
from hardware.usb.devices import Device
from pi_app.views.sounds import Effect
from pi_app.views.view import Figure, Hint, Picture, View
from pi_app.workshop.bench import Bench
from pi_app.workshop.calibration.button_watch import ButtonWatch, Pressed
from pi_app.workshop.checks.usb_devices import usb_failure
from pi_app.workshop.findings import Finding, Verdict, failure, skipped
from pi_app.workshop.prompts import (
    ANSWER_SECONDS,
    SKIP,
    Prompt,
    Routine,
    is_confirmation,
    seconds_passing,
)

_UNCHANGED = "Nothing was changed."


class GivenUp(Exception):
    def __init__(self, finding: Finding) -> None:
        self.finding = finding


class Role(NamedTuple):
    """What a button is wanted for."""

    button: Button
    name: str  # "Player 3"
    figure: Figure
    line: str  # for the OLED
    words: str  # for the terminal
    if_none: str = ""  # what it means to give it no button; empty if it must have one
    wants_red: bool = False  # on a Buzz! handset


class _Objection(NamedTuple):
    line: str
    words: str


class ButtonAsker:
    def __init__(self, bench: Bench, watch: ButtonWatch) -> None:
        self._bench = bench
        self._watch = watch
        self._roles: dict[Pressed, Role] = {}
        self._reported: set[Device] = set()

    def ask(self, role: Role) -> Routine[Pressed | None]:
        """None if the maker says that the role has no button. Raises `GivenUp`."""
        objection, earlier = _Objection(role.line, ""), list[Pressed]()
        if not self._roles and (stuck := [each.button for each in self._watch.stuck()]):
            objection = _Objection(role.line, f"Held down, and so ignored: {', '.join(stuck)}. ")
        while taps := (yield from self._await_taps(role, _prompt(role, objection))):
            # One switch may be two buttons, as on some pads. Then it is the same two again.
            if len(taps) > 1 and set(taps) != set(earlier):
                objection = _Objection("One at a time", "That was more than one button. ")
            elif other := next(filter(None, map(self._roles.get, taps)), None):
                objection = _Objection("Taken. Try another", f"That one is taken: {other.name}. ")
            elif role.wants_red and _is_small(taps[0]):
                objection = _Objection("The big red one", "On a handset, use the big red one. ")
            else:
                self._roles.update(dict.fromkeys(taps, role))
                self._bench.host.sound(Effect.CONFIRM)
                return taps[0]
            earlier = taps
        return None

    def _await_taps(self, role: Role, prompt: Prompt) -> Routine[list[Pressed]]:
        watch = self._watch
        while True:
            yield from self._await_devices()
            watch.clear()
            for _ in seconds_passing(self._bench.loop, ANSWER_SECONDS):
                reply = yield prompt
                _stop_if_skipped(reply)
                yield from self._report_errors()
                if self._lacking():
                    break
                if taps := watch.take_taps():
                    return taps
                is_held = any(pressed in self._roles for pressed in watch.held())
                if role.if_none and (is_held or is_confirmation(reply)):
                    return []
            else:
                detail = f"No button was pressed for {role.name}. {_UNCHANGED}"
                raise GivenUp(failure("No button pressed", detail, "No change"))

    def _lacking(self) -> str:
        """Says which device must be plugged in before this can go on, if any."""
        if lost := [pressed.source for pressed in self._roles if not pressed.source.is_plugged]:
            return f"{lost[0].device.name} was unplugged."
        is_any = any(source.is_plugged for source in self._watch.sources)
        return "" if is_any else "No USB buttons are plugged in."

    def _await_devices(self) -> Routine[None]:
        view = View("Any USB port will do", figure=Picture("icon-power"), big="Plug in")
        for seconds in seconds_passing(self._bench.loop, ANSWER_SECONDS):
            if not (lacking := self._lacking()):
                return
            for device, error in self._watch.errors.items():
                raise GivenUp(usb_failure(self._bench.config, explain.unopened(device, error)))
            # A device that is there may be about to open, or to be refused.
            is_sure = seconds > 2 or self._roles
            words = (
                f"{lacking} Plug it into any port." if self._roles else f"{lacking} Plug some in."
            )
            _stop_if_skipped((yield Prompt(view, words if is_sure else "")))
        raise GivenUp(failure("No USB buttons", f"{self._lacking()} {_UNCHANGED}"))

    def _report_errors(self) -> Routine[None]:
        for device, error in list(self._watch.errors.items()):
            if device not in self._reported:
                self._reported.add(device)
                finding = usb_failure(self._bench.config, explain.unopened(device, error))
                yield finding._replace(verdict=Verdict.WARN)


def _is_small(pressed: Pressed) -> bool:
    return pressed.source.device.is_buzz and not pressed.button.startswith("red")


def _stop_if_skipped(reply: object) -> None:
    if reply == SKIP:
        raise GivenUp(skipped("Buttons", "you asked"))


def _prompt(role: Role, objection: _Objection) -> Prompt:
    words, status = objection.words + role.words, ""
    view = View(objection.line, figure=role.figure, big=role.name)
    if role.if_none:
        words += f" For {role.if_none}, hold down one that is chosen already."
        status = f"Enter: {role.if_none}"
        view = replace(view, hints=(Hint("hold", role.if_none),))
    return Prompt(view, words, role.button, status)
