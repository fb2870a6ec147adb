"""The netlist's guards and lamp driver, in ngspice. With `-s`, each test prints its figures.

The models are ours, at 27 °C. The driver's is fitted to its data sheet. A pin's clamp is assumed to
be a silicon diode, since the Pi's makers describe none. Supplies are ideal, and leads have no
inductance.
"""

import shutil

import pytest

from tests.wiring.cabinets import CABINETS, cabinet
from tests.wiring.guide.spice import Deck, simulate
from wiring.builds import build_config
from wiring.guide.components import LAMP_FUSE
from wiring.wires import input_wire, lamp_wire, servo_wire

pytestmark = [
    pytest.mark.guide,
    pytest.mark.skipif(not shutil.which("ngspice"), reason="needs ngspice"),
]

# From the Pi 4's table, which is the widest.
PULL_UPS, SURELY_LOW, SURELY_HIGH = (33e3, 73e3), 0.8, 2.0
WEAKEST_OUTPUT_OHMS = (3.3 - 2.6) / 4e-3
SAFE_INPUT_AMPS = 0.5e-3
SHORTEST_PRESS = 0.1e-3  # the least that `debounce.closed_ms` may be
ON_I2C_PINS = 'buzzers.pins = [2, 3]\noled.chip = "none"\nservos.driver = "none"'

lit_builds = pytest.mark.parametrize("config", ["shoebox", "cabinet"], indirect=True)


@pytest.fixture
def config(request):
    return build_config(request.param)


def seats(config):
    return range(1, config.buzzers.count + 1)


def pin_of(config, seat):
    return input_wire(config, f"buzzer{seat}")


def report(what, values, scale, unit):
    print(f"\n{what}: {min(values) * scale:.3g} to {max(values) * scale:.3g} {unit}")


def slipped(config, pull_ohms, **corner):
    """The current into each pin, and into the 3.3 V rail, with every lamp's 5 V on its signal."""
    deck = Deck(config, error=-1, **corner)
    pins = {f"pin{seat}": deck.input(pin_of(config, seat), pull_ohms) for seat in seats(config)}
    for seat in seats(config):
        deck.touch(f"Lamp {seat} anode (+)", f"Buzzer {seat} NO")
    found = deck.run(rail="i(Vlogic)", **pins)
    return found.pop("rail"), list(found.values())


def pressed_levels(config, pull_ohms):
    deck = Deck(config, error=1, five=5)
    for seat in seats(config):
        deck.input(pin_of(config, seat), pull_ohms)
        deck.touch(f"Buzzer {seat} NO", f"Buzzer {seat} COM")
    levels = {f"pin{seat}": deck.volts(pin_of(config, seat)) for seat in seats(config)}
    return list(deck.run(**levels).values())


def delays(config, error, pull_ohms, threshold):
    """From each seat's contact closing, and opening, until its pin crosses the threshold."""
    deck, start, held, measures = Deck(config, error=error), 1e-6, 50e-6, {}
    for seat in seats(config):
        deck.input(pin_of(config, seat), pull_ohms)
        deck.press(seat, start, held)
        for edge, at in (("fall", start), ("rise", start + held)):
            level = deck.volts(pin_of(config, seat))
            measures[f"{edge}{seat}"] = f"trig at={at} targ {level} val={threshold} {edge}=1"
    found = deck.run("tran 0.05u 100u", **measures)
    return [(found[f"fall{seat}"], found[f"rise{seat}"]) for seat in seats(config)]


@lit_builds
def test_5_volts_on_every_signal_wire_harms_neither_pin_nor_rail(config):
    rail, pins = slipped(config, min(PULL_UPS))
    report("Into a pin", pins, 1e3, "mA")
    report("Into the 3.3 V rail", [rail], 1e3, "mA")
    assert 0.1e-3 < min(pins) <= max(pins) < SAFE_INPUT_AMPS
    assert rail < 5e-3  # far less than a running Pi takes from it, so it can't rise


@lit_builds
def test_the_slip_gives_about_a_milliamp_while_the_3_volt_rail_is_off(config):
    _, pins = slipped(config, min(PULL_UPS), logic=0)
    report("Into a pin, with the rail off", pins, 1e3, "mA")
    assert max(pins) < 1.1e-3


@lit_builds
@pytest.mark.parametrize("pull_ohms", PULL_UPS)
def test_a_press_reads_low_through_any_pull_up(config, pull_ohms):
    levels = pressed_levels(config, pull_ohms)
    report(f"Pressed, through {pull_ohms:g} Ω", levels, 1, "V")
    assert max(levels) < SURELY_LOW - 0.3


@lit_builds
def test_a_buzzer_at_rest_reads_high_against_the_pull_down_of_power_on(config):
    deck, pin = Deck(config, error=1), pin_of(config, 1)
    deck.input(pin, min(PULL_UPS), is_pulled_up=False)
    assert deck.run(level=deck.volts(pin))["level"] > SURELY_HIGH


def test_the_i2c_pins_are_guarded_and_still_read_low():
    config, on_the_pi = cabinet(ON_I2C_PINS), 1.8e3 * 0.95
    levels, (_, pins) = pressed_levels(config, on_the_pi), slipped(config, on_the_pi)
    report("Pressed, on GPIO2 and GPIO3", levels, 1, "V")
    assert max(levels) < SURELY_LOW - 0.3
    assert max(pins) < 1e-6


def test_the_nano_reads_a_press_through_its_strongest_pull_up():
    levels = pressed_levels(cabinet(CABINETS["no-pi"]), 20e3)
    report("Pressed, on the Nano", levels, 1, "V")
    assert max(levels) < 0.3 * 5 - 0.3


@lit_builds
def test_the_filter_neither_decides_a_race_nor_changes_what_a_press_is(config):
    corners = [
        delay
        for error, pull_ohms in ((1, min(PULL_UPS)), (-1, max(PULL_UPS)))
        for threshold in (SURELY_LOW, SURELY_HIGH)
        for delay in delays(config, error, pull_ohms, threshold)
    ]
    presses, stretches = [fall for fall, _ in corners], [rise - fall for fall, rise in corners]
    report("A press is delayed", presses, 1e6, "µs")
    report("A closure is lengthened", stretches, 1e6, "µs")
    assert max(presses) - min(presses) < 10e-6
    assert max(map(abs, stretches)) < SHORTEST_PRESS / 10


@lit_builds
def test_a_spike_of_a_microsecond_never_reaches_the_pin(config):
    deck, pin = Deck(config, error=-1), pin_of(config, 1)
    deck.input(pin, max(PULL_UPS))
    deck.press(1, 1e-6, 1e-6)
    assert deck.run("tran 0.01u 10u", dip=f"min {deck.volts(pin)}")["dip"] > SURELY_HIGH


def test_5_volts_on_a_servos_signal_stays_within_what_an_output_may_carry():
    config = cabinet(CABINETS["pi5-pwm"])
    deck, pins = Deck(config, error=-1), {}
    for board in range(1, 5):
        pins[f"pin{board}"] = deck.output(servo_wire(config, board), 0, 20)
        deck.touch("Servo board V+", f"Servo {board} signal")
    amps = deck.run(**pins).values()
    report("Into a servo's pin, held low", amps, 1e3, "mA")
    assert 1e-3 < min(amps) <= max(amps) < 8e-3


@pytest.mark.parametrize(
    ("base_amps", "amps", "typical", "most"), [(250e-6, 0.1, 0.9, 1.1), (350e-6, 0.2, 1.1, 1.3)]
)
def test_the_drivers_model_saturates_as_its_data_sheet_says(base_amps, amps, typical, most):
    lines = [f"I1 0 b {base_amps}", f"I2 0 c {amps}", "X1 b c 0 darlington"]
    assert typical - 0.1 < simulate(lines, "op", drop="v(c)")["drop"] < most


def lamps(config, lit, colour, five):
    deck, measures = Deck(config, five=five), {}
    deck.lamp_driver()
    for seat in seats(config):
        pin = deck.output(lamp_wire(config, seat), 3.3 * (seat in lit), WEAKEST_OUTPUT_OHMS)
        measures[f"pin{seat}"], measures[f"lamp{seat}"] = f"-{pin}", deck.lamp(seat, colour)
        measures[f"drop{seat}"] = deck.volts(f"Lamp {seat} cathode (-)")
    found = deck.run(**measures)
    return [[found[f"{name}{seat}"] for seat in seats(config)] for name in ("pin", "lamp", "drop")]


@lit_builds
@pytest.mark.parametrize("colour", ["red", "white"])
@pytest.mark.parametrize("five", [4.75, 5.25])
def test_the_weakest_pin_lights_its_lamp_fully(config, colour, five):
    pins, currents, drops = lamps(config, seats(config), colour, five)
    report(f"A {colour} lamp at {five} V", currents, 1e3, "mA")
    report("From its pin", pins, 1e3, "mA")
    report("Across the driver", drops, 1, "V")
    assert 0.25e-3 < min(pins) <= max(pins) < 1e-3  # the data sheet's drive for 100 mA, or more
    assert max(drops) < 1
    assert 7e-3 < min(currents) <= max(currents) < 20e-3
    (fuse,) = (f.component for f in Deck(config).circuit.fitted if f.component.kind == "ptc")
    assert sum(currents) < fuse.value / 2


@lit_builds
def test_a_pin_lights_no_lamp_but_its_own(config):
    for seat in seats(config):
        _, currents, _ = lamps(config, {seat}, "red", 5.25)
        assert [amps > 1e-6 for amps in currents] == [other == seat for other in seats(config)]


@lit_builds
def test_5_volts_on_a_lamps_cathode_never_reaches_its_pin(config):
    for volts in (0, 3.3):
        deck = Deck(config)
        deck.lamp_driver()
        pin = deck.output(lamp_wire(config, 1), volts, 20)
        deck.touch("Lamp 1 anode (+)", "Lamp 1 cathode (-)")
        found = deck.run(amps=pin, supply="-i(Vfive)")
        report(f"Through a shorted lamp, its pin at {volts} V", [found["supply"]], 1, "A")
        assert -1e-3 < found["amps"] < 1e-6
        if volts:  # an RXEF fuse is sure to trip at twice the current that it holds
            assert found["supply"] > 2 * LAMP_FUSE.value
