"""The cabinet's power switch: one pole for the Pi's 5 V, and one for the servos'."""

from collections.abc import Iterator

from wiring.config import Config
from wiring.drivers.kinds import wiring_of
from wiring.guide import tools
from wiring.guide.circuits.leads import CRIMPING
from wiring.guide.commands import run_commands
from wiring.guide.pi_models import PI_MODELS
from wiring.guide_data.circuit import Part, Subsystem
from wiring.guide_data.facts import BuildStep, Item

SWITCH = Part("Switch", "two poles", kind="switch")
SWITCH_AMPS = 6
TAIL_MM = 300
_TABS = (
    "The switch is only for 5 V, never for mains. Makes differ, so find its two pairs of tabs with "
    "the meter's beeper: a pair beeps at I, and not at O. One pair is 1a and 1b, and the other 2a "
    "and 2b."
)


def has_switch(config: Config) -> bool:
    """Whether the enclosure needs the rocker switch's hole."""
    return _cuts_pi(config) or (_is_wired_cabinet(config) and wiring_of(config).servos.is_fitted)


def _is_wired_cabinet(config: Config) -> bool:
    is_wired = any(driver.is_fitted and not driver.is_on_usb for driver in wiring_of(config))
    return is_wired and config.enclosure.kind == "laser"


def _cuts_pi(config: Config) -> bool:
    """A Pi 5 asks its supply for 5 A over a wire that two-core tails lack."""
    return _is_wired_cabinet(config) and config.pi not in ("none", "5")


def servo_pole_advice(config: Config) -> str:
    """Short where the Pi's pole, which is wired first, has taught it."""
    if _cuts_pi(config):
        return "The switch's two free tabs are 2a and 2b: give their wires spade connectors."
    return f"{_TABS} Its two wires end in spade connectors. {CRIMPING}"


def switch_steps(config: Config) -> Iterator[BuildStep]:
    """The Pi's pole. The servos' is wired with their supply."""
    if not _cuts_pi(config):
        return
    circuit = Subsystem("switch")
    supply = Part("Pi supply", "in the socket tail", kind="supply")
    plug = Part("Pi power plug", "the plug tail")
    circuit.join(supply.at("+5 V"), SWITCH.at("1a"), "red", "Pi's supply", "Socket tail")
    circuit.join(SWITCH.at("1b"), plug.at("+5 V"), "red", "Pi's supply, switched", "Plug tail")
    circuit.join(supply.at("0 V"), plug.at("0 V"), "black", "Pi's return", "Lever connector")
    yield BuildStep(
        "Wire the power switch",
        f"{_TABS} Give each tail's red wire a spade connector. {CRIMPING} Strip 11 mm of the two "
        "black wires. Before you join them, plug the Pi's supply into the socket tail, with the "
        "bare ends apart. Set the meter to DC volts: with red probe on red and black on black, it "
        "must read about +5 V. If it reads -5 V or nothing, the tail is faulty: use another. "
        "Unplug it, and clamp both black wires in the lever connector. Push the spades on to 1a "
        "and 1b. Put the plug tail into the Pi, and the supply into the socket tail. From now on, "
        "shut the Pi down and wait for its green light to stop before you switch off, or its "
        "memory card may be harmed.",
        "The Pi is dark at O, and starts at I. The doctor reports no under-voltage: if it does, "
        "crimp the spades again, or shorten the tails.",
        check_commands=run_commands(config, "doctor system"),
        subsystem=circuit,
        minutes=20,
    )


def switch_items(config: Config) -> Iterator[Item]:
    if has_switch(config):
        yield Item(
            1,
            "Rocker switch",
            f"Two poles (DPST), {SWITCH_AMPS} A or more, for a 19 × 13 mm hole",
            "Four tabs, and no lamp: a lit one is made for mains.",
            "KCD1-104 rocker switch DPST 4 pin 21x15mm",
            price=1,
        )
        yield tools.METER
    if config.pi == "5" and _is_wired_cabinet(config):
        yield Item(
            1,
            "In-line switch for the Pi's supply",
            "USB-C, 5 A, passing Power Delivery",
            "It goes between the supply and the Pi. The cabinet's own switch cuts only servos.",
            "USB-C power switch cable PD 5A Raspberry Pi 5",
            price=7,
        )
    if not _cuts_pi(config):
        return
    plug = PI_MODELS[config.pi].supply.plug
    rating = f"to two bare wires, 20 AWG, {TAIL_MM // 10} cm"
    thin = "Thinner or longer wires starve the Pi."
    wake = " It needs 5.1 kΩ resistors inside, or many supplies stay off." * (plug == "USB-C")
    for end, sex, note in (("socket", "female", thin + wake), ("plug", "male", thin)):
        search = f"{plug} {sex} pigtail 2 wire power 20AWG"
        yield Item(1, f"Power {end} tail", f"{plug} {end} {rating}", note, search, price=3)
    note = "For the two tails' black wires."
    yield Item(1, "Lever connector", "Two-way", note, "WAGO 221-412", price=1)
