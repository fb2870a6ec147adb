"""Four servos on a fused supply of their own."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wiring.config import BOARD_COUNT, Config
from wiring.guide import tools
from wiring.guide.circuits.switch import SWITCH, has_switch, servo_pole_advice
from wiring.guide.commands import run_commands
from wiring.guide.components import RESERVOIR, resistor
from wiring.guide.terminals import GROUND, strip
from wiring.guide_data import sources
from wiring.guide_data.circuit import Part, Subsystem, Terminal
from wiring.guide_data.facts import Budget, BuildStep, Footprint, GuideFacts, Item, Load

_FUSE_RATINGS = (1, 1.25, 1.6, 2, 2.5, 3.15, 4)
_FUSE_MARGIN = 1.25
_BLOWS_AT = 2.75  # times its rating, within 10 s
# A plug one pin out of place puts V+ on the signal. More than this might starve a servo's input.
_SIGNAL_GUARD = resistor(1000)


class ServoBoard(NamedTuple):
    """The board that the servos and their supply plug into."""

    part: Part
    sockets: Sequence[str]  # in board order
    items: Sequence[Item]
    advice: str  # for the step that connects the supply
    footprint: Footprint
    is_grounded: bool = False  # by another step; a second ground would share the servos' current
    minutes: int = 0  # to make it


HOME_MADE = ServoBoard(
    Part("Servo board"),
    [f"plug {board}" for board in range(1, BOARD_COUNT + 1)],
    [
        Item(
            1,
            "Stripboard for the servo board",
            "2.54 mm pitch, 3 strips of 20 holes",
            "With copper strips, not a ring round each hole.",
            "stripboard veroboard 2.54mm",
            price=1,
        ),
        Item(
            1,
            "Pin header for the servo board",
            "20-way, 2.54 mm",
            "Pins, not sockets.",
            "male pin header 2.54mm breakaway",
            price=0.5,
        ),
        *tools.SOLDERING,
        tools.TRACK_CUTTER,
    ],
    "Make the servo board from three strips, in the order GND, V+, PWM, with three header pins "
    "across them for each of four plugs. Cut the PWM strip between the plugs. Solder in one more "
    "pin on each piece of it, and one on GND, for the jumpers. Solder the capacitor and the "
    "supply's wires to V+ and GND.",
    Footprint(55.0, 15.0, 40.0),
    minutes=30,
)


def powered_servos(
    config: Config,
    signals: Iterable[Terminal] = (),
    outlet: ServoBoard = HOME_MADE,
    advice: str = "",
) -> GuideFacts:
    """`signals` feed the sockets in board order. A board that makes its own pulses needs none.

    `advice` is for when the check fails.
    """
    fuse_amps = servo_fuse_amps(config)
    supply_amps = math.ceil(_BLOWS_AT * fuse_amps)
    basis = f"It gives {_BLOWS_AT} times the {fuse_amps:g} A fuse's rating, to be able to blow it."
    circuit = _signal_circuit(outlet, signals)
    guards = (
        " The resistors guard the pins against a plug that is one pin out."
        if circuit.fitted
        else ""
    )
    plug_in = BuildStep(
        "Plug the servos in",
        "Number the servos 1 to 4 on masking tape, and leave their horns (the plastic arms) off "
        "for now, so that nothing can jam. Stick a flag of tape on each shaft, to see it turn. "
        "Give each an extension lead, with its brown wire to the lead's brown or black. Push each "
        "lead's plug on to all three of its pins, with that wire on GND. "
        f"Servo 1 goes on {outlet.sockets[0]}. Then plug in the servos' supply.{guards}",
        "The doctor waves each servo in turn, and finds none dead or swapped. None hums or grows "
        "warm. One twitch at power-on does no harm. If none moves, look at the fuse. "
        f"{advice}".strip(),
        check_commands=run_commands(config, "doctor servos"),
        subsystem=circuit,
        minutes=8 + 4 * len(circuit.fitted),
    )
    loads = _servo_loads(config)
    return GuideFacts(
        steps=[_power_step(config, outlet, fuse_amps), plug_in],
        parts=list(_parts(config, outlet, fuse_amps, supply_amps)),
        wiring_parts=[tools.CRIMPER, tools.SCREWDRIVERS, tools.TAPE, tools.PEN],
        supplies=[Budget("The servo supply", supply_amps * 1000, loads, basis, sources.FUSE)],
        footprint=outlet.footprint,
    )


def servo_fuse_amps(config: Config) -> float:
    """The smallest that carries the worst load of play, with a margin."""
    amps = sum(load.total_ma for load in _servo_loads(config)) / 1000
    return next(rating for rating in _FUSE_RATINGS if rating >= _FUSE_MARGIN * amps)


def _servo_loads(config: Config) -> list[Load]:
    others = (
        Load("Servo, turning", BOARD_COUNT - 1, 250, "With a board on it")
        if config.servos.together
        else Load("Servo, at rest", BOARD_COUNT - 1, 20, "With no pulses")
    )
    return [Load("Servo, stalled", 1, 800, "Held by a finger"), others]


def _power_step(config: Config, board: ServoBoard, fuse_amps: float) -> BuildStep:
    circuit = Subsystem("servo-power")
    outlet = board.part._replace(note="470 µF across\nV+ and GND")
    supply = Part("Servo supply", "for the servos\nalone", kind="supply")
    fuse = Part("Fuse", f"{fuse_amps:g} A, slow", kind="fuse")
    circuit.fit(outlet.at("V+"), outlet.at("GND"), RESERVOIR, "softens each start")
    circuit.join(supply.at("+5 V"), fuse.at("in"), "red", "servos' supply", "Holder's own wire")
    live, cable, switching = fuse.at("out"), "Holder's own wire", ""
    if has_switch(config):
        circuit.join(live, SWITCH.at("2a"), "red", "servos' supply, fused", cable)
        live, cable = SWITCH.at("2b"), "20 AWG"
        switching = f"{servo_pole_advice(config)} "
    circuit.join(live, outlet.at("V+"), "red", "servos' supply, fused", cable)
    circuit.join(supply.at("0 V"), outlet.at("GND"), "black", "servos' return", "20 AWG")
    length, spare = (60, "") if has_switch(config) else (40, ": only the black is used")
    if not board.is_grounded:
        circuit.join(GROUND, outlet.at("GND"), "black", "common ground")
    return BuildStep(
        "Give the servos their power",
        "The servos have a supply of their own: leave it unplugged until the next step. None of "
        "its wires may go to the circuit board or the header, which can't carry its current. Its "
        "+5 V and 0 V are the + and - screws of the DC socket. Put a fuse in the holder, and if "
        "the holder's wire is one loop, cut it in the middle. "
        f"Cut the power wire to {length} cm, and peel its two colours apart{spare}. "
        "For a screw terminal, strip 6 mm, twist the strands, and tighten the screw on them. "
        f"{switching}The capacitor's striped leg goes to GND: the other way round, it can burst. "
        + board.advice,
        "Each wire stays in when you tug it, and no stray strand reaches the next terminal. Red "
        "runs from + to V+, and black from - to GND.",
        subsystem=circuit,
        minutes=15 + 10 * has_switch(config) + board.minutes,
    )


def _signal_circuit(servo_board: ServoBoard, signals: Iterable[Terminal]) -> Subsystem:
    circuit, outlet = Subsystem("servos"), servo_board.part
    for board, pin in enumerate(signals, start=1):
        socket = servo_board.sockets[board - 1]
        at_pin, at_servo = strip(f"M{board}"), strip(f"W{board}")
        circuit.fit(at_pin, at_servo, _SIGNAL_GUARD, f"servo {board} guard against 5 V")
        circuit.join(pin, at_pin, "orange", f"servo {board}")
        circuit.join(at_servo, outlet.at(f"{socket} PWM"), "orange", f"servo {board}")
    for board, socket in enumerate(servo_board.sockets, start=1):
        servo, lead = Part(f"Servo {board}"), "Servo's own lead"
        circuit.join(
            outlet.at(f"{socket} PWM"), servo.at("signal"), "orange", f"servo {board}", lead
        )
        circuit.join(
            outlet.at(f"{socket} V+"), servo.at("V+"), "red", "servos' supply, fused", lead
        )
        circuit.join(outlet.at(f"{socket} GND"), servo.at("GND"), "brown", "servos' return", lead)
    return circuit


def _servo(config: Config) -> Item:
    model = config.enclosure.servo.upper()
    rating = "270°, 5 V, with horns and screws"
    note = (
        "A 180° one turns only about 165°: it plays, but leaves its board askew. "
        "A 360° one only spins, and one for building bricks won't fit."
    )
    search = f"{model} 9g micro servo 270 degree"
    return Item(BOARD_COUNT, f"{model} servo", rating, note, search, price=4 * BOARD_COUNT)


def _parts(
    config: Config, outlet: ServoBoard, fuse_amps: float, supply_amps: int
) -> Iterator[Item]:
    yield _servo(config)
    note, search = "A plug at one end and a socket at the other.", "servo extension lead 30cm JR"
    yield Item(BOARD_COUNT, "Servo extension lead", "3-way, 30 cm", note, search, price=3)
    yield from outlet.items
    yield Item(
        1,
        "Power supply for the servos",
        f"5 V, {supply_amps} A or more, regulated; 5.5 × 2.1 mm plug, centre positive",
        "A sealed plug-in one, with no mains terminals. A weaker one can't blow the fuse, and a "
        "12 V one has the same plug.",
        f"5V {supply_amps}A power adapter 5.5x2.1mm",
        price=8 + 1.5 * supply_amps,
    )
    yield Item(
        1,
        "DC socket with screw terminals",
        "5.5 × 2.1 mm",
        "A 2.5 mm one looks the same, but won't fit.",
        "female DC barrel jack screw terminal adapter 5.5x2.1mm",
        price=1,
    )
    yield Item(
        1,
        "In-line fuse holder",
        "For 5 × 20 mm fuses, with wires of 18 to 22 AWG",
        "With its wires already fitted.",
        "5x20mm inline screw type fuse holder with wire",
        price=1.5,
    )
    yield Item(
        2,
        "Fuse",
        f"{fuse_amps:g} A slow-blow, 5 × 20 mm",
        f"Marked T{fuse_amps:g}A: one marked F may blow as a servo starts. One is a spare.",
        f"T{fuse_amps:g}A 250V 5x20mm slow blow fuse",
        price=1,
    )
    yield Item(
        1,
        "Power wire",
        "Red and black pair, stranded, 20 AWG (0.5 mm2), 1 m",
        "Jumper wires are too thin for servos' current.",
        "20 AWG red black stranded copper wire",
        price=2,
    )
