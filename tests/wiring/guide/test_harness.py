"""Electrical rules that every cabinet's circuit must keep."""

import itertools
from collections import Counter

from hypothesis import given

from tests.wiring.cabinets import good_configs
from wiring.claims import claims
from wiring.guide.circuits.servos import servo_fuse_amps
from wiring.guide.harness import harness
from wiring.guide.power import budgets
from wiring.guide.shopping import shopping_list
from wiring.guide.terminals import NANO, PI
from wiring.header import I2S_IN, pin_name
from wiring.wires import input_wire, lamp_wire, servo_wire

PI_5V = {"5V (pin 2)", "5V (pin 4)"}
PI_3V3 = {"3V3 (pin 1)", "3V3 (pin 17)"}


class Circuit:
    def __init__(self, config):
        subsystems = harness(config)
        self.wires = [wire for subsystem in subsystems for wire in subsystem.wires]
        self.fitted = [fitted for subsystem in subsystems for fitted in subsystem.fitted]

    def net(self, name, *, through_components=False):
        """Everything that a meter would find joined to this terminal."""
        links = self.wires + (self.fitted if through_components else [])
        pairs = [{link.start.name, link.end.name} for link in links] + [{"Fuse in", "Fuse out"}]
        net = {name}
        while more := [pair for pair in pairs if len(pair & net) == 1]:
            net = net.union(*more)
        return net

    def across(self, name):
        """The nets at the far ends of the components on this terminal's net."""
        here = self.net(name)
        far = [fitted.start.name for fitted in self.fitted if fitted.end.name in here]
        return set().union(*map(self.net, far))


@given(good_configs())
def test_each_switch_lands_on_the_pin_that_the_daemon_reads(config):
    circuit = Circuit(config)
    contacts = {"knob_a": "Knob CLK", "knob_b": "Knob DT", "knob_push": "Knob SW"}
    contacts |= {f"buzzer{n}": f"Buzzer {n} NO" for n in range(1, config.buzzers.count + 1)}
    for name, contact in contacts.items():
        net = circuit.net(input_wire(config, name))
        assert net & set(contacts.values()) == {contact}


@given(good_configs())
def test_no_switch_carries_5_volts_into_a_pi(config):
    circuit = Circuit(config)
    supplies = [(config.knob.driver, circuit.net("Knob +"))]
    for seat in range(1, config.buzzers.count + 1):
        supplies.append((config.buzzers.driver, circuit.across(f"Buzzer {seat} NO")))
    for driver, supply in supplies:
        sources = supply & {*PI_3V3, *PI_5V, "Nano 5V"}
        assert sources == ({"3V3 (pin 17)"} if driver == "gpio" else {"Nano 5V"})


@given(good_configs().filter(lambda config: config.buzzers.lamp_driver != "none"))
def test_each_lamp_is_switched_by_its_own_channel_of_the_driver(config):
    circuit = Circuit(config)
    for seat in range(1, config.buzzers.count + 1):
        assert f"ULN2003A {seat}B (leg {seat})" in circuit.net(lamp_wire(config, seat))
        assert f"ULN2003A {seat}C (leg {17 - seat})" in circuit.net(f"Lamp {seat} cathode (-)")
        assert circuit.across(f"Lamp {seat} anode (+)") & {*PI_5V, "Nano 5V"}
    assert "Strip GND" in circuit.net("ULN2003A E (leg 8)")


@given(good_configs().filter(lambda config: config.servos.driver != "none"))
def test_the_servos_have_their_own_fused_supply_and_a_common_ground(config):
    circuit = Circuit(config)
    outlet = "PCA9685" if config.servos.driver == "pca9685" else "Servo board"
    live = {"Servo supply +5 V", "Fuse in", "Fuse out", f"{outlet} V+"}
    assert circuit.net("Servo supply +5 V") == live
    assert circuit.net("Servo supply 0 V") & {"GND (pin 6)", "Nano GND"}
    for board in range(1, 5):
        net = {name.removesuffix(" PWM") for name in circuit.net(f"Servo {board} signal")}
        assert servo_wire(config, board) in net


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
def test_every_supply_covers_its_load_and_can_blow_its_fuse(config):
    found = budgets(config)
    assert all(budget.total_ma < budget.capacity_ma for budget in found)
    if config.servos.driver != "none":
        assert found[-1].total_ma < servo_fuse_amps(config) * 1000 < found[-1].capacity_ma


@given(good_configs())
def test_the_shopping_list_has_what_the_circuit_has(config):
    groups = shopping_list(config, harness(config)).values()
    bought = {f"{item.part}, {item.rating}": item.quantity for items in groups for item in items}
    assert bought["Resistor, 4.7 kΩ, 0.25 W"] == config.buzzers.count
    wired = {wire.end.part.name for wire in Circuit(config).wires}
    for part in ("ULN2003A", "74HC595", "PCA9685", "OLED", "Fuse"):
        assert any(part in name for name in bought) == (part in wired)
