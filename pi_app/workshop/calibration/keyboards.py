"""Asks which keyboards are really buttons. None is opened to ask."""

from hardware.usb.devices import Device
from pi_app.workshop.bench import Bench
from pi_app.workshop.prompts import Cue, Option, Question, Routine, Unanswered, ask

NONE = "n"
_MOST_LISTED = 9  # a digit chooses one
_LABEL_LENGTH = 20


def choose_keyboards(bench: Bench) -> Routine[list[Device]]:
    """Those that the config names already, and any that the maker picks from a list."""
    keyboards = [device for device in bench.usb.devices() if device.is_keyboard]
    chosen = [device for device in keyboards if device in bench.usb.playing]
    while others := _by_plug([device for device in keyboards if device not in chosen]):
        key = yield from ask(bench.loop, _question(others, is_first=not chosen))
        if isinstance(key, Unanswered) or key == NONE:
            break
        chosen += others[int(key) - 1]
    return chosen


def _by_plug(devices: list[Device]) -> list[list[Device]]:
    """One encoder may show as several keyboards."""
    plugs: dict[tuple[str, str], list[Device]] = {}
    for device in devices:
        model, port = device.address
        plugs.setdefault((model, port.partition("/")[0]), []).append(device)
    return list(plugs.values())[:_MOST_LISTED]


def _question(plugs: list[list[Device]], *, is_first: bool) -> Question:
    numbered = [(str(number), plug[0]) for number, plug in enumerate(plugs, start=1)]
    options = [Option(key, device.name[:_LABEL_LENGTH]) for key, device in numbered]
    names = "; ".join(f"{key}: {each.name} ({each.address})" for key, each in numbered)
    words = (
        f"Some encoders act as keyboards. Are {'your' if is_first else 'more'} buttons on one of "
        f"these? Don't pick the one that you type on. {names}."
    )
    options.append(Option(NONE, "None"))
    return Question("Buttons on a keyboard?", words, Cue.KEYBOARD, options, len(plugs))
