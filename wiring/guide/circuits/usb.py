"""Buttons on USB: Buzz! sets, or arcade buttons on an encoder."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from wiring.config import Config
from wiring.drivers.kinds import Wiring, wiring_of
from wiring.guide.circuits.buttons import arcade_button
from wiring.guide.circuits.leads import cable_ties
from wiring.guide.commands import run_commands
from wiring.guide_data import sources
from wiring.guide_data.facts import BuildStep, Footprint, GuideFacts, Item, Load

_ENCODER_BOARD = Footprint(95.0, 40.0, 35.0)


def usb_facts(config: Config, driver: Wiring, are_buzz: Sequence[bool]) -> GuideFacts:
    """One USB driver's share. `are_buzz` tells of each device that the config needs.

    The devices are listed once: with the buzzers, or else with the knob.
    """
    drivers, sets = wiring_of(config), sum(are_buzz)
    encoders = len(are_buzz) - sets
    if driver is drivers.buzzers:
        if _has_wired_lamps(config):
            return _devices(config, 0, max(encoders, 1))
        return _devices(config, sets, encoders)
    if driver is not drivers.knob:
        return GuideFacts()
    facts = GuideFacts() if drivers.buzzers.is_on_usb else _devices(config, sets, encoders)
    return replace(facts, is_ready_made=True, front_buttons=_small_buttons(config))


def _small_buttons(config: Config) -> tuple[str, ...]:
    """The arcade buttons that stand in for the knob."""
    buttons = wiring_of(config).knob.buttons(config)
    if buttons is None or (buttons.are_colours and not _has_wired_lamps(config)):
        return ()
    return ("back", "next", "OK", "pause") if buttons.pause else ("back", "next", "OK")


def _has_wired_lamps(config: Config) -> bool:
    """Then the USB buzzers are arcade buttons, even if they are not yet mapped."""
    drivers = wiring_of(config)
    return drivers.buzzers.is_on_usb and drivers.lamps.is_wired


def _devices(config: Config, sets: int, encoders: int) -> GuideFacts:
    parts: list[Item] = []
    steps: list[BuildStep] = []
    loads: list[Load] = []
    if sets:
        parts.append(_buzz_set(sets))
        steps.append(_plug_in(config, sets, are_buzzers=not encoders))
        loads.append(Load("Buzz! set", sets, 100, "What a wired set asks for", sources.BUZZ))
    if encoders:
        parts += _encoder_parts(config, encoders)
        steps.append(_connect_encoder(config))
        loads.append(Load("USB encoder", encoders, 100, "With no lit buttons"))
    return GuideFacts(
        steps,
        parts,
        loads=loads,
        sources=[sources.BUZZ_PAIRING, sources.XBOX_BUTTONS] if sets else [],
        footprint=_ENCODER_BOARD if encoders else None,
        usb_plugs=sets + encoders,
        is_ready_made=not encoders,
    )


def _buzz_set(sets: int) -> Item:
    rating = "Four handsets, for PS2 or PS3"
    note = "A wireless set needs its dongle, and eight AA cells. Xbox Scene It? pads don't work."
    return Item(sets, "Sony Buzz! set", rating, note, "Buzz buzzers PS2 PS3 USB", price=20 * sets)


def _plug_in(config: Config, sets: int, *, are_buzzers: bool) -> BuildStep:
    drivers = wiring_of(config)
    text = ["Plug in each set." if sets > 1 else "Plug in the set."]
    if config.pi == "zero2":
        text.append("On the Zero, use the socket marked USB, not PWR.")
    if config.pi == "none":
        text.append("On Linux, the check may print a line to run, which lets you use the set.")
    text.append(
        "If the handsets are wireless, put two AA cells in each and switch them on. To pair them, "
        "hold each one's power switch until its blue light stays on, then hold the dongle's button."
    )
    if drivers.buzzers.is_on_usb and are_buzzers:
        text.append("Red is the buzzer.")
    if drivers.knob.is_on_usb:
        text.append("Blue goes back, orange goes on, green chooses and yellow pauses.")
    if sets > 1:
        text.append("To choose who is which player, run `buzztower calibrate buzzers`.")
    if drivers.buzzers.is_on_usb and are_buzzers:
        text.append("For arcade buttons or a gamepad instead, see `docs/usb.md`.")
    return BuildStep(
        "Plug in the Buzz! handsets",
        " ".join(text),
        "The doctor lists each set, with its port.",
        check_commands=run_commands(config, "doctor system"),
        minutes=3,
    )


def _encoder_parts(config: Config, encoders: int) -> Iterator[Item]:
    drivers = wiring_of(config)
    yield Item(
        encoders,
        "USB arcade encoder",
        "With its USB cable",
        "It can't switch a kit's LEDs. With a gamepad instead, buy no buttons or leads.",
        "zero delay USB encoder",
        price=8 * encoders,
    )
    plug, search = "The encoder's plug to two spade connectors", "zero delay encoder button wire"
    if drivers.buzzers.is_on_usb:
        count = config.buzzers.count
        yield arcade_button(config, has_lamp=drivers.lamps.is_wired)
        note = "A kit's own leads are short. Spades come in 2.8 and 4.8 mm: match the buttons."
        rating = f"{plug}, 1.5 m"
        yield Item(count, "Encoder lead, long", rating, note, f"{search} 4.8mm long", price=count)
        yield cable_ties(config)
    if jobs := _small_buttons(config):
        count, note = len(jobs), f"For {', '.join(jobs)}."
        rating = "For a 24 mm hole"
        yield Item(count, "Small arcade button", rating, note, "24mm arcade button", price=count)
        note = "Small buttons mostly have 2.8 mm tabs."
        yield Item(count, "Encoder lead", f"{plug}, 50 cm", note, f"{search} 2.8mm", price=2)


def _connect_encoder(config: Config) -> BuildStep:
    drivers = wiring_of(config)
    asks = ["each player to press"] * drivers.buzzers.is_on_usb
    if _small_buttons(config):
        asks.append("for the small buttons")
    return BuildStep(
        "Connect the encoder",
        "Push each lead on to its switch's COM and NO tabs, and into any of the encoder's button "
        "sockets. Keep off those marked 5V, Mode, Turbo, Auto or Clear. Plug the encoder in. "
        f"This then asks {', then '.join(asks) or 'for each button'}, and saves them.",
        "It says that the buttons are saved.",
        run_commands(config, "calibrate buzzers"),
        minutes=15,
    )
