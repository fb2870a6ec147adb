"""The buzzers' lamps, switched by a ULN2003A, or by a board that lights them on a low pin."""

from collections.abc import Iterable
from dataclasses import replace

from wiring import nano
from wiring.config import Config
from wiring.drivers.kinds import wiring_of
from wiring.guide import tools
from wiring.guide.circuits import leads
from wiring.guide.commands import run_commands
from wiring.guide.components import LAMP_FUSE, resistor
from wiring.guide.terminals import GROUND, PI_3V3, chip_leg, has_breadboard, strip
from wiring.guide_data import sources
from wiring.guide_data.circuit import Part, Subsystem, Terminal
from wiring.guide_data.facts import BuildStep, GuideFacts, Item, Load

_LAMP_DRIVER_LEGS = 16
_PULL_UP = resistor(10_000)


def switched_lamps(config: Config, pins: Iterable[Terminal], supply: Terminal) -> GuideFacts:
    """`pins` are in seat order, and high for lit. `supply` gives the lamps their 5 V."""
    count = config.buzzers.count
    text = (
        "The ULN2003A switches each lamp's cathode to ground, so no pin carries a lamp's current. "
        "See that no leg folds under it, and leave leg 9 open."
    )
    driver = Item(
        1,
        "ULN2003A lamp driver",
        "16-pin DIP, 500 mA for one output",
        "The bare chip with legs: not the surface-mount ULN2003AD, or a stepper motor's board.",
        "ULN2003AN",
        price=1,
    )
    basis = "Under 5 V ÷ 2.7 kΩ"
    load = Load("Lamp driver's input", count, 2, basis, sources.ULN2003A, is_known=True)
    return _facts(config, text, _uln2003_circuit(count, pins, supply), driver, load)


def active_low_lamps(config: Config, pins: Iterable[Terminal], supply: Terminal) -> GuideFacts:
    """`pins` are the Pi's, in seat order, and low for lit. `supply` gives the lamps their 5 V."""
    count = config.buzzers.count
    text = (
        "On a relay board, first take off the JD-VCC jumper: left on, it joins 5 V to the Pi's "
        "3.3 V, and no resistor can guard against that. Then JD-VCC is V+, each NO is an OUT, and "
        "each COM goes to GND. The board switches a lamp's cathode to ground while its input is "
        "low. Its VCC goes to 3.3 V, never 5 V, which its inputs would carry into the Pi. The "
        "resistors keep the lamps dark while nothing drives the pins. Before you wire the board, "
        "see that a meter finds its VCC and V+ not joined."
    )
    driver = Item(
        1,
        "Lamp driver board",
        f"{count} channels or more, on with a low input; 3.3 V logic, 5 V load",
        "Its logic needs a supply pin of its own.",
        f"{4 if count <= 4 else 8} channel 5V relay module optocoupler low level trigger JD-VCC",
        price=8,
    )
    load = Load("Lamp driver's channel, on", count, 75, "A relay's coil; a transistor takes less")
    facts = _facts(config, text, _active_low_circuit(count, pins, supply), driver, load)
    return replace(facts, wiring_parts=[*facts.wiring_parts, tools.METER, tools.SCREWDRIVERS])


def _facts(config: Config, text: str, circuit: Subsystem, driver: Item, load: Load) -> GuideFacts:
    count, has_own_leads = config.buzzers.count, wiring_of(config).buzzers.is_on_usb
    cores = (
        f"Each lamp has a lead of its own. {leads.CUTTING} {leads.CRIMPING}"
        if has_own_leads
        else "Each lamp takes the red and green cores of its buzzer's lead."
    )
    step = BuildStep(
        "Wire the lamps",
        f"{text} The resettable fuse goes either way round. {cores} Give both cores a spade "
        "connector, and push them on to the two tabs of the lamp's holder, which are not on the "
        f"switch's body. {leads.board_end(config)} {_supply_warning(config)}",
        "The doctor lights each lamp in turn, and finds none dead or swapped. An LED works only "
        "one way round: if one stays dark, cut the power and swap its two spades.",
        check_commands=run_commands(config, "doctor lamps"),
        subsystem=circuit,
        minutes=10 + count * (6 if has_breadboard(config) else 10),
    )
    return GuideFacts(
        steps=[step],
        parts=[driver],
        wiring_parts=leads.lead_items(config, "Lamp lead", 2) if has_own_leads else [],
        loads=[Load("Lamp, lit", count, 20, "Lamps differ widely"), load],
    )


def _supply_warning(config: Config) -> str:
    drivers, warning = wiring_of(config), "LAMP carries 5 V, and is for the lamps alone"
    parts = {"knob": drivers.knob, "OLED": drivers.oled}
    if on_3v3 := " or ".join(name for name, driver in parts.items() if driver.needs_header):
        return f"{warning}: feeding the {on_3v3} from it, in place of 3V3, could destroy the Pi."
    return f"{warning}."


def _active_low_circuit(count: int, pins: Iterable[Terminal], supply: Terminal) -> Subsystem:
    circuit = Subsystem("lamps")
    board = Part("Lamp board", f"with strip LAMP\nfused from {supply.pin}")
    fused = strip("LAMP", "strip", beside=board)
    circuit.fit(supply, fused, LAMP_FUSE, "lamps' supply")
    seats = range(1, count + 1)
    for seat, pin in zip(seats, pins, strict=False):
        signal = strip(f"L{seat}", f"10 kΩ to {PI_3V3.pin}")
        circuit.fit(PI_3V3, signal, _PULL_UP, f"lamp {seat} pull-up")
        circuit.join(pin, signal, "green", f"lamp {seat}")
        circuit.join(signal, board.at(f"IN{seat}"), "green", f"lamp {seat}")
    circuit.join(PI_3V3, board.at("VCC"), "orange", "lamp board's logic")
    circuit.join(supply, board.at("V+"), "red", "lamp board's supply")
    circuit.join(GROUND, board.at("GND"), "black", "ground")
    for seat in seats:
        _wire_lamp(circuit, seat, board.at(f"OUT{seat}"), fused)
    return circuit


def _wire_lamp(circuit: Subsystem, seat: int, output: Terminal, fused: Terminal) -> None:
    lamp, lead = Part(f"Lamp {seat}", kind="led"), f"Lead {seat}"
    circuit.join(output, lamp.at("cathode (-)"), "green", f"lamp {seat}", lead)
    circuit.join(fused, lamp.at("anode (+)"), "red", "lamps' supply", lead)


def _uln2003_circuit(count: int, pins: Iterable[Terminal], supply: Terminal) -> Subsystem:
    circuit = Subsystem("lamps")
    driver = Part("ULN2003A", f"with strip LAMP\nfused from {supply.pin}", "dip16")
    fused = strip("LAMP", "strip", beside=driver)
    circuit.fit(supply, fused, LAMP_FUSE, "lamps' supply")
    seats = range(1, count + 1)
    for seat, pin in zip(seats, pins, strict=False):
        circuit.join(pin, chip_leg(driver, nano.Leg(seat, f"{seat}B")), "green", f"lamp {seat}")
    circuit.join(GROUND, chip_leg(driver, nano.Leg(8, "E")), "black", "ground")
    for seat in seats:
        output = chip_leg(driver, nano.Leg(_LAMP_DRIVER_LEGS + 1 - seat, f"{seat}C"))
        _wire_lamp(circuit, seat, output, fused)
    return circuit
