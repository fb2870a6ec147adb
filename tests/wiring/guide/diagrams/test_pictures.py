"""The pictures of pins and plugs, read back from where things are drawn."""

import math
import os
import subprocess
import sys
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
    words,
)
from wiring import header, nano
from wiring.guide.diagrams import writing as diagrams
from wiring.guide.diagrams.pins import header_picture, nano_picture
from wiring.guide.diagrams.plugs import plugs_picture
from wiring.guide.harness import harness
from wiring.guide.terminals import NANO, PI
from wiring.guide_data.circuit import INKS, links_of

pytestmark = pytest.mark.guide


def pads(svg):
    """Each pin's box, found by its place: the left row from the top, and the right row."""
    boxes = sorted(bounds(pin.findall("{*}rect")[-1]) for pin in groups(svg, "pin"))
    return boxes[: len(boxes) // 2], boxes[len(boxes) // 2 :]


def word_in(svg, box):
    (word,) = (text.text for text in svg.findall(".//{*}text") if is_inside(point(text), box))
    return word


def traced(svg):
    """Follow each coloured line from a pin to the numbers on it."""
    left, right = pads(svg)
    if len(left) == 20:
        boxes = [box for row in zip(left, right, strict=True) for box in row]
        assert [word_in(svg, box) for box in boxes] == [str(place) for place in range(1, 41)]
        names = [header.physical_name(place) for place in range(1, 41)]
    else:
        boxes, names = left + right, [f"Nano {name}" for name in nano.LEFT_ROW + nano.RIGHT_ROW]
    badges = svg.findall(".//{*}rect[@width='34']")
    found = set()
    for line in svg.findall(".//{*}polyline[@stroke-width='5']"):
        start, end = points(line)
        for name, box in zip(names, boxes, strict=True):
            for badge in badges:
                if is_inside(start, box) and is_inside(end, bounds(badge)):
                    assert badge.get("fill") == line.get("stroke")
                    found.add((name, int(word_in(svg, bounds(badge))), line.get("stroke")))
    assert len(found) == len(badges)
    return found


def listed(links):
    return {
        (end.name, number, INKS[link.colour])
        for number, link in links.items()
        for end in (link.start, link.end)
        if end.part in (PI, NANO)
    }


def numbered(config):
    return links_of(harness(config))


@pytest.fixture
def written(tmp_path, monkeypatch, no_graphviz):
    """Without WireViz and schemdraw, which these pictures must not need."""
    monkeypatch.setattr(diagrams, "find_spec", lambda name: None)
    return lambda config: diagrams.write_diagrams(tmp_path, config, harness(config))


@pytest.mark.parametrize("name", CONFIGS)
def test_each_step_shows_its_own_pins_and_the_whole_picture_all(tmp_path, written, name):
    def shown(pictures):
        svgs = [ElementTree.parse(tmp_path / picture.file).getroot() for picture in pictures]
        assert [clash for svg in svgs for clash in collisions(svg, with_lines=False)] == []
        return set().union(*map(traced, svgs))

    config = CONFIGS[name]
    pictures = written(config)
    assert shown(pictures.pinouts) == listed(numbered(config))
    for subsystem in harness(config):
        assert shown(pictures.pins[subsystem.name]) == listed(subsystem.links)


@pytest.mark.parametrize(("name", "draw"), [("cabinet", header_picture), ("no-pi", nano_picture)])
@pytest.mark.parametrize("fault", ["moved", "dropped"])
def test_a_moved_or_dropped_wire_is_caught(name, draw, fault):
    links = numbered(CONFIGS[name])
    svg = ElementTree.fromstring(draw(CONFIGS[name], links, is_whole=True).svg)
    line = svg.find(".//{*}polyline[@stroke-width='5']")
    (x, y), (end, _) = points(line)
    line.set("points", f"{x},{y + 25} {end},{y}")
    if fault == "dropped":
        line.clear()
    with pytest.raises(AssertionError):
        assert traced(svg) == listed(links)


@pytest.mark.parametrize("model", header.MODELS)
def test_the_small_board_lies_as_the_large_header_does(model):
    config = cabinet(f'pi = "{model}"')
    svg = ElementTree.fromstring(header_picture(config, numbered(config), is_whole=True).svg)
    pins = [point(pin, "cx", "cy") for pin in svg.findall("{*}circle[@fill='#f3c650']")]
    pointer = points(svg.findall("{*}polyline")[-1])[0]
    board = bounds(svg.find("{*}rect[@fill='#2f7d4f']"))
    card = next(point(text) for text in svg.findall("{*}text") if text.text == "SD card")
    assert len(pins) == 40
    assert math.dist(pointer, min(pins)) < 0.2  # the top of the inner row
    assert pointer[0] > middle(board)[0]
    assert card[1] < board[1]


def plugged(config):
    """Follow each cable from a socket, or a hub, to what is on its other end."""
    svg = ElementTree.fromstring(plugs_picture(config).svg)
    assert collisions(svg, with_lines=False) == []
    things = [(words(g)[0], bounds(g[0])) for kind in ("socket", "plug") for g in groups(svg, kind)]
    found = []
    for cable in groups(svg, "cable"):
        corners = points(cable[0])
        (socket,), (plug,) = (
            [name for name, box in things if is_inside(end, box)]
            for end in (corners[0], corners[-1])
        )
        found.append(f"{socket}: {plug}")
    assert len(found) == len(groups(svg, "plug"))
    return sorted(set(found) - {"SD card: microSD card"}), len(found)


@pytest.mark.parametrize(
    ("name", "cables", "count"),
    [
        ("usb", ["HDMI0: TV or monitor", "Power: Power supply", "USB 3: Buzz! set"], 4),
        ("default", ["Power: Power supply", "USB 3: USB speaker"], 3),
        ("pi5-pwm", ["Power: Power supply", "USB 2: USB speaker"], 3),
        ("zero-i2s", ["PWR: Power supply"], 2),
        ("pi3-jack", ["Audio: Powered speaker", "Power: Power supply", "USB: Arduino Nano"], 4),
        ("no-pi", ["Computer: Arduino Nano"], 1),
        (
            "zero-usb",
            [
                "HDMI: TV or monitor",
                "PWR: Power supply",
                "USB hub: Buzz! set",
                "USB hub: USB speaker",
                "USB: USB hub",
            ],
            7,
        ),
    ],
)
def test_each_plug_goes_to_its_socket(name, cables, count):
    assert plugged(CONFIGS[name]) == (cables, count)


def test_a_set_and_an_encoder_are_told_apart():
    buttons = '["0079:0006 button1", "054c:0002 red1"]'
    config = cabinet(f'pi = "none"\nbuzzers = {{driver = "usb", buttons = {buttons}}}')
    assert {"Computer: Buzz! set", "Computer: USB encoder"} <= set(plugged(config)[0])


def test_another_configs_pictures_go(tmp_path, written):
    assert "pip install schemdraw" in written(CONFIGS["pi-and-bridge"]).left_out[0]
    (tmp_path / "diagrams/lamps-schematic.svg").touch()
    (tmp_path / "diagrams/mine.svg").touch()
    written(CONFIGS["usb"])
    assert {path.name for path in (tmp_path / "diagrams").iterdir()} == {"mine.svg", "plugs.svg"}


def test_every_run_draws_the_same(tmp_path):
    script = (
        "import pathlib, sys\n"
        "from wiring.builds import build_config\n"
        "from wiring.guide.diagrams.writing import write_diagrams\n"
        "from wiring.guide.harness import harness\n"
        "config = build_config('cabinet')\n"
        "write_diagrams(pathlib.Path(sys.argv[1]), config, harness(config))"
    )
    runs = []
    for seed in "12":
        environment = {**os.environ, "PYTHONHASHSEED": seed, "PATH": ""}
        subprocess.run([sys.executable, "-c", script, tmp_path / seed], env=environment, check=True)
        runs.append({p.name: p.read_bytes() for p in (tmp_path / seed / "diagrams").iterdir()})
    assert "buzzers-schematic.svg" in runs[0]
    assert runs[0] == runs[1]
