"""The pictures of bought parts, read back from where things are drawn."""

import re
from xml.etree import ElementTree

import pytest

from tests.wiring.cabinets import cabinet
from tests.wiring.guide.diagrams.configs import CONFIGS
from tests.wiring.guide.diagrams.geometry import (
    bounds,
    collisions,
    groups,
    is_inside,
    middle,
    point,
    points,
    span,
    words,
)
from wiring.guide.diagrams import writing as diagrams
from wiring.guide.figures import write_figures
from wiring.guide.harness import harness
from wiring.guide_data.circuit import INKS, Wire

pytestmark = pytest.mark.guide

BUILDS = {
    **CONFIGS,
    "inverted-bridge": cabinet('buzzers = {driver = "bridge", count = 6, inverted = true}'),
}
PICTURED = re.compile(r"(Buzzer|Lamp) \d|Knob|OLED|PCA9685|Switch")
TITLES = {"knob": "Knob", "OLED": "OLED", "PCA9685": "PCA9685", "rocker": "Switch"}
LAMP_TABS = {"+": "anode (+)", "-": "cathode (-)"}


@pytest.fixture
def shown(tmp_path, monkeypatch, no_graphviz):
    """Gives each step's pictures of parts. The slow drawings are left out."""
    monkeypatch.setattr(diagrams, "find_spec", lambda name: None)

    def read(config):
        return {
            name: [
                svg
                for picture in wired.placing
                if picture.file.startswith("diagrams/")
                and groups(svg := ElementTree.parse(tmp_path / picture.file).getroot(), "pad")
            ]
            for name, wired in write_figures(tmp_path, config).wiring.items()
        }

    return read


def pad_at(svg, at):
    (pad,) = (pad for pad in groups(svg, "pad") if is_inside(at, bounds(pad.find("{*}rect"))))
    return words(pad)[0]


def heading(svg, x, pattern):
    texts = (text for text in svg.findall("{*}text") if re.fullmatch(pattern, text.text))
    return next((text.text for text in texts if point(text)[0] == x), "")


def traced(svg):
    """Follow each wire from its pad to the badges on its last stretch."""
    title = svg.find("{*}title").text
    part = next((name for word, name in TITLES.items() if word in title), "")
    for wire in groups(svg, "wire"):
        line = wire[-1]
        route = points(line)
        pin = pad_at(svg, route[0])
        pin = pin if part else LAMP_TABS.get(pin, pin)
        pin = " ".join(filter(None, [heading(svg, route[0][0], r"channel \d+"), pin]))
        for badge in svg.findall("{*}rect[@width='34']"):
            box = bounds(badge)
            if is_inside(middle(box), span(*route[-2:])):
                (number,) = (t.text for t in svg.findall("{*}text") if is_inside(point(t), box))
                assert badge.get("fill") == line.get("stroke")
                owner = part or heading(svg, middle(box)[0], r"\w+ \d")
                yield int(number), f"{owner} {pin}", line.get("stroke")


@pytest.mark.parametrize("name", BUILDS)
def test_each_step_shows_just_the_netlists_wires_on_its_parts(shown, name):
    pictures = shown(BUILDS[name])
    for subsystem in harness(BUILDS[name]):
        listed = [
            (number, end.name, INKS[link.colour])
            for number, link in subsystem.links.items()
            for end in (link.start, link.end)
            if isinstance(link, Wire) and PICTURED.fullmatch(end.part.name)
        ]
        svgs = pictures[subsystem.name]
        assert sorted(wire for svg in svgs for wire in traced(svg)) == sorted(listed)
        for svg in svgs:
            assert collisions(svg, with_lines=False) == []
            assert "Go by the names printed" in words(svg)[1]


def test_the_logic_v_plus_is_marked_empty(shown):
    _, svg = shown(BUILDS["shoebox"])["i2c"]
    notes = [text for text in svg.findall("{*}text") if text.text == "leave empty"]
    assert [pad_at(svg, (point(n)[0] - 38, point(n)[1])) for n in notes] == ["OE", "V+"]


def test_the_capacitors_striped_leg_goes_to_ground(shown):
    (svg,) = shown(BUILDS["shoebox"])["servo-power"]
    (capacitor,) = groups(svg, "capacitor")
    stripe = bounds(capacitor.findall("{*}rect")[-1])
    legs = map(points, capacitor.findall("{*}polyline"))
    is_striped = {pad_at(svg, leg[0]): is_inside(leg[-1], stripe) for leg in legs}
    assert is_striped == {"V+": False, "GND": True}


def test_another_configs_parts_are_removed(shown, tmp_path):
    shown(BUILDS["cabinet"])
    assert list(tmp_path.glob("diagrams/*-rocker.svg"))
    shown(BUILDS["breadboard"])
    assert not list(tmp_path.glob("diagrams/*-rocker.svg"))
