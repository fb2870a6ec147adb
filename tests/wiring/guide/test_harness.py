"""Electrical rules that every cabinet's circuit must keep."""

import itertools
from collections import Counter

import pytest
from hypothesis import given

from tests.wiring.cabinets import CABINETS, cabinet, good_configs
from tests.wiring.guide.netlist import PI_3V3, PI_5V, Circuit
from wiring.builds import build_config
from wiring.claims import claims
from wiring.guide.circuits.servos import servo_fuse_amps
from wiring.guide.circuits.switch import SWITCH_AMPS, has_switch
from wiring.guide.harness import wiring_steps
from wiring.guide.power import budgets
from wiring.guide.shopping.groups import shopping_list
from wiring.guide.terminals import NANO, PI
from wiring.header import I2S_IN, pin_name
from wiring.wires import input_wire, lamp_wire, servo_wire


@given(good_configs())
def test_each_switch_lands_on_the_pin_that_the_daemon_reads(config):
    circuit = Circuit(config)
    contacts = {"knob_a": "Knob CLK", "knob_b": "Knob DT", "knob_push": "Knob SW"}
    contacts |= {f"buzzer{n}": f"Buzzer {n} NO" for n in range(1, config.buzzers.count + 1)}
    for name, contact in contacts.items():
        pin = input_wire(config, name)
        is_guarded = name.startswith("buzzer") and config.buzzers.lamp_driver != "none"
        net = circuit.across(pin, "resistor") if is_guarded else circuit.net(pin)
        assert net & set(contacts.values()) == {contact}


@given(good_configs())
def test_no_switch_carries_5_volts_into_a_pi(config):
    circuit = Circuit(config)
    supplies = [(config.knob.driver, circuit.net("Knob +"))]
    for seat in range(1, config.buzzers.count + 1):
        supplies.append((config.buzzers.driver, circuit.across(f"Buzzer {seat} NO", "resistor")))
    for driver, supply in supplies:
        sources = supply & {*PI_3V3, *PI_5V, "Nano 5V"}
        assert sources == ({"3V3 (pin 17)"} if driver == "gpio" else {"Nano 5V"})


@given(good_configs().filter(lambda config: config.buzzers.lamp_driver != "none"))
def test_each_lamp_is_switched_by_its_own_channel_of_the_driver(config):
    circuit = Circuit(config)
    for seat in range(1, config.buzzers.count + 1):
        assert f"ULN2003A {seat}B (leg {seat})" in circuit.net(lamp_wire(config, seat))
        assert f"ULN2003A {seat}C (leg {17 - seat})" in circuit.net(f"Lamp {seat} cathode (-)")
        assert circuit.across(f"Lamp {seat} anode (+)", "ptc") & {*PI_5V, "Nano 5V"}
    assert "Strip GND" in circuit.net("ULN2003A E (leg 8)")


@given(good_configs().filter(lambda config: config.servos.driver != "none"))
def test_the_servos_have_their_own_fused_supply_and_a_common_ground(config):
    circuit = Circuit(config)
    outlet = "PCA9685" if config.servos.driver == "pca9685" else "Servo board"
    live = {"Servo supply +5 V", "Fuse in", "Fuse out", f"{outlet} V+"}
    live |= {"Switch 2a", "Switch 2b"}
    assert circuit.net("Servo supply +5 V") == live
    assert circuit.net("Servo supply 0 V") & {"GND (pin 6)", "GND (pin 9)", "Nano GND"}
    for board in range(1, 5):
        signal, pin = f"Servo {board} signal", servo_wire(config, board)
        if outlet == "PCA9685":
            assert f"{pin} PWM" in circuit.net(signal)
        else:
            assert pin in circuit.across(signal, "resistor") - circuit.net(signal)
    # With one way from the servos' ground to the board's, none of their current can take it.
    grounds = [wire for wire in circuit.wires if wire.end.name == f"{outlet} GND"]
    assert len(grounds) == 2
    assert "Servo supply 0 V" in {wire.start.name for wire in grounds}


@given(good_configs())
def test_no_two_supplies_meet_and_every_ground_is_one(config):
    circuit = Circuit(config)
    supplies = ["3V3 (pin 1)", "5V (pin 2)", "Nano 5V", "Servo supply +5 V", "Strip GND"]
    for one, other in itertools.combinations([*supplies[1:], "3V3 (pin 17)"], 2):
        assert other not in circuit.net(one)
    assert circuit.net("3V3 (pin 1)").isdisjoint(supplies[1:])
    ground = circuit.net("Strip GND")
    assert {"Buzzer 1 COM", "Knob GND"} <= ground
    assert ("Nano GND" in ground) == config.uses_bridge
    assert ("GND (pin 6)" in ground) == (config.pi != "none")


@given(good_configs())
def test_each_claimed_pin_takes_exactly_one_wire(config):
    wires = Circuit(config).wires
    used = Counter(wire.start.name for wire in wires if wire.start.part in (PI, NANO))
    assert set(used.values()) == {1}
    unwired = [I2S_IN] if config.sound.output == "i2s" else []
    claimed = {pin_name(claim.pin) for claim in claims(config) if claim.pin not in unwired}
    assert {name for name in used if name.startswith("GPIO")} == claimed


@given(good_configs())
def test_every_supply_covers_its_load(config):
    assert all(budget.total_ma < budget.capacity_ma for budget in budgets(config))


@pytest.mark.parametrize(("together", "starting"), [("false", 1), ("true", 4)])
def test_the_supply_can_blow_the_fuse_and_the_servos_cannot(together, starting):
    """By IEC 60127-2, a slow fuse blows in 0.6 to 10 s at 2.75 times its rating."""
    config = cabinet(f"servos.together = {together}")
    fuse_ma, supply = servo_fuse_amps(config) * 1000, budgets(config)[-1]
    assert supply.total_ma <= 0.8 * fuse_ma
    assert 2.75 * fuse_ma <= supply.capacity_ma <= SWITCH_AMPS * 1000
    surge = starting * max(load.each_ma for load in supply.loads)  # a motor starts as if stalled
    assert surge < 2.75 * fuse_ma
    ratings = {item.part: item.rating for item in items_of(config)}
    assert ratings["Fuse"].startswith(f"{fuse_ma / 1000:g} A slow")
    assert f"5 V, {supply.capacity_ma // 1000} A" in ratings["Power supply for the servos"]


@given(good_configs())
def test_the_switch_cuts_each_supply_with_a_pole_of_its_own(config):
    circuit = Circuit(config)
    parts = [item.part for item in items_of(config)]
    tabs = {end.pin for wire in circuit.wires for end in wire[:2] if end.part.name == "Switch"}
    assert has_switch(config) == bool(tabs) == ("Rocker switch" in parts)
    assert ({"2a", "2b"} <= tabs) == (config.servos.driver != "none")
    assert ("In-line switch for the Pi's supply" in parts) == (config.pi == "5")
    if config.pi not in ("5", "none"):
        live = {"Pi supply +5 V", "Switch 1a", "Switch 1b", "Pi power plug +5 V"}
        assert circuit.net("Pi supply +5 V") == live
        assert circuit.net("Pi supply 0 V") == {"Pi supply 0 V", "Pi power plug 0 V"}


def test_the_servo_boards_logic_is_checked_before_its_5_volts_arrive():
    steps = {step.subsystem.name: step for step in wiring_steps(build_config("shoebox"))}
    assert list(steps).index("i2c") < list(steps).index("servo-power")
    assert " doctor system " in steps["i2c"].check_commands[-1]


def test_tactile_buttons_need_only_a_wire_each():
    config = build_config("breadboard")
    circuit = Circuit(config)
    assert [fitted.component.kind for fitted in circuit.fitted] == ["button"] * 4
    for seat in range(1, 5):
        assert "GND (pin 6)" in circuit.across(input_wire(config, f"buzzer{seat}"), "button")


@pytest.mark.parametrize(("address", "level"), [(0x3C, "GND (pin 6)"), (0x3D, "3V3 (pin 17)")])
def test_an_ssd1309_has_its_reset_and_its_address(address, level):
    circuit = Circuit(cabinet(f'oled = {{chip = "ssd1309", reset = 4, address = {address}}}'))
    assert circuit.net("OLED RES") == {"OLED RES", "GPIO4 (pin 7)"}
    assert level in circuit.net("OLED DC")
    assert "GND (pin 6)" in circuit.net("OLED CS")


@pytest.mark.parametrize(
    ("build", "tools"),
    [("breadboard", set()), ("shoebox", {"Crimping tool", "Small screwdrivers"})],
)
def test_a_breadboard_needs_no_solder_and_no_meter(build, tools):
    config = build_config(build)
    assert {item.part for item in items_of(config) if item.kind == "tool"} == tools
    words = " ".join(step.text + step.check for step in wiring_steps(config)).lower()
    assert not [word for word in ("solder", "meter", "stripboard") if word in words]


@pytest.mark.parametrize("name", CABINETS)
def test_each_item_can_be_ordered_and_each_step_is_timed(name):
    config = cabinet(CABINETS[name])
    assert not [item.part for item in items_of(config) if not (item.search and item.price > 0)]
    assert not [item.part for item in items_of(config) if item.kind == "part" and not item.note]
    assert all(step.minutes > 0 for step in wiring_steps(config))


@given(good_configs())
def test_the_shopping_list_has_what_the_circuit_has(config):
    bought = {f"{item.part}, {item.rating}": item.quantity for item in items_of(config)}
    each = 1 if config.buzzers.lamp_driver == "none" else 2
    assert bought["Resistor, 4.7 kΩ, 0.25 W"] == each * config.buzzers.count
    wired = {wire.end.part.name for wire in Circuit(config).wires}
    for part in ("ULN2003A", "74HC595", "PCA9685", "OLED", "Fuse"):
        assert any(part in name for name in bought) == (part in wired)


def items_of(config):
    groups = shopping_list(config)
    return [*groups["Controls"], *groups.get("Servos", ()), *groups["Wiring"]]
