import copy
import random
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings

from tests.wiring.cabinets import good_configs
from tests.wiring.guide.diagrams.configs import CONFIGS
from tests.wiring.guide.diagrams.geometry import collisions, groups, points, words
from tests.wiring.guide.diagrams.tracing import Sheet
from tests.wiring.guide.joins import Joins
from wiring import header
from wiring.guide.diagrams.schematic.layout import draw_schematic
from wiring.guide.harness import harness
from wiring.guide.terminals import GROUND, PI, PI_3V3, gpio, is_strip, nano_pin, pi_pin, strip
from wiring.guide_data.circuit import Component, Part, Subsystem

pytestmark = pytest.mark.guide

POLARISED = ("electrolytic", "diode")


def drawn(subsystems):
    return [ElementTree.fromstring(draw_schematic(each, subsystems).svg) for each in subsystems]


def node(terminal):
    """What a reader looks for on a sheet."""
    if is_strip(terminal):
        return "name", terminal.pin
    if terminal.part == PI:
        name, place = terminal.pin.removesuffix(")").split(" (pin ")
        return PI.name, name, place
    if terminal.part.package:
        return terminal.part.name, terminal.label, terminal.pin
    return terminal.part.name, terminal.pin, ""


def ends(subsystem):
    return {node(end) for link in subsystem.links.values() for end in (link.start, link.end)}


def with_inner_joins():
    """A Pi joins its own supply pins, and the Nano's ground through USB."""
    joins = Joins()
    for name in ("3V3", "5V", "GND"):
        pins = [node(pi_pin(place)) for place, pin in header.HEADER.items() if pin == name]
        joins.join(*pins, *[node(nano_pin("GND"))] * (name == "GND"))
    return joins


def assert_true_to(subsystems, svgs):
    listed, seen = with_inner_joins(), with_inner_joins()
    for subsystem in subsystems:
        for wire in subsystem.wires:
            listed.join(node(wire.start), node(wire.end))
    sheets = [Sheet(svg, seen) for svg in svgs]
    nodes = set().union(*map(ends, subsystems))
    assert seen.nets(nodes) == listed.nets(nodes)
    for subsystem, sheet in zip(subsystems, sheets, strict=True):
        assert sheet.pins == {end for end in ends(subsystem) if end[0] != "name"}
        parts, first = {pin[0] for pin in sheet.pins}, subsystem.first_number
        numbered = {
            int(name.lstrip("RCFDSW")): device
            for name, device in sheet.devices.items()
            if name not in parts
        }
        assert sorted(numbered) == list(range(first, first + len(subsystem.fitted)))
        for number, (start, end, component, _) in enumerate(subsystem.fitted, start=first):
            symbol, value, *legs = numbered[number]
            assert symbol == component.kind
            assert symbol == "button" or (value and component.rating.startswith(value))
            found, wanted = (
                [seen.find(at) for at in two] for two in (legs, map(node, (start, end)))
            )
            assert found == wanted or (found == wanted[::-1] and symbol not in POLARISED)


def assert_true_and_legible(subsystems):
    svgs = drawn(subsystems)
    assert_true_to(subsystems, svgs)
    assert [clash for svg in svgs for clash in collisions(svg)] == []
    return svgs


@pytest.mark.parametrize("name", CONFIGS)
def test_the_sheets_trace_back_to_the_netlist(name):
    for svg in assert_true_and_legible(harness(CONFIGS[name])):
        assert float(svg.get("width")) <= 900


@settings(max_examples=15, deadline=None, derandomize=True, database=None)
@given(good_configs())
def test_any_mix_of_parts_traces_back(config):
    assert_true_and_legible(harness(config))


@pytest.mark.parametrize("seed", [*range(60), 161])  # the last joins two bare strips
def test_a_circuit_that_no_driver_has_yet_traces_back(seed):
    """A plugin's driver may wire anything to anything."""
    chance = random.Random(seed)
    signals = [gpio(5), gpio(6), strip("A"), strip("B")]
    signals += [Part(name).at(pin) for name in ("Radio", "Relay") for pin in ("X", "Y", "Z")]
    sheet = Subsystem("buzzers")
    sheet.join(pi_pin(17), PI_3V3, "orange", "")
    sheet.join(pi_pin(6), GROUND, "black", "")
    sheet.join(chance.choice([PI_3V3, GROUND]), Part("Radio").at("P"), "red", "")
    for _ in range(chance.randint(1, 5)):
        sheet.join(*chance.sample(signals, 2), "green", "")
    for _ in range(chance.randint(1, 5)):
        kind = chance.choice(["resistor", "capacitor", "electrolytic", "diode", "ptc", "button"])
        ends = chance.sample([*signals, PI_3V3, GROUND], 2)
        sheet.fit(*ends, Component("Part", "1 unit", kind), "test")
    assert_true_and_legible([sheet])


@pytest.mark.parametrize(
    ("name", "symbols"),
    [
        ("cabinet", {"Buzzer 1": "button", "Lamp 6": "led", "Fuse": "fuse", "Switch": "switch"}),
        ("inverted", {"Buzzer 2": "button-nc"}),
    ],
)
def test_bought_parts_have_their_own_symbols(name, symbols):
    sheets = [Sheet(svg, Joins()) for svg in drawn(harness(CONFIGS[name]))]
    found = {name: device[0] for sheet in sheets for name, device in sheet.devices.items()}
    assert symbols.items() <= found.items()


@pytest.fixture(scope="module")
def small():
    subsystems = harness(CONFIGS["zero-i2s"])
    return subsystems, drawn(subsystems)


def assert_each_is_caught(small, kind, spoil):
    subsystems, svgs = small
    places = [(i, j) for i, svg in enumerate(svgs) for j in range(len(groups(svg, kind)))]
    assert places
    for sheet, index in random.Random(0).sample(places, min(len(places), 12)):
        spoilt = copy.deepcopy(svgs[sheet])
        spoil(groups(spoilt, kind)[index])
        with pytest.raises(AssertionError):
            assert_true_to(subsystems, [*svgs[:sheet], spoilt, *svgs[sheet + 1 :]])


@pytest.mark.parametrize("kind", ["wire", "junction", "device", "pin", "supply", "ground"])
def test_anything_dropped_is_caught(small, kind):
    assert_each_is_caught(small, kind, lambda group: group.clear())


def test_a_moved_wire_is_caught(small):
    def move(wire):
        *kept, (x, y) = points(wire[0])
        wire[0].set("points", " ".join(f"{x},{y}" for x, y in [*kept, (x, y + 30)]))

    assert_each_is_caught(small, "wire", move)


def test_two_wires_neatly_crossed_over_are_caught(small):
    subsystems, svgs = small
    svgs = copy.deepcopy(svgs)
    knob = svgs[[each.name for each in subsystems].index("knob")]
    one, other = (wire[0] for wire in groups(knob, "wire")[:2])
    ((x, upper), (end, _)), ((_, lower), _) = points(one), points(other)
    one.set(
        "points",
        f"{x},{upper} {x + 10},{upper} {x + 10},{lower + 10} {end},{lower + 10} {end},{lower}",
    )
    other.set("points", f"{x},{lower} {x + 25},{lower} {x + 25},{upper} {end},{upper}")
    Sheet(knob, Joins())  # it is still a well-formed drawing
    with pytest.raises(AssertionError):
        assert_true_to(subsystems, svgs)


def test_a_wrong_supply_is_caught(small):
    def rename(supply):
        supply.find("{*}text").text = "5V" if words(supply) == ["3V3"] else "3V3"

    assert_each_is_caught(small, "supply", rename)


def test_words_that_collide_are_caught(small):
    svg = copy.deepcopy(small[1][0])
    title, key = svg.findall("{*}text")[:2]
    key.set("y", title.get("y"))
    assert collisions(svg) == [f"{title.text} | {key.text}"]
