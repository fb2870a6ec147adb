"""The buzzers' switches: arcade buttons on long leads, or tactile ones in the breadboard."""

from collections.abc import Iterable, Iterator

from wiring import header
from wiring.config import Config
from wiring.drivers.kinds import wiring_of
from wiring.guide.circuits import leads
from wiring.guide.commands import run_commands
from wiring.guide.components import SCHOTTKY, TACTILE_BUTTON, ceramic, resistor
from wiring.guide.terminals import GROUND, gpio, has_breadboard, strip
from wiring.guide_data import sources
from wiring.guide_data.circuit import Part, Subsystem, Terminal
from wiring.guide_data.facts import BuildStep, GuideFacts, Item, Load

# The pull-up is on the lead's side of the guard, so a press has only the pin's own weak pull-up
# to divide with. One value serves for both, so that they can't be mixed up.
_PULL_UP = _GUARD = resistor(4700)
_FILTER = ceramic(1, "102")  # a larger one's tolerance would favour one seat in a race
# The Pi has 1.8 kΩ pull-ups on these, which no safe resistor could pull low. A diode can.
_STRONGLY_PULLED_UP = (gpio(header.SDA), gpio(header.SCL))
_CHECK = "Press each buzzer when the doctor asks. It finds none dead, stuck or swapped."


def buzzer_buttons(config: Config, pins: Iterable[Terminal], supply: Terminal) -> GuideFacts:
    """`pins` are in seat order. `supply` is the logic voltage of whatever reads them."""
    seats = dict(zip(range(1, config.buzzers.count + 1), pins, strict=False))
    if config.enclosure.buttons == "tactile":
        return _tactile_buttons(config, seats)
    return _arcade_buttons(config, seats, supply)


def _step(config: Config, text: str, circuit: Subsystem, minutes: int) -> BuildStep:
    doctor = run_commands(config, "doctor buzzers")
    return BuildStep("Wire the buzzers", text, _CHECK, (), doctor, circuit, minutes=minutes)


def _tactile_buttons(config: Config, seats: dict[int, Terminal]) -> GuideFacts:
    circuit = Subsystem("buzzers")
    for seat, pin in seats.items():
        circuit.fit(_seat_strip(seat), GROUND, TACTILE_BUTTON, f"buzzer {seat}")
        circuit.join(pin, _seat_strip(seat), "yellow", f"buzzer {seat}")
    text = (
        "Set each button across the breadboard's middle groove, with two legs on each side, and "
        "press it down until it sits flat. Push its cap on. The buttons need no resistors: the "
        "pins' own pull-ups are enough for wires this short."
    )
    return GuideFacts(steps=[_step(config, text, circuit, 2 + len(seats))])


def _arcade_buttons(config: Config, seats: dict[int, Terminal], supply: Terminal) -> GuideFacts:
    count, has_lamps = len(seats), wiring_of(config).lamps.is_wired
    tab, _ = _tabs(config)
    circuit = Subsystem("buzzers")
    for seat, pin in seats.items():
        _wire_input(circuit, seat, pin, supply, is_guarded=has_lamps)
    for seat in seats:
        switch, lead = Part(f"Buzzer {seat}", kind="switch"), f"Lead {seat}"
        circuit.join(_seat_strip(seat), switch.at(tab), "yellow", f"buzzer {seat}", lead)
        circuit.join(GROUND, switch.at("COM"), "black", "ground", lead)
    text = " ".join(_arcade_text(config, circuit, has_lamps=has_lamps))
    minutes = count * ((8 if has_breadboard(config) else 14) + 4 * has_lamps)
    load = f"Buzzer's pull-up, {'at rest' if config.buzzers.inverted else 'pressed'}"
    return GuideFacts(
        steps=[_step(config, text, circuit, minutes)],
        parts=[arcade_button(config, has_lamp=has_lamps)],
        wiring_parts=[
            *leads.lead_items(config, "Buzzer lead", 4 if has_lamps else 2),
            leads.cable_ties(config),
        ],
        loads=[Load(load, count, 2, "Under 5 V ÷ 4.7 kΩ", is_known=True)],
        sources=[sources.PIN_CURRENT] if has_lamps else [],
    )


def _arcade_text(config: Config, circuit: Subsystem, *, has_lamps: bool) -> Iterator[str]:
    tab, bare = _tabs(config)
    yield "Fit the components first."
    if has_breadboard(config):
        yield "Bend each leg down over its hole, and trim it to 8 mm below the bend."
    yield "A 4.7 kΩ resistor's first two bands are yellow and violet."
    yield "The pull-ups keep a long lead from picking up false presses."
    if has_lamps:
        yield (
            "Each lead also carries its lamp's 5 V, which would destroy a bare pin: so a lead goes "
            "only to its S strip, never to a P strip or a pin."
        )
    if any(fitted.component == SCHOTTKY for fitted in circuit.fitted):
        yield "A diode's band goes towards its S strip."
    yield leads.CUTTING
    if has_lamps:
        yield "If your cable has white for yellow, use that."
    yield (
        "If a button came in pieces, clip its switch into the holder and twist that into its stem."
    )
    yield f"At the button's end, the yellow and black cores take spade connectors. {leads.CRIMPING}"
    yield f"Push yellow on to the switch's tab marked {tab} and black on to COM. Leave {bare} bare."
    yield leads.board_end(config)
    if has_lamps:
        yield "The other two cores wait for the lamps: leave their ends unstripped."
    if has_breadboard(config):
        yield leads.SOLID_CORES


def _tabs(config: Config) -> tuple[str, str]:
    """The switch's tab that is wired, and the one that is left bare."""
    return ("NC", "NO") if config.buzzers.inverted else ("NO", "NC")


def _seat_strip(seat: int) -> Terminal:
    return strip(f"S{seat}")


def _wire_input(
    circuit: Subsystem, seat: int, pin: Terminal, supply: Terminal, *, is_guarded: bool
) -> None:
    at_pin = at_lead = _seat_strip(seat)
    circuit.fit(supply, at_lead, _PULL_UP, f"buzzer {seat} pull-up")
    if is_guarded:
        at_pin = strip(f"P{seat}")
        guard = SCHOTTKY if pin in _STRONGLY_PULLED_UP else _GUARD
        circuit.fit(at_pin, at_lead, guard, f"buzzer {seat} guard against 5 V")
        circuit.fit(at_pin, GROUND, _FILTER, f"buzzer {seat} filter")
    circuit.join(pin, at_pin, "yellow", f"buzzer {seat}")


def arcade_button(config: Config, *, has_lamp: bool) -> Item:
    count, sizes = config.buzzers.count, config.enclosure
    at_rest = "closed" if config.buzzers.inverted else "open"
    rating = f"{sizes.button_mm:g} mm, for a {sizes.button_hole_mm:g} mm hole; normally {at_rest}"
    search = f"{sizes.button_mm:g}mm arcade push button with microswitch"
    if not has_lamp:
        note = "Measure yours before you cut."
        return Item(count, "Arcade button", rating, note, search, price=3 * count)
    return Item(
        count,
        "Arcade button with LED",
        f"{rating}; LED for 5 V, up to 20 mA",
        "Many come with a 12 V lamp, which will be dim or dark. The LED must have its resistor "
        "built in. Measure before you cut.",
        f"{search} 5V LED illuminated",
        price=4 * count,
    )
